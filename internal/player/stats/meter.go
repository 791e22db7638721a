package stats

import (
	"math/bits"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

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
		for spot := range spots.All() {
			m.bySpot[spot] |= 1 << i
		}
	}
	return m
}

// Note adds one hand to s.
func (m *Meter) Note(s *Readings, f *facts.Facts) {
	fed := m.always
	for spot := range f.Chances.All() {
		fed |= m.bySpot[spot]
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
		r.Bounds.Low += c.Chances * healthy.Low
		r.Bounds.High += c.Chances * healthy.High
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
