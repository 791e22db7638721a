package leak

import (
	"iter"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// detectors yields each side of a habit that has a detector.
func detectors() iter.Seq2[int, side] {
	return func(yield func(int, side) bool) {
		for i := range habits {
			for _, s := range []side{above, below} {
				if habits[i].detector(s).exists() && !yield(i, s) {
					return
				}
			}
		}
	}
}

// usual returns a gauge's range at the usual prices: in the lojack, or else in its own seat.
func usual(g stats.Gauge, track facts.Track, players uint8, depth uint16) stats.Span {
	f := sixMax(poker.LJ)
	f.Track, f.Players, f.Depth, f.PlayedFlop = track, players, depth, true
	for !g.Range(&f).Judged() && f.Position < poker.BTN {
		f.Position++
	}
	return g.Range(&f)
}

// sixMax returns a cash hold'em hand with no chance in it.
func sixMax(position poker.Position) facts.Facts {
	return facts.Facts{
		Players: 6, Position: position, Depth: 100, BigBlind: poker.Unit, Raiser: poker.BTN,
		RaisePrice: factstest.UsualRaisePrice, ThreeBetPrice: factstest.UsualThreeBetPrice, Flop: facts.Play{Price: factstest.UsualCBetPrice},
	}
}

func TestEveryDetectorIsComplete(t *testing.T) {
	ids := map[string]bool{}
	for i, s := range detectors() {
		h := &habits[i]
		d := h.detector(s)
		worded := strings.Count(h.does, "%") == 1 && d.title != "" && d.why != "" && d.try != ""
		if !worded || h.weight == 0 || h.typical == 0 || len(d.shows) == 0 || ids[d.id] {
			t.Errorf("%s is incomplete, or there twice", d.id)
		}
		ids[d.id] = true
	}
}

func TestEveryDetectorBeforeTheFlopHasASlip(t *testing.T) {
	for i, s := range detectors() {
		if d := habits[i].detector(s); (d.slip != nil) != (habits[i].weight == preflop) {
			t.Errorf("%s has the weight %v", d.id, habits[i].weight)
		}
	}
}
