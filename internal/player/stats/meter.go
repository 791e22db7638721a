package stats

import (
	"math/bits"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Readings is what the gauges keep of some hands. The ranges are part of it, so
// stored Readings are out of date once a range changes.
type Readings [Gauges]Reading

// A Reading is one gauge's sums over the chances that it judges.
type Reading struct {
	Count
	Bounds Span  // the range of each chance, summed
	Short  int64 // the chances on a short tournament stack
}

// Add adds times copies of other: 1 to put it in, or -1 to take it out again.
func (r *Reading) Add(other *Reading, times int64) {
	r.Done += times * other.Done
	r.Chances += times * other.Chances
	r.Bounds[0] += times * other.Bounds[0]
	r.Bounds[1] += times * other.Bounds[1]
	r.Short += times * other.Short
}

// Healthy returns the mean range, in percent.
func (r *Reading) Healthy() (low, high float64) {
	tenths := float64(10 * r.Chances)
	return float64(r.Bounds[0]) / tenths, float64(r.Bounds[1]) / tenths
}

// Add adds the hands of other.
func (s *Readings) Add(other *Readings) {
	for i := range s {
		s[i].Add(&other[i], 1)
	}
}

// Append appends the stored form of s.
func (s *Readings) Append(b []byte) []byte {
	for i := range s {
		r := &s[i]
		b = r.Append(b)
		if r.Chances > 0 {
			b = wire.AppendUint(b, uint64(r.Bounds[0]))
			b = wire.AppendUint(b, uint64(r.Bounds[1]-r.Bounds[0]))
			b = wire.AppendUint(b, uint64(r.Short))
		}
	}
	return b
}

// Read is the reverse of Append.
func (s *Readings) Read(from *wire.Reader) {
	*s = Readings{}
	for i := range s {
		r := &s[i]
		r.Read(from)
		if r.Chances > 0 {
			r.Bounds[0] = int64(from.Uint())
			r.Bounds[1] = r.Bounds[0] + int64(from.Uint())
			r.Short = int64(from.Uint())
		}
	}
}

// A Meter measures the hands of one track. It works out each setting's ranges
// once, when it first meets it.
type Meter struct {
	counted [Gauges]*Definition
	bySpot  [facts.SpotCount]gaugeSet // the gauges that a spot feeds
	always  gaugeSet                  // those that are not made of spots

	settings [FullTable + 1][Depths][poker.Positions][limits]*[Gauges]Span
}

// A gaugeSet has bit i set for gauges[i].
type gaugeSet uint64

// NewMeter returns a Meter that has seen no hand.
func NewMeter() *Meter {
	m := new(Meter)
	for i := range gauges {
		m.counted[i] = Gauge(i).Definition()
		spots := m.counted[i].Spots()
		if spots == 0 {
			m.always |= 1 << i
		}
		for spot := range facts.Spot(facts.SpotCount) {
			if spots.Has(spot) {
				m.bySpot[spot] |= 1 << i
			}
		}
	}
	return m
}

// Note adds one hand to s.
func (m *Meter) Note(s *Readings, f *facts.Facts) {
	fed := m.always
	for rest := uint64(f.Chances) & (1<<facts.SpotCount - 1); rest != 0; rest &= rest - 1 {
		fed |= m.bySpot[bits.TrailingZeros64(rest)]
	}
	in := settingOf(f)
	spans, short := m.spans(in), in.short()
	for ; fed != 0; fed &= fed - 1 {
		i := bits.TrailingZeros64(uint64(fed))
		healthy := gauges[i].inHand(f, spans[i])
		if !healthy.Judged() {
			continue
		}
		c, r := m.counted[i].In(f), &s[i]
		r.Count.Add(c)
		r.Bounds[0] += c.Chances * healthy[0]
		r.Bounds[1] += c.Chances * healthy[1]
		if short {
			r.Short += c.Chances
		}
	}
}

func (m *Meter) spans(in setting) *[Gauges]Span {
	known := &m.settings[in.players][in.depth][in.position][in.limit]
	if *known == nil {
		*known = new([Gauges]Span)
		for i := range gauges {
			(*known)[i] = gauges[i].span(in)
		}
	}
	return *known
}
