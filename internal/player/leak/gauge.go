package leak

import (
	"cmp"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A gauge watches one statistic, with a detector on one or both sides of its
// range.
type gauge struct {
	stat  string
	seats seats  // zero for all
	label string // if the statistic's own does not do
	does  string // what the player does, with %s for the value

	// only leaves out hands in which the statistic says little about the player.
	only func(*facts.Facts) bool

	weight  float64 // the size of the pot
	typical float64 // chances per 100 hands at a table of six
	outcome bool    // a result of many decisions, which are better worked on first

	ranges    ranges
	high, low detector
}

func (g *gauge) definition() *stats.Definition { return stats.Lookup(g.stat) }

func (g *gauge) name() string { return cmp.Or(g.label, g.definition().Label) }

// judges reports whether a hand counts, given the range where it was played.
func (g *gauge) judges(f *facts.Facts, healthy span) bool {
	return healthy.judged() && (g.only == nil || g.only(f))
}

// Tournament players are often all-in before the flop, even with a deep stack,
// and then reach a showdown whatever they would have chosen.
func choseToGoOn(f *facts.Facts) bool { return f.PlayedFlop || !f.Track.Tournament() }

// Nobody wins half of the pots that four players contest.
func oneOpponent(f *facts.Facts) bool { return !f.Multiway }

// Weights, by where the decision is made.
const (
	preflop = 1
	flop    = 3
	later   = 6
)

// A detector names and explains one side of a gauge. The zero detector means
// that this side is no fault.
type detector struct {
	id, title string
	faults    faults
	why       string

	try      string // holds in any game, unless one of the next two replaces it
	tryOmaha string
	tryShort string // in hold'em tournaments, when most chances came under 30 big blinds

	// shows picks the hands that can be examples. If it is nil, they are the
	// chances taken, or for a low detector those passed up.
	shows func(*facts.Facts) bool
	rank  ranking
}

// A side is where a statistic lies, against its range.
type side uint8

const (
	inside side = iota
	above
	below
)

func (s side) String() string { return [...]string{"inside", "high", "low"}[s] }

func (g *gauge) detector(s side) *detector {
	if s == above {
		return &g.high
	}
	return &g.low
}

func (d *detector) exists() bool { return d.id != "" }

func (d *detector) advice(track facts.Track, short bool) string {
	switch {
	case track.Omaha() && d.tryOmaha != "":
		return d.tryOmaha
	case !track.Omaha() && track.Tournament() && short && d.tryShort != "":
		return d.tryShort
	default:
		return d.try
	}
}

// faults is a set of bad habits. Two detectors overlap if they share one.
type faults uint32

const (
	opensWide faults = 1 << iota
	opensNarrow
	defendsWide
	defendsNarrow
	limps
	limpsForRaises
	flatCalls
	neverCalls
	fightsThreeBets
	yieldsToThreeBets
	overbetsFlop
	overbetsTurn
	overraises
	checksFlop
	checksTurn
	neverRaises
	callsDown
	givesUp
)

// seats is a set of positions.
type seats uint16

const earlySeats seats = 1<<poker.UTG | 1<<poker.UTG1 | 1<<poker.UTG2 | 1<<poker.LJ | 1<<poker.HJ

func (s seats) allow(p poker.Position) bool { return s == 0 || s&(1<<p) != 0 }

func (s seats) names() []string {
	names := []string{}
	for p := range poker.Position(poker.Positions) {
		if s&(1<<p) != 0 {
			names = append(names, p.String())
		}
	}
	return names
}
