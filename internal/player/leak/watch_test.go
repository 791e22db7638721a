package leak

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestTheWatchListHoldsWhatIsNotYetProven(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	h.spot(facts.ThreeBet, 120, 1000).spot(facts.CBet, 32, 100).spot(facts.FourBet, 29, 29)
	h.spot(facts.OpenLimp, 300, 1000).spot(facts.TurnCBet, 50, 100).spot(facts.WonWhenSawFlop, 70, 100).end(3000)
	h.wantListed(t, "open_limps")
	watch := h.Watch()
	want := Watched{ID: "cbets_too_seldom", Stat: "cbet", Label: "Flop c-bet", Direction: "low", Value: 32, Count: 32, Chances: 100, Range: Range{42, 72}}
	if len(watch) != 2 || watch[0] != want || watch[1].ID != "three_bets_too_often" {
		t.Errorf("watching %+v", watch)
	}
}

func TestTheValueLatelyShowsALeakMending(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	for _, done := range []int{80, 80, 80, 80, 80, 80, 80, 80, 36, 28} {
		h.spot(facts.ThreeBet, done, 400).end(1000)
	}
	if l := h.Leaks()[0]; l.Value != 17.6 || *l.Lately != (Lately{Value: 8, Count: 64, Chances: 800, Hands: 2000}) {
		t.Errorf("%v over the window, and lately %+v", l.Value, *l.Lately)
	}
}

func TestSoundDefenceIsNotPassivity(t *testing.T) {
	raisingRatio := func(seat poker.Position) *history {
		h := newHistory(sixMax(poker.CO)).spot(facts.PFR, 1400, 1500)
		h.table.Position = seat
		h.spot(facts.PFR, 200, 1000).end(10_000)
		return h
	}
	raisingRatio(poker.BB).wantListed(t, "")
	raisingRatio(poker.BTN).wantListed(t, "calls_instead_of_raising")
}

func TestBigBlindDefenceGoesByThePrice(t *testing.T) {
	for price, want := range map[facts.Price]string{0: "", 20: "", 33: "overdefends_big_blind"} {
		h := newHistory(sixMax(poker.BB))
		h.table.RaisePrice = price
		h.spot(facts.FoldBBToSteal, 150, 500).end(8000)
		h.wantListed(t, want)
	}
}

func TestNoLeakIsNamedThatMissingHandsCouldExplain(t *testing.T) {
	for missing, want := range map[int64]string{0: "three_bets_too_often overdefends_big_blind", 600: "three_bets_too_often", 1800: ""} {
		h := newHistory(sixMax(poker.BB))
		h.missing = missing
		h.spot(facts.ThreeBet, 400, 2000).spot(facts.FoldBBToSteal, 0, 100).end(5000)
		h.wantListed(t, want)
		if watch := h.Watch(); len(watch) > 0 {
			t.Errorf("with %d missing, watching %+v", missing, watch)
		}
	}
}
