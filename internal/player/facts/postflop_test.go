package facts_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	buttonOpens    = "lj hj co fold, btn raise 3, sb fold, bb call / "
	cutoffOpens    = "lj hj fold, co raise 3, btn call, sb bb fold / "
	threeWay       = "lj hj fold, co raise 3, btn call, sb fold, bb call / "
	toTheRiver     = buttonOpens + "bb btn check / bb btn check / "
	blindThreeBets = "lj hj co fold, btn raise 3, sb fold, bb raise 11, btn call / "
	checkedDown    = "bb btn check / bb btn check / bb btn check"
)

func checkBetting(t *testing.T, tests []spotTest) {
	t.Helper()
	checkSpots(t, facts.CBet, facts.RiverCheckRaise, tests)
}

func TestContinuationBets(t *testing.T) {
	checkBetting(t, []spotTest{
		{"two barrels", deal{hero: "btn", play: buttonOpens + "bb check, btn bet 2, bb call / bb check, btn bet 7, bb fold"}, "+cbet +turn_cbet"},
		{"one and done", deal{hero: "btn", play: buttonOpens + "bb check, btn bet 2, bb call / bb btn check / bb check, btn bet 5, bb fold"}, "+cbet -turn_cbet"},
		{"a delayed bet", deal{hero: "btn", play: buttonOpens + "bb btn check / bb check, btn bet 4, bb fold"}, "-cbet"},
		{"raising a donk bet", deal{hero: "btn", play: buttonOpens + "bb bet 2, btn raise 7, bb call / bb check, btn bet 9, bb fold"}, ""},
		{"a donk bet on the turn", deal{hero: "btn", play: buttonOpens + "bb check, btn bet 2, bb call / bb bet 5, btn fold"}, "+cbet"},
		{"raised on the flop", deal{hero: "btn", play: buttonOpens + "bb check, btn bet 2, bb raise 7, btn call / bb check, btn bet 9, bb fold"}, "+cbet"},
		{"a check-raise misses it", deal{hero: "co", play: cutoffOpens + "co check, btn bet 3, co raise 10, btn call / co bet 15, btn fold"}, "-cbet +flop_xr"},
		{"three-way", deal{hero: "co", play: threeWay + "bb check, co bet 4, btn bb fold"}, "+cbet"},
		{"the 3-bettor has it", deal{hero: "bb", play: "lj hj co fold, btn raise 3, sb fold, bb raise 11, btn call / bb bet 7, btn fold"}, "+cbet"},
		{"the opener does not", deal{hero: "btn", play: "lj hj co fold, btn raise 3, sb fold, bb raise 11, btn call / bb check, btn bet 7, bb fold"}, ""},
		{"a limped pot", deal{hero: "sb", play: "lj hj co btn fold, sb call, bb check / sb bet 1, bb fold"}, ""},
		{"a bomb pot", deal{hero: "sb", posts: bombPot, play: "/ sb bet 4, bb lj hj co btn fold"}, ""},
		{"all-in before the flop", deal{hero: "btn", play: "lj hj co fold, btn shove, sb fold, bb call"}, ""},
		{"a check with nobody left to bet into", deal{hero: "btn", stacks: stacks{"bb": 3}, play: buttonOpens + "btn check"}, ""},
		{"heads-up the button acts last", deal{
			hero: "btn", seats: headsUp, posts: headsUpPosts, play: "btn raise 2, bb call / bb check, btn bet 1, bb fold",
		}, "+cbet"},
	})
}

func TestFacingAContinuationBet(t *testing.T) {
	checkBetting(t, []spotTest{
		{"a fold", deal{hero: "btn", play: cutoffOpens + "co bet 3, btn fold"}, "+fold_cbet"},
		{"a caller in between", deal{hero: "bb", play: threeWay + "bb check, co bet 4, btn call, bb fold"}, "+fold_cbet -flop_xr"},
		{"a raise in between", deal{hero: "bb", play: threeWay + "bb check, co bet 4, btn raise 14, bb co fold"}, "-flop_xr"},
		{"a call, then a fold to a raise", deal{hero: "btn", play: threeWay + "bb check, co bet 4, btn call, bb raise 16, co btn fold"}, "-fold_cbet"},
		{"it is all-in", deal{hero: "btn", play: cutoffOpens + "co shove, btn fold"}, "+fold_cbet"},
		{"someone else bets", deal{hero: "btn", play: threeWay + "bb bet 4, co btn fold"}, ""},
		{"it comes on the turn", deal{hero: "btn", play: cutoffOpens + "co btn check / co bet 4, btn fold"}, ""},
	})
}

