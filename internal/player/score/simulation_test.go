// The race detector has nothing to find here, and would take ten times as long.

//go:build !race

package score_test

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

var players = flag.Int("players", 120, "how many to simulate for each figure; docs/statistics.md has the full run")

// randomPlayer is anywhere in the ranges that the score looks at.
func randomPlayer(random *rand.Rand) factstest.Player {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	p := factstest.Sound()
	p.Percent[facts.VPIP], p.Percent[facts.PFR], p.Percent[facts.ThreeBet] = between(20, 28), between(72, 88), between(6, 11)
	p.Percent[facts.CBet], p.Percent[facts.WonShowdown], p.WinRate = between(50, 72), between(49, 56), between(-12, 12)
	return p
}

// trueSteady is the formula, written out again, on the player's true values.
func trueSteady(p *factstest.Player) float64 {
	bonus := func(most, slope float64, s facts.Spot, reference float64) float64 {
		return max(0, most-slope*math.Abs(p.Percent[s]-reference))
	}
	preflop := min(40, 20+bonus(10, 1, facts.VPIP, 22)+bonus(10, 0.4, facts.PFR, 75)+bonus(10, 2, facts.ThreeBet, 8))
	const noLeaks = 30
	return math.Round(5 * (preflop + 25 + bonus(15, 0.5, facts.CBet, 65) + 15 + bonus(15, 1, facts.WonShowdown, 50) +
		noLeaks + min(max(30+3*p.WinRate, 0), 60)))
}

func trueStatistics(p *factstest.Player) map[string]float64 {
	truth := map[string]float64{"aggression": p.Aggression, "bb_per_100": p.WinRate, "all_in_bb_per_100": p.WinRate}
	for d := range stats.Definitions() {
		if spot := bits.TrailingZeros64(uint64(d.Spots())); spot <= int(facts.WonWhenSawFlop) { // the player meets no later one
			truth[d.Name] = p.Percent[spot]
		}
	}
	truth["pfr_ratio"], truth["pfr"] = p.Percent[facts.PFR]/100, p.Percent[facts.PFR]*p.Percent[facts.VPIP]/100
	return truth
}

func TestSimulatedIntervalsCoverTheTruth(t *testing.T) {
	for _, hands := range []int{500, 2_000, 10_000} {
		t.Run(fmt.Sprint(hands, " hands"), func(t *testing.T) {
			t.Parallel()
			random, covered, width := factstest.Seeded(hands), map[string]float64{}, 0.0
			note := func(name string, truth, low, high float64) {
				if low <= truth && truth <= high {
					covered[name] += 100 / float64(*players)
				}
			}
			for range *players {
				p := randomPlayer(random)
				track := rate(t, 0, p.Hands(random, hands)).Track
				for name, truth := range trueStatistics(&p) {
					if s := track.Stats[name]; s.Value != nil {
						note(name, truth, *s.Low, *s.High)
					}
				}
				note("steady", trueSteady(&p), float64(track.Steady.Low), float64(track.Steady.High))
				width += float64(track.Steady.High-track.Steady.Low) / float64(*players)
			}

			// Whole counts keep any interval a point or two off its aim.
			allowed := 2 + 3*math.Sqrt(95*5/float64(*players))
			for _, name := range append(slices.Sorted(maps.Keys(trueStatistics(new(factstest.Sound())))), "steady") {
				t.Logf("%-18s %.1f%%", name, covered[name])
				if math.Abs(covered[name]-95) > allowed {
					t.Errorf("the interval of %s covers the truth %.1f%% of the time", name, covered[name])
				}
			}
			t.Logf("the steady interval is %.0f points wide", width)
		})
	}
}
