package leak

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A habit is one of package stats' gauges, with a detector on one or both sides
// of its range.
type habit struct {
	gauge stats.Gauge
	does  string // what the player does, with %s for the value

	weight  float64 // the size of the pot
	typical float64 // chances per 100 hands at a table of six
	perHand int64   // the chances that one hand can bring, if more than one
	turn    int     // before the flop, the decisions that the player made before this one
	outcome bool    // a result of many decisions, which are better worked on first

	high, low detector
}

// habits is every detector. Any change to a row but its words and its examples
// can move a score, and so raises score.RulesVersion.
var habits = [habitCount]habit(slices.Concat(entering[:], facingRaises[:], afterTheFlop[:]))

const habitCount = len(entering) + len(facingRaises) + len(afterTheFlop)

// anySeat finds the gauge of a statistic that has only one.
const anySeat = poker.BTN

// Weights, by where the decision is made.
const (
	preflop = 1
	flop    = 3
	later   = 6
)

// A detector names and explains one side of a habit. The zero detector means
// that this side is no fault.
type detector struct {
	id, title string
	faults    faults
	why       string

	try      string // holds in any game, unless one of the next two replaces it
	tryOmaha string
	tryShort string // in hold'em tournaments, when most chances came under 30 big blinds

	// Where decisions are priced, slip makes a hand an example and adds to the leak's
	// price. widerSlip only adds to the price.
	slip, widerSlip slip
	// Where they are not, any of these mistakes makes a hand an example.
	shows []mistake
	// An example must have moved the statistic the wrong way, unless the fault lies in
	// uncounted hands: those given up before the statistic's chance came.
	uncounted bool
}

// A side is where a statistic lies, against its range.
type side uint8

const (
	inside side = iota
	above
	below
)

func (s side) String() string { return [...]string{"inside", "high", "low"}[s] }

func (h *habit) detector(s side) *detector {
	if s == above {
		return &h.high
	}
	return &h.low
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
