package decision

import "github.com/pokeriq/pokeriq/internal/player/poker"

// An Advice is how one starting hand may be played in a situation.
type Advice struct {
	Best Action
	// Verdicts is what Judge says of each action. One that is not open to the
	// player is NotJudged.
	Verdicts [Actions]Verdict
}

// Fine reports whether the action is sound.
func (a Advice) Fine(action Action) bool { return a.Verdicts[action] == Fine }

// A Range is the advice for each [poker.Start].
type Range [poker.Starts]Advice

// SoundRange returns how each starting hand may be played in s. It is zero
// unless s is known.
func SoundRange(s Situation) Range {
	var r Range
	if !s.Known() {
		return r
	}
	for start := range poker.Start(poker.Starts) {
		values := s.values(start)
		r[start].Best = values.best()
		for action := range Action(Actions) {
			if values[action].open {
				r[start].Verdicts[action] = s.verdict(action, values.clearlyBetter(action))
			}
		}
	}
	return r
}

type values [Actions]value

// leastLoss keeps rounding in the tables from deciding a verdict.
const leastLoss = 30

func (v *values) best() Action {
	best := Fold
	for a := Check; a < Actions; a++ {
		if v[a].advised && v[a].likely > v[best].likely {
			best = a
		}
	}
	return best
}

// clearlyBetter returns the best of the actions that beat taken under every
// setting, or NoAction.
func (v *values) clearlyBetter(taken Action) Action {
	better := NoAction
	for a := Fold; a < Actions; a++ {
		if a < taken && v[taken].high > 0 {
			continue // the model is too coarse to call a raise that may win worse than a call
		}
		if v[a].advised && v[a].low > v[taken].high+leastLoss && (better == NoAction || v[a].likely > v[better].likely) {
			better = a
		}
	}
	return better
}

func (s *Situation) verdict(taken, better Action) Verdict {
	switch {
	case better == NoAction:
		return Fine
	case s.bounty && better < taken:
		return NotJudged
	}
	return Mistake
}

// fault names a mistake.
func (s *Situation) fault(taken, better Action) Reason {
	switch {
	case taken == Fold && s.Bet == s.Posted:
		return FreeFold
	case taken == Fold:
		return TightFold
	case better == Raise:
		return MissedRaise
	case taken == Raise && s.allIn:
		return LooseAllIn
	case taken == Raise:
		return LooseRaise
	case s.raises == 0:
		return LooseLimp
	}
	return LooseCall
}
