package stats

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Gauge compares one statistic, in some or all seats, with its healthy range.
// The numbers are stored.
type Gauge uint8

// Gauges is how many there are.
const Gauges = len(gauges)

type gauge struct {
	stat  string
	seats seats  // zero for all
	label string // if the statistic's own does not do

	// only leaves out hands in which the statistic says little about the player.
	only func(*facts.Facts) bool

	ranges ranges
}

// GaugeOf returns the gauge that judges a statistic in a seat. It is for tables
// that are fixed in the source, and panics if there is none.
func GaugeOf(stat string, seat poker.Position) Gauge {
	i := slices.IndexFunc(gauges[:], func(g gauge) bool { return g.stat == stat && g.seats.allow(seat) })
	if i < 0 {
		panic("stats: no gauge of " + stat + " in " + seat.String())
	}
	return Gauge(i)
}

// Definition returns the statistic that g judges.
func (g Gauge) Definition() *Definition { return Lookup(gauges[g].stat) }

// Label names g for a person.
func (g Gauge) Label() string { return cmp.Or(gauges[g].label, g.Definition().Label) }

// Positions names the seats that g looks at, or none if it looks at all.
func (g Gauge) Positions() []string {
	names := []string{}
	for p := range poker.Position(poker.Positions) {
		if gauges[g].seats&(1<<p) != 0 {
			names = append(names, p.String())
		}
	}
	return names
}

// Range returns the healthy range in a hand like f.
func (g Gauge) Range(f *facts.Facts) Span {
	return gauges[g].inHand(f, gauges[g].span(settingOf(f)))
}

// inHand fits the range of a hand's setting to what happened in it.
func (g *gauge) inHand(f *facts.Facts, healthy Span) Span {
	switch {
	case !healthy.Judged() || g.only != nil && !g.only(f):
		return Span{}
	case g.ranges.byPrice != nil:
		return g.ranges.byPrice(f, healthy)
	default:
		return healthy
	}
}

// Tournament players are often all-in before the flop, even with a deep stack,
// and then reach a showdown whatever they would have chosen.
func choseToGoOn(f *facts.Facts) bool { return f.PlayedFlop || !f.Track.Tournament() }

// Nobody wins half of the pots that four players contest.
func oneOpponent(f *facts.Facts) bool { return !f.Multiway }

// seats is a set of positions.
type seats uint16

const earlySeats seats = 1<<poker.UTG | 1<<poker.UTG1 | 1<<poker.UTG2 | 1<<poker.LJ | 1<<poker.HJ

func (s seats) allow(p poker.Position) bool { return s == 0 || s&(1<<p) != 0 }
