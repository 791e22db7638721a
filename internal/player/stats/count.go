package stats

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/base/wire"
)

// Z95 is the normal quantile of a 95% interval.
const Z95 = 1.959964

// An Estimate is a measured value with its 95% interval. A bound is infinite
// where the sample gives none.
type Estimate struct {
	Value, Low, High float64
	Known            bool // false when there is nothing to measure
}

// Shown returns the value as JSON carries it: in a unit, or nil if unknown.
func (e Estimate) Shown(u Unit) *float64 {
	if !e.Known {
		return nil
	}
	return new(u.Show(e.Value))
}

// A Count is how often something was done, out of the chances to do it.
type Count struct{ Done, Chances int64 }

// once counts something that a hand can bring one chance of.
func once(chance, done bool) Count {
	switch {
	case !chance:
		return Count{}
	case done:
		return Count{Done: 1, Chances: 1}
	default:
		return Count{Chances: 1}
	}
}

// Add adds other to c.
func (c *Count) Add(other Count) {
	c.Done += other.Done
	c.Chances += other.Chances
}

// Percent estimates the frequency, from 0 to 100.
func (c Count) Percent() Estimate { return c.estimate(Z95) }

func (c Count) estimate(z float64) Estimate {
	if c.Chances == 0 {
		return Estimate{High: 100}
	}
	low, high := c.Wilson(z)
	return Estimate{Value: float64(100*c.Done) / float64(c.Chances), Low: low, High: high, Known: true}
}

// Wilson returns Wilson's score interval at z, in percent. It needs a chance.
func (c Count) Wilson(z float64) (low, high float64) {
	done, n, zz := float64(c.Done), float64(c.Chances), float64(z*z)
	centre := done + float64(zz/2)
	margin := float64(z * math.Sqrt(done*(n-done)/n+float64(zz/4)))
	low, high = 100*(centre-margin)/(n+zz), 100*(centre+margin)/(n+zz)
	// Rounding must not lift a bound off the end of the scale.
	if c.Done == 0 {
		low = 0
	}
	if c.Done == c.Chances {
		high = 100
	}
	return low, high
}

// Append appends the stored form of c.
func (c Count) Append(b []byte) []byte {
	b = wire.AppendUint(b, uint64(c.Chances))
	if c.Chances == 0 {
		return b
	}
	return wire.AppendUint(b, uint64(c.Done))
}

// Read is the reverse of Append.
func (c *Count) Read(r *wire.Reader) {
	*c = Count{Chances: int64(r.Uint())}
	if c.Chances != 0 {
		c.Done = int64(r.Uint())
	}
	if c.Done < 0 || c.Done > c.Chances {
		r.Fail()
	}
}
