package decision

import (
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// The settings of the model, beside the likeliest. They are calibrated so that
// strong players are seldom faulted.
const (
	// How far a hand's winnings after the flop may be from the model's.
	flopDoubt   = 7 * model.Percent
	bigPotDoubt = 5 * model.Percent // more after a 3-bet
	crowdDoubt  = 4 * model.Percent // more for each further opponent, also all-in
	allInDoubt  = 4 * model.Percent // for how wide an all-in is called
	oddityDoubt = 8 * model.Percent // more where the betting only resembles the tables'

	// How much more or less of the pot a raise may win by making others fold.
	openFoldDoubt  = 2 * model.Percent
	raiseFoldDoubt = 18 * model.Percent

	// In a tournament, chips won may be worth this much less than chips lost.
	prizePressure      = 8 * model.Percent
	allInPrizePressure = 12 * model.Percent

	rake = 5 * model.Percent
)

// A value is what an action wins over folding, in thousandths of a big blind,
// under the worst, the likeliest and the best setting of the model.
type value struct {
	low, likely, high int

	open    bool // the player can take the action
	advised bool // and it may be held up as the better one
}

// widen makes room in v for another setting.
func (v *value) widen(other value) { v.low, v.high = min(v.low, other.low), max(v.high, other.high) }

// toward returns v moved part of the way to another value.
func (v value) toward(other value, part model.Fraction) value {
	v.low += part.Of(other.low - v.low)
	v.likely += part.Of(other.likely - v.likely)
	v.high += part.Of(other.high - v.high)
	return v
}

// values prices each action for one starting hand.
func (s *Situation) values(start poker.Start) values {
	var v values
	v[Fold] = value{open: true, advised: true}
	if s.Spot == FirstIn {
		v[Call], v[Raise] = s.firstIn(start)
	} else {
		against := s.oppose(start)
		v[s.passive()] = s.showdown(&against, s.Bet)
		if s.canRaise {
			v[Raise] = s.reraise(&against)
			if s.raises > 1 && model.Commits(s.Bet.chips(), s.Depth.chips()) {
				v[Call].low = min(v[Call].low, v[Raise].low) // the rest may well go in anyway
			}
		}
	}
	if !s.canRaise {
		v[Raise] = value{}
	}
	return v
}

func (s *Situation) flopDoubt() model.Fraction {
	if s.raises > 1 {
		return flopDoubt + bigPotDoubt
	}
	return flopDoubt
}

// passive is the way to play on without raising.
func (s *Situation) passive() Action {
	if s.Bet == s.Posted {
		return Check
	}
	return Call
}

// charged takes the rake or the prize pressure off v. gross is what the action
// collects from pots that are played out, and pot is their usual size.
func (s *Situation) charged(v value, gross, pot int, allIn bool) value {
	leastGross := max(0, gross-(v.likely-v.low))
	switch {
	case s.tournament && allIn:
		v.low -= allInPrizePressure.Of(leastGross)
	case s.tournament:
		v.low -= prizePressure.Of(leastGross)
	default:
		// Some sites take less, or give part of it back.
		taken := min(rake.Of(gross), s.rakeCap.chips()*gross/pot)
		v.low, v.likely, v.high = v.low-taken, v.likely-taken, v.high-taken/2
	}
	v.open, v.advised = true, true
	return v
}
