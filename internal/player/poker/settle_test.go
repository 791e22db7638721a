package poker_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestSettle(t *testing.T) {
	const (
		allIn   = blinds + "A to 500, B fold, C call 490"
		refused = "refused"
	)
	unknownFees := func(h *poker.Hand) { h.FeesUnknown = true }
	tests := []struct {
		name, script string
		change       func(*poker.Hand)
		want         string // each seat's net, then the fees
	}{
		{"an uncalled bet on its own line", steal + ", A back 20, A won 25", nil, "15 -5 -10 0"},
		{"an uncalled bet inside the winnings", steal + ", A won 45", nil, "15 -5 -10 0"},
		{"an uncalled bet that goes unsaid", steal + ", A won 25", nil, "15 -5 -10 0"},
		{"a site that counts it inside", steal + ", A won 25", func(h *poker.Hand) { h.Uncalled = poker.UncalledInside }, refused},
		{"a site that counts it outside", steal + ", A won 45", func(h *poker.Hand) { h.Uncalled = poker.UncalledOutside }, refused},
		{"dead money is never returned", "A dead 5, A ante 1, " + steal + ", A won 31", nil, "15 -5 -10 0"},
		{"printed fees", allIn + ", A won 1002", func(h *poker.Hand) { h.Fees = chips(3) }, "502 -5 -500 3"},
		{"the house's money", allIn + ", A won 1055", func(h *poker.Hand) { h.HouseMoney = chips(50) }, "555 -5 -500 0"},
		{"unprinted fees are what is missing", allIn + ", A won 955", unknownFees, "455 -5 -500 50"},
		{"but not half the pot", allIn + ", A won 502", unknownFees, refused},
		{"nor less than nothing", allIn + ", A won 1006", unknownFees, refused},
		{"nor anything in a tournament", allIn + ", A won 1004", func(h *poker.Hand) { h.FeesUnknown, h.Tournament = true, true }, refused},
		{"a forfeited pot", allIn, func(h *poker.Hand) { h.Seats[0].Forfeits, h.Seats[0].CashOut = true, chips(700) }, "200 -5 -500 0"},
		{"a player who folded has nothing to forfeit", allIn, func(h *poker.Hand) { h.Seats[1].Forfeits = true }, refused},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			h := deal(t, test.script, 500, 500, 500)
			if test.change != nil {
				test.change(h)
			}
			got := refused
			if p := h.Replay(); p == nil {
				got = nets(h) + " " + h.Fees.String()
			} else if p.Code != poker.Unbalanced {
				t.Fatal(p)
			}
			if got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestGettingBackAnUncalledBetIsNoWin(t *testing.T) {
	h := replayed(t, deal(t, blinds+"A to 500, B fold, C call 90, C won 205, A won 400", 500, 500, 100))
	if a := h.Seats[0]; a.Won != 0 || a.Returned != chips(400) || a.Bet != chips(100) {
		t.Errorf("the loser won %s, got back %s and bet %s", a.Won, a.Returned, a.Bet)
	}
}

func TestAnteThatNobodyCouldMatchIsReturned(t *testing.T) {
	h := replayed(t, deal(t, "A ante 40, B ante 25, A back 15, B won 50", 500, 25))
	if got := nets(h); got != "-25 25" {
		t.Errorf("the nets are %s", got)
	}
}
