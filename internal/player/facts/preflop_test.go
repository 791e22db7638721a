package facts_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func checkPreflop(t *testing.T, tests []spotTest) {
	t.Helper()
	checkSpots(t, facts.VPIP, facts.FoldBBToSteal, tests)
}

func TestPostsAreNoChoice(t *testing.T) {
	const newcomer = "sb small 0.5, bb big 1, co dead 0.5, co big 1"
	checkPreflop(t, []spotTest{
		{"a walk", deal{hero: "bb", play: "lj hj co btn sb fold"}, ""},
		{"all-in from the blind", deal{hero: "bb", stacks: stacks{"bb": 1}, play: "lj raise 3, hj co btn sb fold"}, ""},
		{"all-in from the ante", deal{
			hero: "lj", stacks: stacks{"lj": 0.1}, posts: "lj hj co btn sb bb ante 0.1, sb small 0.5, bb big 1", play: "hj co btn sb fold",
		}, ""},
		{"a bomb pot", deal{hero: "sb", posts: bombPot, play: "/ sb bet 4, bb lj hj co btn fold"}, ""},
		{"folded for while sitting out", deal{
			hero: "lj", play: "lj hj co btn sb fold", edit: func(h *poker.Hand) { h.Seats[h.Hero].Away = true },
		}, ""},
		{"back from sitting out in time", deal{
			hero: "lj", play: "lj raise 3, hj co btn sb bb fold", edit: func(h *poker.Hand) { h.Seats[h.Hero].Away = true },
		}, "+vpip +pfr +open -limp"},
		{"folding a blind", deal{hero: "sb", play: "lj call, hj co btn sb fold, bb check"}, "-vpip -pfr"},
		{"checking the big blind", deal{hero: "bb", play: "lj call, hj co btn sb fold, bb check"}, "-vpip -pfr"},
		{"a newcomer checks", deal{hero: "co", posts: newcomer, play: "lj hj fold, co check, btn sb fold, bb check"}, "-vpip -pfr -open -limp -steal"},
		{"nobody is first in behind a newcomer", deal{hero: "btn", posts: newcomer, play: "lj hj fold, co check, btn raise 4, sb bb co fold"}, "+vpip +pfr"},
		{"a newcomer does not call cold", deal{hero: "co", posts: newcomer, play: "lj raise 3, hj fold, co call, btn sb bb fold"}, "+vpip -pfr -3bet"},
		{"a straddler checks", deal{hero: "lj", posts: straddled, play: "hj call, co btn sb bb fold, lj check"}, "-vpip -pfr"},
		{"a raise over a straddle is no 3-bet or steal", deal{hero: "btn", posts: straddled, play: "hj co fold, btn raise 6, sb bb lj fold"}, "+vpip +pfr"},
		{"the re-raise of that is the 3-bet", deal{hero: "bb", posts: straddled, play: "hj co fold, btn raise 6, sb fold, bb raise 20, lj btn fold"}, "+vpip +pfr +3bet"},
	})
}

func TestFirstIn(t *testing.T) {
	checkPreflop(t, []spotTest{
		{"an early raise", deal{hero: "hj", play: "lj fold, hj raise 3, co btn sb bb fold"}, "+vpip +pfr +open -limp"},
		{"a steal", deal{hero: "co", play: "lj hj fold, co raise 3, btn sb bb fold"}, "+vpip +pfr +open -limp +steal"},
		{"a shove steals too", deal{hero: "btn", play: "lj hj co fold, btn shove, sb bb fold"}, "+vpip +pfr +open -limp +steal"},
		{"a fold misses the steal", deal{hero: "btn", play: "lj hj co btn sb fold"}, "-vpip -pfr -open -limp -steal"},
		{"a limp misses the steal", deal{hero: "btn", play: "lj hj co fold, btn call, sb fold, bb check"}, "+vpip -pfr -open +limp -steal"},
		{"completing is no limp", deal{hero: "sb", play: "lj hj co btn fold, sb call, bb check"}, "+vpip -pfr -open +complete -steal"},
		{"an over-limp", deal{hero: "co", play: "lj call, hj fold, co call, btn sb fold, bb check"}, "+vpip -pfr"},
		{"raising a limper", deal{hero: "btn", play: "lj call, hj co fold, btn raise 4, sb bb lj fold"}, "+vpip +pfr"},
		{"the big blind never opens", deal{hero: "bb", play: "lj hj co btn fold, sb call, bb raise 4, sb fold"}, "+vpip +pfr"},
		{"the heads-up button steals", deal{hero: "btn", seats: headsUp, posts: headsUpPosts, play: "btn raise 2, bb fold"}, "+vpip +pfr +open -complete +steal"},
		{"calling off less than a blind", deal{hero: "btn", stacks: stacks{"btn": 0.8}, play: "lj hj co fold, btn shove, sb fold, bb check"}, "+vpip -pfr"},
		{"nobody left to raise", deal{hero: "sb", stacks: stacks{"bb": 1}, play: "lj hj co btn fold, sb call"}, "+vpip -pfr"},
	})
}

