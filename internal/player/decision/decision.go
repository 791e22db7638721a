// Package decision prices the hero's decisions in no-limit hold'em: each one
// before the flop, and the mistakes on the river that hold against every hand.
//
// [Judge] reduces a decision to a [Situation], which holds only what the hero
// could know. Each action there gets a low, a likely and a high value, from a
// solver's tables and the real price. An action is a mistake only if its high
// value is under another's low one. [SoundRange] does the same for all 169
// starting hands. docs/decisions.md has the model and its limits.
package decision

import "github.com/pokeriq/pokeriq/internal/player/poker"

// The numbers behind this package's types are stored, so new values go at the end.

// A Decision is one choice of the hero's, and what it cost.
type Decision struct {
	Street   poker.Street
	Spot     Spot
	Position poker.Position
	Action   Action
	Verdict  Verdict
	Reason   Reason // NoReason if the decision is fine

	// These two are set for a mistake.
	Better Action
	Loss   int32 // in thousandths of a big blind, and above zero

	// Situation is zero on the river, and where the model has no answer.
	Situation Situation
}

// BigBlind is a loss of one big blind.
const BigBlind = 1000

// Blinds turns a loss, or a sum of losses, into big blinds.
func Blinds[N int32 | int64](loss N) float64 { return float64(loss) / BigBlind }

// An Action is what a player can choose.
type Action uint8

// The actions. A bet is a raise, and a limp is a call.
const (
	NoAction Action = iota
	Fold
	Check
	Call
	Raise
	Actions = iota // how many there are, with NoAction
)

func (a Action) String() string { return [Actions]string{"", "fold", "check", "call", "raise"}[a] }

func actionOf(kind poker.Kind) Action {
	switch kind {
	case poker.Fold:
		return Fold
	case poker.Check:
		return Check
	case poker.Call:
		return Call
	}
	return Raise
}

// A Verdict says whether a decision was sound.
type Verdict uint8

// The verdicts.
const (
	NotJudged Verdict = iota
	Fine
	Mistake
	Verdicts = iota // how many there are
)

func (v Verdict) String() string { return [Verdicts]string{"not_judged", "fine", "mistake"}[v] }

// A Spot is the kind of decision, by the betting that led to it.
type Spot uint8

// The spots.
const (
	FirstIn Spot = iota
	LimpedPot
	FacingOpen
	FacingOpenAndCallers // someone else has limped or called too
	RaisedAfterLimping
	FacingThreeBet
	FacingFourBet // or any later raise
	FacingAllIn   // the raiser is all-in, or a call puts the hero all-in
	RiverFacingBet
	RiverCheckedTo
	Spots = iota // how many there are
)

var spotWords = [Spots]struct{ name, title string }{
	FirstIn:              {"first_in", "First in"},
	LimpedPot:            {"limped_pot", "After limpers"},
	FacingOpen:           {"facing_open", "Facing a raise"},
	FacingOpenAndCallers: {"facing_open_and_callers", "Facing a raise, with others in"},
	RaisedAfterLimping:   {"raised_after_limping", "Raised after you limped"},
	FacingThreeBet:       {"facing_three_bet", "Facing a 3-bet"},
	FacingFourBet:        {"facing_four_bet", "Facing a 4-bet"},
	FacingAllIn:          {"facing_all_in", "Facing an all-in"},
	RiverFacingBet:       {"river_facing_bet", "Facing a river bet"},
	RiverCheckedTo:       {"river_checked_to", "Checked to on the river"},
}

// String is the spot's name in JSON.
func (s Spot) String() string { return spotWords[s].name }

// Title is the spot in players' words.
func (s Spot) Title() string { return spotWords[s].title }