func TestContinuationBetsByPositionAndPot(t *testing.T) {
	checkSpots(t, facts.CBetInPosition, facts.FoldToCBetInThreeBetPot, []spotTest{
		{"in position", deal{hero: "btn", play: buttonOpens + "bb check, btn bet 2, bb fold"}, "+cbet_ip"},
		{"facing it", deal{hero: "bb", play: buttonOpens + "bb check, btn bet 2, bb fold"}, "+fold_oop"},
		{"between two players", deal{hero: "co", play: threeWay + "bb co check, btn bet 4, bb co fold"}, "-cbet_oop"},
		{"a player who is all-in does not act after the button", deal{
			hero: "btn", stacks: stacks{"bb": 2}, play: "lj hj fold, co call, btn raise 3, sb fold, bb co call / co check, btn bet 4, co fold",
		}, "+cbet_ip"},
		{"nor does one all-in from the blind", deal{
			hero: "btn", stacks: stacks{"bb": 1}, play: "lj hj fold, co raise 3, btn call, sb fold / co bet 4, btn fold",
		}, "+fold_ip"},
		{"but another may", deal{
			hero: "co", stacks: stacks{"bb": 2}, play: threeWay + "co bet 4, btn fold",
		}, "+cbet_oop"},
		{"the 3-bettor", deal{hero: "bb", play: blindThreeBets + "bb bet 7, btn fold"}, "+cbet_oop +cbet_3bp"},
		{"facing the 3-bettor", deal{hero: "btn", play: blindThreeBets + "bb bet 7, btn fold"}, "+fold_ip +fold_3bp"},
	})
}

func TestCheckRaises(t *testing.T) {
	checkBetting(t, []spotTest{
		{"each street has its own", deal{
			hero: "bb", play: buttonOpens + "bb check, btn bet 2, bb call / bb check, btn bet 5, bb raise 15, btn call / bb check, btn bet 9, bb fold",
		}, "-fold_cbet -flop_xr +turn_xr -river_xr"},
		{"checked through", deal{hero: "bb", play: buttonOpens + checkedDown}, ""},
		{"facing an all-in", deal{hero: "bb", play: buttonOpens + "bb check, btn shove, bb call"}, "-fold_cbet"},
		{"a bet and re-raise is none", deal{hero: "bb", play: buttonOpens + "bb bet 2, btn raise 7, bb raise 20, btn fold"}, ""},
		{"a call comes between", deal{
			hero: "bb", play: "lj hj co fold, btn call, sb fold, bb check / bb check, btn bet 2, bb call / bb bet 2, btn raise 6, bb raise 20, btn fold",
		}, "-flop_xr"},
	})
}

func TestTheRiver(t *testing.T) {
	checkSpots(t, facts.RiverBet, facts.WonRiverCall, []spotTest{
		{"a bet", deal{hero: "btn", play: toTheRiver + "bb check, btn bet 4, bb fold"}, "+river_bet"},
		{"a check and a fold", deal{hero: "bb", play: toTheRiver + "bb check, btn bet 4, bb fold"}, "-river_bet +fold_river -river_raise"},
		{"a winning call", deal{hero: "btn", winners: "btn", play: toTheRiver + "bb bet 4, btn call"}, "-fold_river -river_raise +won_call"},
		{"a losing call of a shove", deal{hero: "btn", winners: "bb", play: toTheRiver + "bb shove, btn call"}, "-fold_river -won_call"},
		{"a raise is no bet to fold to", deal{hero: "bb", play: toTheRiver + "bb bet 4, btn raise 14, bb fold"}, "+river_bet"},
	})
}

