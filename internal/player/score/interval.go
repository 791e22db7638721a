package score

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// interval returns a 95% interval for the sum of the components: the least and
// the most that the formula gives when the statistics share one margin of error.
// One of them may be off by its whole margin, or each of four by half, as the
// squares of independent errors add. The leaks are taken as known.
//
// Adding up each component's own margin would not do, as the formula has peaks
// and limits: that covers the truth too seldom.
func (e *evidence) interval() (low, high float64) {
	// Damping is no measurement, so it is left out, but the value stays inside.
	damped := e.points().sum()
	return min(e.extreme(math.Min), damped), max(e.extreme(math.Max), damped)
}

// errorShares is how finely the squared margin is shared out.
const errorShares = 64

// A reach is the furthest that some points can go, for each number of shares.
type reach [errorShares + 1]float64

func (e *evidence) extreme(furthest func(a, b float64) float64) float64 {
	var parts [componentCount]reach
	for i := range terms {
		t, f := &terms[i], &e.frequencies[i]
		parts[t.component].add(furthest, func(shares int) float64 {
			low, high := narrowed(f.Percent(), shares)
			nearest := min(max(f.reference, low), high)
			return furthest(t.points(nearest, f.reference), furthest(t.points(low, f.reference), t.points(high, f.reference)))
		})
	}
	parts[leaks].add(furthest, func(int) float64 { return -e.leakPoints() })
	parts[result].add(furthest, func(shares int) float64 {
		return pointsPerWinRate * furthest(narrowed(e.winRate, shares))
	})

	var total reach
	for i, c := range components {
		total.add(furthest, func(shares int) float64 { return min(max(c.base+parts[i][shares], 0), c.max) })
	}
	return total[errorShares]
}

// add brings in more points, and splits the shares so that the sum goes furthest.
func (r *reach) add(furthest func(a, b float64) float64, points func(shares int) float64) {
	var other reach
	for shares := range other {
		other[shares] = points(shares)
	}
	for shares := errorShares; shares >= 0; shares-- {
		r[shares] += other[0]
		for given := 1; given <= shares; given++ {
			r[shares] = furthest(r[shares], r[shares-given]+other[given])
		}
	}
}

// narrowed returns the part of an interval that so many shares pay for.
func narrowed(e stats.Estimate, shares int) (low, high float64) {
	if !e.Known || math.IsInf(e.High, 0) {
		return e.Low, e.High // nothing was measured, so anything is as likely
	}
	part := math.Sqrt(float64(shares) / errorShares)
	return e.Value - float64(part*(e.Value-e.Low)), e.Value + float64(part*(e.High-e.Value))
}
