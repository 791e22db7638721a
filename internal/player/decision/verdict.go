package decision

import "github.com/pokeriq/pokeriq/internal/player/decision/internal/model"

const (
	// A mistake costs more than this under every setting, so that rounding in the
	// tables decides no verdict. In a big pot, leastLossPart of the pot is added.
	leastLoss     = 50
	leastLossPart = 2 * model.Percent

	// A loss is held to this plus twice its least, so that one guess about a big
	// pot does not outweigh a player's habits.
	lossAllowance = BigBlind / 2
)

// values holds the value of each action, for one starting hand.
type values [Actions]value

func (v *values) best() Action {
	best := Fold
	for a := Check; a < Actions; a++ {
		if v[a].advised && v[a].likely > v[best].likely {
			best = a
		}
	}
	return best
}

// A ruling is the part of a Decision that the values settle.
type ruling struct {
	verdict Verdict
	reason  Reason
	better  Action
	loss    int
}

// weigh calls the action taken a mistake if another beats it under every setting.
func (s *Situation) weigh(v *values, taken Action) ruling {
	// What a trap or a bluff wins is settled after the flop, which is not solved.
	// So a raise that may win is not held against a call, nor the reverse in a raised pot.
	if v[taken].high > 0 && (taken == Raise || s.raises > 0) {
		return ruling{verdict: Fine}
	}
	better := Fold
	for a := Check; a < Actions; a++ {
		if v[a].advised && v[a].low > v[better].low {
			better = a
		}
	}
	least := v[better].low - v[taken].high
	switch {
	case least <= s.leastLoss():
		return ruling{verdict: Fine}
	case s.bounty && taken != Fold && better != Raise:
		return ruling{verdict: NotJudged, reason: Bounty}
	case taken == Fold:
		better = v.best()
	}
	loss := min(v[better].likely-v[taken].likely, 2*least+lossAllowance)
	return ruling{verdict: Mistake, reason: s.fault(taken, better), better: better, loss: loss}
}

func (s *Situation) leastLoss() int {
	if (s.raises > 1 || s.committed) && !s.pushOrFold() {
		return leastLoss + leastLossPart.Of((s.Pot + s.Bet - s.Posted).chips())
	}
	return leastLoss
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
	case taken == Raise && s.allIn():
		return LooseAllIn
	case taken == Raise:
		return LooseRaise
	case s.raises == 0:
		return LooseLimp
	}
	return LooseCall
}
