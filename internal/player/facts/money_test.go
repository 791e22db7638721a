package facts_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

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