func TestOutcomes(t *testing.T) {
	cashedOut := func(amount float64) func(*poker.Hand) {
		return func(h *poker.Hand) {
			hero := &h.Seats[h.Hero]
			hero.Won, hero.Withheld, hero.CashOut = 0, hero.Won, chips(amount)
		}
	}
	const allIn = "lj hj co fold, btn shove, sb fold, bb call"
	checkSpots(t, facts.WentToShowdown, facts.WonWhenSawFlop, []spotTest{
		{"folded before the flop", deal{hero: "sb", play: buttonOpens + checkedDown}, ""},
		{"won before the flop", deal{hero: "btn", play: "lj hj co fold, btn raise 3, sb bb fold"}, ""},
		{"folded on the flop", deal{hero: "bb", play: buttonOpens + "bb check, btn bet 2, bb fold"}, "-wtsd -wwsf"},
		{"others show down", deal{hero: "bb", play: threeWay + "bb check, co shove, btn call, bb fold"}, "-wtsd -wwsf"},
		{"shown after all have folded", deal{
			hero: "btn", cards: map[string]string{"btn": "As Ks"}, play: buttonOpens + "bb check, btn bet 2, bb fold",
		}, "-wtsd +wwsf"},
		{"mucked at showdown", deal{hero: "bb", play: buttonOpens + checkedDown, winners: "btn"}, "+wtsd -wsd -wwsf"},
		{"a split", deal{hero: "bb", play: buttonOpens + checkedDown, winners: "btn bb"}, "+wtsd +wsd +wwsf"},
		{"all-in before the flop", deal{hero: "bb", play: allIn, winners: "bb"}, "+wtsd +wsd +wwsf"},
		{"all-in while others play on", deal{
			hero: "bb", stacks: stacks{"bb": 3}, play: threeWay + "co bet 5, btn fold", winners: "co",
		}, "+wtsd -wsd -wwsf"},
		{"a returned bet is no win", deal{hero: "btn", stacks: stacks{"bb": 20}, play: allIn, winners: "bb"}, "+wtsd -wsd -wwsf"},
		{"a side pot alone, at a loss", deal{
			hero: "co", stacks: stacks{"bb": 90}, play: threeWay + "bb shove, co shove, btn call", winners: "bb",
			edit: func(h *poker.Hand) { h.Seats[5].Won, h.Seats[h.Hero].Won = chips(270.5), chips(20) },
		}, "+wtsd +wsd +wwsf"},
		{"cashed out the loser", deal{hero: "bb", play: allIn, winners: "btn", edit: cashedOut(40)}, "+wtsd -wsd -wwsf"},
		{"cashed out the winner", deal{hero: "bb", play: allIn, winners: "bb", edit: cashedOut(40)}, "+wtsd +wsd +wwsf"},
		{"a bomb pot", deal{hero: "sb", posts: bombPot, play: "/ sb shove, bb call, lj hj co btn fold", winners: "sb"}, ""},
	})
}

func TestAggressionCountsEachActionButChecks(t *testing.T) {
	d := deal{play: buttonOpens + "bb check, btn bet 2, bb raise 7, btn raise 18, bb call / bb bet 9, btn call / bb check, btn bet 30, bb fold"}
	for hero, want := range map[string][2]uint8{"bb": {2, 2}, "btn": {3, 1}, "sb": {0, 0}} {
		d.hero = hero
		if f := d.facts(t); [2]uint8{f.Aggressive, f.Passive} != want {
			t.Errorf("%s: %d aggressive and %d passive, want %v", hero, f.Aggressive, f.Passive, want)
		}
	}
}

func TestHowTheFlopWasSeen(t *testing.T) {
	tests := []struct {
		name             string
		deal             deal
		played, multiway bool
	}{
		{"checked down", deal{hero: "bb", play: buttonOpens + checkedDown}, true, false},
		{"three-way", deal{hero: "bb", play: threeWay + "bb co btn check"}, true, true},
		{"all-in before it", deal{hero: "bb", stacks: stacks{"bb": 3}, play: threeWay + "co btn check"}, false, true},
		{"called a short all-in", deal{hero: "bb", stacks: stacks{"btn": 3}, play: buttonOpens}, false, false},
	}
	for _, tt := range tests {
		if f := tt.deal.facts(t); !f.SawFlop || f.PlayedFlop != tt.played || f.Multiway != tt.multiway {
			t.Errorf("%s: saw %t, played %t, multiway %t", tt.name, f.SawFlop, f.PlayedFlop, f.Multiway)
		}
	}
}
