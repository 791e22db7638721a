package leak

import (
	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A slip is a kind of mistake that package decision prices.
type slip func(*decision.Decision) bool

func looseEntry(d *decision.Decision) bool { return looseCall(d) || looseRaise(d) }

func looseCall(d *decision.Decision) bool {
	return d.Action == decision.Call && d.Better < decision.Call
}

func looseRaise(d *decision.Decision) bool { return d.Action == decision.Raise }

func anyCall(d *decision.Decision) bool { return d.Action == decision.Call }

func tightFold(d *decision.Decision) bool { return d.Action == decision.Fold }

func foldForCall(d *decision.Decision) bool { return tightFold(d) && d.Better == decision.Call }

// A big blind that is given up could nearly always have been called instead.
func missedRaise(d *decision.Decision) bool {
	return d.Better == decision.Raise && (d.Action != decision.Fold || d.Position != poker.BB)
}

func missedEntry(d *decision.Decision) bool { return tightFold(d) || missedRaise(d) }

// verdict returns the decision that a habit before the flop is about. It reports
// false where package decision has no model of the game, as in Omaha.
func (h *habit) verdict(f *facts.Facts) (decision.Decision, bool) {
	if h.weight != preflop {
		return decision.Decision{}, false
	}
	for turn, d := range f.EachDecision() {
		if turn == h.turn && d.Street == poker.Preflop {
			return d, d.Reason != decision.Omaha && d.Reason != decision.NotNoLimit && d.Reason != decision.StacksUnknown
		}
	}
	return decision.Decision{}, false
}