func TestFacingOneRaise(t *testing.T) {
	checkPreflop(t, []spotTest{
		{"a cold call", deal{hero: "co", play: "lj raise 3, hj fold, co call, btn sb bb fold"}, "+vpip -pfr +cold_call -3bet"},
		{"a cold call behind a caller", deal{hero: "co", play: "lj raise 3, hj co call, btn sb bb fold"}, "+vpip -pfr +cold_call -3bet"},
		{"a blind does not call cold", deal{hero: "bb", play: "lj raise 3, hj co btn sb fold, bb call"}, "+vpip -pfr -3bet"},
		{"a limper does not call cold", deal{hero: "lj", play: "lj call, hj raise 4, co btn sb bb fold, lj call"}, "+vpip -pfr -open +limp -3bet"},
		{"a squeeze", deal{hero: "btn", play: "lj raise 3, hj call, co fold, btn raise 12, sb bb lj hj fold"}, "+vpip +pfr -cold_call +3bet"},
		{"a limp and re-raise", deal{hero: "lj", play: "lj call, hj raise 4, co btn sb bb fold, lj raise 14, hj fold"}, "+vpip +pfr -open +limp +3bet"},
		{"a shove that covers", deal{hero: "hj", play: "lj shove, hj call, co btn sb bb fold"}, "+vpip -pfr +cold_call"},
		{"a short shove with others to act", deal{hero: "hj", stacks: stacks{"lj": 10}, play: "lj shove, hj co btn sb bb fold"}, "-vpip -pfr -cold_call -3bet"},
		{"a short shove with nobody to act", deal{hero: "bb", stacks: stacks{"lj": 10}, play: "lj shove, hj co btn sb fold, bb call"}, "+vpip -pfr"},
		{"all-in for less is a call", deal{hero: "hj", stacks: stacks{"hj": 2}, play: "lj raise 3, hj shove, co btn sb bb fold"}, "+vpip -pfr +cold_call"},
		{"all-in for a little more is a 3-bet", deal{hero: "hj", stacks: stacks{"hj": 3.5}, play: "lj raise 3, hj shove, co btn sb bb fold, lj call"}, "+vpip +pfr -cold_call +3bet"},
	})
}

func TestFacingASteal(t *testing.T) {
	checkPreflop(t, []spotTest{
		{"the small blind folds", deal{hero: "sb", play: "lj hj fold, co raise 3, btn sb bb fold"}, "-vpip -pfr -3bet +fold_sb"},
		{"the small blind re-raises", deal{hero: "sb", play: "lj hj co fold, btn raise 3, sb raise 11, bb btn fold"}, "+vpip +pfr +3bet -fold_sb"},
		{"the button has called", deal{hero: "sb", play: "lj hj fold, co raise 3, btn call, sb bb fold"}, "-vpip -pfr -3bet"},
		{"the big blind folds to the small", deal{hero: "bb", play: "lj hj co btn fold, sb raise 3, bb fold"}, "-vpip -pfr -3bet +fold_bb"},
		{"the big blind calls", deal{hero: "bb", play: "lj hj co fold, btn raise 3, sb fold, bb call"}, "+vpip -pfr -3bet -fold_bb"},
		{"only the first decision counts", deal{hero: "bb", play: "lj hj co fold, btn raise 3, sb fold, bb raise 11, btn raise 25, bb fold"}, "+vpip +pfr +3bet -fold_bb"},
		{"the small blind has called", deal{hero: "bb", play: "lj hj co fold, btn raise 3, sb call, bb fold"}, "-vpip -pfr -3bet"},
		{"the small blind has re-raised", deal{hero: "bb", play: "lj hj co fold, btn raise 3, sb raise 11, bb btn fold"}, "-vpip -pfr"},
		{"an early raise is no steal", deal{hero: "bb", play: "lj fold, hj raise 3, co btn sb bb fold"}, "-vpip -pfr -3bet"},
		{"a raise over a limper is no steal", deal{hero: "bb", play: "lj call, hj co fold, btn raise 4, sb bb lj fold"}, "-vpip -pfr -3bet"},
		{"a shove is one", deal{hero: "bb", play: "lj hj co fold, btn shove, sb bb fold"}, "-vpip -pfr +fold_bb"},
		{"heads-up", deal{hero: "bb", seats: headsUp, posts: headsUpPosts, play: "btn raise 2, bb fold"}, "-vpip -pfr -3bet +fold_bb"},
	})
}

func TestFacingAThreeBet(t *testing.T) {
	const opened = "+vpip +pfr +open -limp"
	checkPreflop(t, []spotTest{
		{"the opener folds", deal{hero: "lj", play: "lj raise 3, hj raise 9, co btn sb bb lj fold"}, opened + " +fold_3bet -4bet"},
		{"the opener 4-bets, then folds", deal{hero: "lj", play: "lj raise 3, hj raise 9, co btn sb bb fold, lj raise 22, hj shove, lj fold"}, opened + " -fold_3bet +4bet"},
		{"the 3-bet is all-in", deal{hero: "lj", play: "lj raise 3, hj shove, co btn sb bb lj fold"}, opened + " +fold_3bet"},
		{"a short all-in does not reopen the betting", deal{
			hero: "lj", stacks: stacks{"hj": 4}, play: "lj raise 3, hj shove, co call, btn sb bb fold, lj call",
		}, opened + " -fold_3bet"},
		{"a cold 4-bet comes first", deal{hero: "lj", play: "lj raise 3, hj raise 9, co raise 22, btn sb bb lj hj fold"}, opened},
		{"the cold 4-bettor", deal{hero: "co", play: "lj raise 3, hj raise 9, co raise 22, btn sb bb lj hj fold"}, "+vpip +pfr"},
		{"a caller is not the opener", deal{hero: "hj", play: "lj raise 3, hj call, co raise 12, btn sb bb lj hj fold"}, "+vpip -pfr +cold_call -3bet"},
		{"the raiser of a limper is", deal{hero: "hj", play: "lj call, hj raise 4, co raise 12, btn sb bb lj fold, hj call"}, "+vpip +pfr -fold_3bet -4bet"},
	})
}
