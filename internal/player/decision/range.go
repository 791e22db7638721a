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
				r[start].Verdicts[action] = s.weigh(&values, action).verdict
			}
		}
	}
	return r
}
