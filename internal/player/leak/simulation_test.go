// The race detector has nothing to find here, and would take ten times as long.

//go:build !race

package leak

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"sort"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

var players = flag.Int("players", 1500, "how many to simulate for each figure; docs/leaks.md has the full run")

// A binomial draws how many of n trials succeed.
type binomial struct {
	p          float64
	cumulative [][]float64 // by n
}

func (b *binomial) draw(random *rand.Rand, n int64) int64 {
	for int64(len(b.cumulative)) <= n {
		// One more trial either fails or succeeds.
		next := make([]float64, len(b.cumulative)+1)
		for k := range len(next) - 1 {
			previous := b.cumulative[len(b.cumulative)-1]
			next[k] += (1 - b.p) * previous[k]
			next[k+1] += b.p * previous[k]
		}
		next[len(next)-1] = 1
		b.cumulative = append(b.cumulative, next)
	}
	return int64(sort.SearchFloat64s(b.cumulative[n], random.Float64()))
}

// A style is how one habit's spot is played, at a six-handed cash table.
type style struct {
	healthy       stats.Span
	chances, done binomial
	clustered     bool
}

// newStyle has its true frequency a number of points beyond one end of the range.
func newStyle(g *habit, s side, beyond func(width float64) float64) *style {
	healthy := usual(g.gauge, 0, 6, 100)
	low, high := float64(healthy.Low)/10, float64(healthy.High)/10
	percent := high + beyond(high-low)
	if s == below {
		percent = low - beyond(high-low)
	}
	return &style{
		healthy: healthy, chances: binomial{p: g.typical / 100}, done: binomial{p: min(max(percent/100, 0), 1)},
		clustered: g.gauge.Definition().Name == "aggression",
	}
}

func (h *style) play(random *rand.Rand, chances int64) stats.Reading {
	// A fifth of the actions come in pairs that are alike, which gives the 1.2
	// times the variance that real hands have.
	var pairs int64
	if h.clustered {
		pairs = min((chances+random.Int64N(10))/10, chances/2)
	}
	done := h.done.draw(random, chances-2*pairs) + 2*h.done.draw(random, pairs)
	bounds := stats.Span{Low: chances * h.healthy.Low, High: chances * h.healthy.High}
	return stats.Reading{Count: stats.Count{Done: done, Chances: chances}, Bounds: bounds}
}

var checkpoints = [...]int64{500, 2_000, 10_000}

// falseAlarms returns the percentage of players with any leak at each checkpoint,
// and at any time. Each player takes one style at random from each habit's list.
func falseAlarms(random *rand.Rand, styles *[habitCount][]*style, sessionHands int64) (at [len(checkpoints)]float64, ever float64) {
	each := 100 / float64(*players)
	for range *players {
		var own [habitCount]*style
		for i := range own {
			own[i] = styles[i][random.IntN(len(styles[i]))]
		}
		finder := NewFinder(0, 0)
		for hands, next := sessionHands, 0; next < len(checkpoints); hands += sessionHands {
			var sums stats.Readings
			for i, h := range own {
				sums[habits[i].gauge] = h.play(random, h.chances.draw(random, sessionHands))
			}
			open := finder.EndSession(hands, sessionHands, &sums)
			if hands == checkpoints[next] {
				if open != (Severities{}) {
					at[next] += each
				}
				next++
			}
		}
		if len(finder.history) > 0 {
			ever += each
		}
	}
	return at, ever
}

func TestSimulatedSoundPlayersAreSeldomAccused(t *testing.T) {
	for _, place := range []struct {
		name   string
		inside float64 // as a share of the range's width
	}{{"in the middle", 0.5}, {"a tenth of the way in", 0.1}, {"on the edge", 0}} {
		var styles [habitCount][]*style
		for i, s := range detectors() {
			styles[i] = append(styles[i], newStyle(&habits[i], s, func(width float64) float64 { return -place.inside * width }))
		}
		for _, sessionHands := range []int64{100, 500} {
			t.Run(fmt.Sprintf("%s, sessions of %d", place.name, sessionHands), func(t *testing.T) {
				at, ever := falseAlarms(factstest.Seeded(1), &styles, sessionHands)
				t.Logf("a leak is open for %.2f%% at %v hands, and has been for %.1f%%", at, checkpoints, ever)
				for i, percent := range at {
					if percent > 5 {
						t.Errorf("%.2f%% have a leak at %d hands, want at most 5%%", percent, checkpoints[i])
					}
				}
			})
		}
	}
}

// caught plays sessions of 500 hands until the spot has come up 500 times.
func caught(random *rand.Rand, i int, s side, h *style) bool {
	const sessionHands, chances = 500, 500
	finder := NewFinder(0, 0)
	for left := int64(chances); left > 0; {
		var sums stats.Readings
		sums[habits[i].gauge] = h.play(random, min(left, h.chances.draw(random, sessionHands)))
		left -= sums[habits[i].gauge].Chances
		finder.EndSession(chances-left, sessionHands, &sums)
	}
	return finder.states[i].side == s
}

func TestSimulatedFaultsAreCaught(t *testing.T) {
	random, each := factstest.Seeded(2), *players/4
	var total, tried, lowest, hardest = 0.0, 0.0, 100.0, ""
	for i, s := range detectors() {
		h, found := newStyle(&habits[i], s, func(float64) float64 { return 10 }), 0
		for range each {
			if caught(random, i, s, h) {
				found++
			}
		}
		// One detector's figure has the noise of a small sample, unlike the mean.
		percent, noise := 100*float64(found)/float64(each), 3*math.Sqrt(90*10/float64(each))
		if id := habits[i].detector(s).id; percent < 90-noise {
			t.Errorf("%s catches %.1f%%, want 90%%", id, percent)
		} else if percent < lowest {
			lowest, hardest = percent, id
		}
		total, tried = total+percent, tried+1
	}
	t.Logf("%.0f detectors catch %.1f%% on average, and %s the fewest, %.1f%%", tried, total/tried, hardest, lowest)
	if total/tried < 90 {
		t.Errorf("%.1f%% are caught on average, want at least 90%%", total/tried)
	}
}
