package facts_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	toTheRiver     = buttonOpens + "bb btn check / bb btn check / "
	blindThreeBets = "lj hj co fold, btn raise 3, sb fold, bb raise 11, btn call / "
)

func TestTheRiver(t *testing.T) {
	checkSpots(t, facts.RiverBet, facts.WonRiverCall, []spotTest{
		{"a bet", deal{hero: "btn", play: toTheRiver + "bb check, btn bet 4, bb fold"}, "+river_bet"},
		{"a check and a fold", deal{hero: "bb", play: toTheRiver + "bb check, btn bet 4, bb fold"}, "-river_bet +fold_river -river_raise"},
		{"a winning call", deal{hero: "btn", winners: "btn", play: toTheRiver + "bb bet 4, btn call"}, "-fold_river -river_raise +won_call"},
		{"a losing call of a shove", deal{hero: "btn", winners: "bb", play: toTheRiver + "bb shove, btn call"}, "-fold_river -won_call"},
		{"a raise is no bet to fold to", deal{hero: "bb", play: toTheRiver + "bb bet 4, btn raise 14, bb fold"}, "+river_bet"},
	})
}

func TestContinuationBetsByPositionAndPot(t *testing.T) {
	checkSpots(t, facts.CBetInPosition, facts.FoldToCBetInThreeBetPot, []spotTest{
		{"in position", deal{hero: "btn", play: buttonOpens + "bb check, btn bet 2, bb fold"}, "+cbet_ip"},
		{"facing it", deal{hero: "bb", play: buttonOpens + "bb check, btn bet 2, bb fold"}, "+fold_oop"},
		{"between two players", deal{hero: "co", play: threeWay + "bb co check, btn bet 4, bb co fold"}, "-cbet_oop"},
		{"the 3-bettor", deal{hero: "bb", play: blindThreeBets + "bb bet 7, btn fold"}, "+cbet_oop +cbet_3bp"},
		{"facing the 3-bettor", deal{hero: "btn", play: blindThreeBets + "bb bet 7, btn fold"}, "+fold_ip +fold_3bp"},
	})
}

func TestBetSizes(t *testing.T) {
	checkSpots(t, facts.SmallBet, facts.FoldToLargeBet, []spotTest{
		{"40% is small, and only the first counts", deal{hero: "btn", play: buttonOpens + "bb check, btn bet 2.6, bb call / bb check, btn bet 12, bb fold"}, "+small -medium -large"},
		{"the pot", deal{hero: "btn", play: buttonOpens + "bb btn check / bb check, btn bet 6.5, bb fold"}, "-small -medium +large"},
		{"a shove that only 2 can call", deal{hero: "btn", stacks: stacks{"bb": 5}, play: buttonOpens + "bb check, btn shove, bb fold"}, "+small -medium -large"},
		{"a caller does not shrink it", deal{hero: "bb", play: threeWay + "bb check, co bet 5, btn call, bb fold"}, "+fold_medium"},
		{"the first faced", deal{hero: "bb", play: buttonOpens + "bb check, btn bet 2, bb call / bb check, btn bet 12, bb fold"}, "-fold_small"},
	})
}

func TestWhatFoldingWouldHaveCost(t *testing.T) {
	f := deal{hero: "sb", play: "lj hj co btn fold, sb raise 3, bb raise 9, sb call / sb bb check / sb bet 5, bb call / sb check, bb bet 20, sb call"}.facts(t)
	if want := (facts.Staked{First: 500, ThreeBet: 3000, River: 14_000}); f.Staked != want || f.Pot != facts.ThreeBetted || f.CalledFromBlind {
		t.Errorf("got %+v", f)
	}
	if f := (deal{hero: "bb", play: buttonOpens + checkedDown}).facts(t); !f.CalledFromBlind || f.Staked.First != 1000 {
		t.Errorf("got %+v", f)
	}
}

func TestWinnersShareTheFees(t *testing.T) {
	rake := func(h *poker.Hand) {
		for i := range h.Seats {
			if h.Seats[i].Won > 0 {
				h.Seats[i].Won -= chips(0.2)
				h.Fees += chips(0.2)
			}
		}
	}
	for winners, want := range map[string]poker.Money{"bb": chips(0.2), "bb btn": chips(0.2), "btn": 0} {
		if f := (deal{hero: "bb", winners: winners, play: buttonOpens + checkedDown, edit: rake}).facts(t); f.Fees != want {
			t.Errorf("when %s win, the big blind pays %s", winners, f.Fees)
		}
	}
}
