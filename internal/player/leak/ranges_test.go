package leak

import (
	"iter"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// detectors yields each side of a gauge that has a detector.
func detectors() iter.Seq2[int, side] {
	return func(yield func(int, side) bool) {
		for i := range gauges {
			for _, s := range []side{above, below} {
				if gauges[i].detector(s).exists() && !yield(i, s) {
					return
				}
			}
		}
	}
}

// usual returns a gauge's range in the lojack, or else in its own seat.
func (g *gauge) usual(track facts.Track, players int, depth stats.Depth) span {
	position := poker.LJ
	for !g.seats.allow(position) {
		position++
	}
	return g.span(setting{track: track, players: players, depth: depth, position: position})
}

func TestEveryDetectorIsComplete(t *testing.T) {
	ids := map[string]bool{}
	for i, s := range detectors() {
		g := &gauges[i]
		d := g.detector(s)
		if g.definition() == nil || strings.Count(g.does, "%") != 1 || g.weight == 0 || g.typical == 0 || d.title == "" || d.why == "" || d.try == "" || ids[d.id] {
			t.Errorf("%s is incomplete, or there twice", d.id)
		}
		ids[d.id] = true
	}
	if len(gauges) > 64 {
		t.Error("a gaugeSet cannot hold every gauge")
	}
}

func TestEveryRangeIsOrderedAndHoldsTheReference(t *testing.T) {
	for track := range facts.Track(facts.Tracks) {
		for players := 2; players <= stats.FullTable; players++ {
			r := stats.ReferenceFor(track, players)
			references := map[string]int64{"vpip": r.VPIP, "pfr_ratio": r.PFRRatio, "three_bet": r.ThreeBet, "cbet": r.CBet, "won_showdown": r.WonShowdown}
			for depth := range stats.Depth(stats.Depths) {
				for i := range gauges {
					s := gauges[i].usual(track, players, depth)
					reference, has := references[gauges[i].stat]
					if s.judged() && (s[0] < 0 || s[1]-s[0] < 10 || s[1] > 1000 || has && (reference < s[0] || reference > s[1])) {
						t.Errorf("%s on track %d, %d players, %s: %v", gauges[i].name(), track, players, depth, s)
					}
				}
			}
		}
	}
}

func TestRangesMoveInStepWithTheVPIPReference(t *testing.T) {
	// Four players' 32 is 10/46 of the way from 22 to 68, and seven's 19.5 is 5/12 from 22 to 16.
	for players, want := range map[int]span{2: {600, 800}, 4: {287, 393}, 6: {200, 280}, 7: {171, 247}, 9: {130, 200}} {
		if got := gauges[0].usual(0, players, stats.From60); got != want {
			t.Errorf("VPIP with %d players: %v, want %v", players, got, want)
		}
	}
}

func TestSeatGaugesJudgeTheirOwnSeats(t *testing.T) {
	want := map[poker.Position]span{
		poker.UTG: {90, 150}, poker.LJ: {140, 200}, poker.HJ: {180, 240}, poker.CO: {240, 320}, poker.BTN: {380, 520}, poker.SB: {},
	}
	for position, want := range want {
		var got span
		for i := range gauges {
			if s := gauges[i].span(setting{players: 9, depth: stats.From60, position: position}); gauges[i].stat == "open_raise" {
				got = span{got[0] + s[0], got[1] + s[1]}
			}
		}
		if got != want {
			t.Errorf("%s: %v, want %v", position, got, want)
		}
	}
}
