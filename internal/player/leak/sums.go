package leak

import (
	"math/bits"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// Sums is what the detectors keep of some hands. The ranges are part of it, so
// stored Sums are out of date once the table changes.
type Sums [len(gauges)]reading

// A reading is one gauge's sums over the chances that it judges.
type reading struct {
	stats.Count
	bounds span  // the range of each chance, summed
	short  int64 // the chances on a short tournament stack
}

// add adds times copies of other: 1 to put it in, or -1 to take it out again.
func (r *reading) add(other *reading, times int64) {
	r.Done += times * other.Done
	r.Chances += times * other.Chances
	r.bounds[0] += times * other.bounds[0]
	r.bounds[1] += times * other.bounds[1]
	r.short += times * other.short
}

// healthy returns the mean range, in percent.
func (r *reading) healthy() (low, high float64) {
	tenths := float64(10 * r.Chances)
	return float64(r.bounds[0]) / tenths, float64(r.bounds[1]) / tenths
}

// Add adds the hands of other.
func (s *Sums) Add(other *Sums) {
	for i := range s {
		s[i].add(&other[i], 1)
	}
}

// Append appends the stored form of s.
func (s *Sums) Append(b []byte) []byte {
	for i := range s {
		r := &s[i]
		if b = r.Append(b); r.Chances > 0 {
			b = wire.AppendUint(b, uint64(r.bounds[0]))
			b = wire.AppendUint(b, uint64(r.bounds[1]-r.bounds[0]))
			b = wire.AppendUint(b, uint64(r.short))
		}
	}
	return b
}

// Read is the reverse of Append.
func (s *Sums) Read(from *wire.Reader) {
	*s = Sums{}
	for i := range s {
		r := &s[i]
		if r.Read(from); r.Chances > 0 {
			r.bounds[0] = int64(from.Uint())
			r.bounds[1] = r.bounds[0] + int64(from.Uint())
			r.short = int64(from.Uint())
		}
	}
}

// A Meter measures the hands of one track. It works out each setting's ranges
// once, when it first meets it.
type Meter struct {
	stats  [len(gauges)]*stats.Definition
	bySpot [facts.SpotCount]gaugeSet // the gauges that a spot feeds
	always gaugeSet                  // those that are not made of spots

	settings [stats.FullTable + 1][stats.Depths][poker.Positions][limits]*[len(gauges)]span
}

// A gaugeSet has bit i set for gauges[i].
type gaugeSet uint64

// NewMeter returns a Meter that has seen no hand.
func NewMeter() *Meter {
	m := new(Meter)
	for i := range gauges {
		m.stats[i] = gauges[i].definition()
		spots := m.stats[i].Spots()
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
func (m *Meter) Note(s *Sums, f *facts.Facts) {
	fed := m.always
	for rest := uint32(f.Chances) & (1<<facts.SpotCount - 1); rest != 0; rest &= rest - 1 {
		fed |= m.bySpot[bits.TrailingZeros32(rest)]
	}
	in := settingOf(f)
	spans, short := m.spans(in), in.short()
	for ; fed != 0; fed &= fed - 1 {
		i := bits.TrailingZeros64(uint64(fed))
		if !gauges[i].judges(f, spans[i]) {
			continue
		}
		c, r := m.stats[i].In(f), &s[i]
		r.Add(c)
		r.bounds[0] += c.Chances * spans[i][0]
		r.bounds[1] += c.Chances * spans[i][1]
		if short {
			r.short += c.Chances
		}
	}
}

func (m *Meter) spans(in setting) *[len(gauges)]span {
	known := &m.settings[in.players][in.depth][in.position][in.limit]
	if *known == nil {
		*known = new([len(gauges)]span)
		for i := range gauges {
			(*known)[i] = gauges[i].span(in)
		}
	}
	return *known
}
