package decision

import (
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/table"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// The tables value the solver's raise and the all-in. These carry a value over
// to a pot that is not the solver's.
const (
	allInWins  = 40 * model.Percent // of any further money in the pot
	postedPays = 70 * model.Percent // of any further money that the hero has in already
	callerCut  = 5 * model.Percent  // of the winnings at the flop, for each caller

	// With this equity against the narrowest range, a hand raises for value in any pot.
	valueEquity = 53 * model.Percent

	hardToFold = 6 // an all-in of up to so many times the bet may well be called by any hand
	usualPots  = 3 // a raise of up to so many times the pot counts as the solver's
)

// firstIn prices limping and raising. Stacks behind differ, so a verdict has to
// hold against the deepest, and if two of the players are as short as the shortest.
func (s *Situation) firstIn(start poker.Start) (limp, raise value) {
	deep, short := model.NearestDepth(s.Depth.chips()), model.NearestDepth(s.opponentDepth.chips())
	limp, raise = s.firstInAt(deep, start)
	if short != deep {
		shortLimp, shortRaise := s.firstInAt(short, start)
		part := 2 * model.Whole / model.Fraction(max(s.behind, 2))
		limp.widen(limp.toward(shortLimp, part))
		raise.widen(raise.toward(shortRaise, part))
	}
	game := model.Game{Stack: model.Depths[deep], Opener: s.Position, HeadsUp: s.headsUp}
	limp.advised = game.LimpsSoundly()
	return limp, raise
}

func (s *Situation) firstInAt(depth int, start poker.Start) (limp, raise value) {
	r, _ := s.row(depth, false)
	anyHands := opposition{start: start}
	return s.solved(r, &anyHands, table.LimpValue), s.raise(r, &anyHands, model.Depths[depth] > model.PushOrFold)
}

// reraise prices a raise over a limp or a raise.
func (s *Situation) reraise(o *opposition) value {
	r, found := s.row(model.NearestDepth(s.Depth.chips()), false)
	if !found || s.committed || s.raises > 0 && model.Commits(s.Bet.chips(), s.Depth.chips()) {
		return s.calledAllIn(o)
	}
	v := s.raise(r, o, r.without.Has(table.RaiseValue))
	if s.raises > 0 && s.Depth <= hardToFold*s.Bet {
		called := s.calledAllIn(o)
		v.high = max(v.high, called.high)
		if 2*s.opponentDepth > 3*s.Depth {
			// The tables' opponent is as short as the hero, and so holds other hands.
			v.low, v.likely = min(v.low, called.likely), called.likely
		}
	}
	v.advised = s.mayAdviseRaise(o)
	return v
}

// mayAdviseRaise keeps a bluff from being held up as the better action where
// the tables cannot say how often it works, or where a check is free.
func (s *Situation) mayAdviseRaise(o *opposition) bool {
	switch {
	case s.passive() == Check:
		return o.likely >= model.Whole/2
	case o.odd, s.raises > 0 && s.callers > 0 && s.raises+s.callers > 2:
		return o.low >= valueEquity
	}
	return true
}

// calledAllIn prices an all-in that the opponent is not expected to fold to.
func (s *Situation) calledAllIn(o *opposition) value {
	v := s.showdown(o, max(s.Depth, s.Bet))
	if s.callers+s.behind > 0 || !s.committed {
		v.high += raiseFoldDoubt.Of(s.Pot.chips())
	}
	return v
}

// raise prices the hero's own raise by its size, and any other as the better of
// the all-in and the solver's smaller raise, if the stack leaves room for one.
func (s *Situation) raise(r row, o *opposition, roomForSmall bool) value {
	allIn := s.solved(r, o, table.AllInValue)
	if s.allIn() {
		return allIn
	}
	v := allIn
	if roomForSmall {
		small := s.solved(r, o, table.RaiseValue)
		v.low, v.likely, v.high = max(v.low, small.low), max(v.likely, small.likely), max(v.high, small.high)
	} else {
		// One who raises less than all can still give a bad hand up.
		v.likely, v.high = max(v.likely, v.likely/2), max(v.high, v.high/2)
	}
	if usual := s.Bet.chips() + usualPots*s.Pot.chips(); s.raisedTo.chips() > usual {
		v = v.toward(allIn, model.Whole*model.Fraction(s.raisedTo.chips()-usual)/model.Fraction(s.Depth.chips()-usual))
	}
	return v
}

// allIn reports whether the hero raised by most of what was left.
func (s *Situation) allIn() bool { return 2*s.raisedTo > s.Depth+s.Bet || s.raisedTo == s.Depth }

// solved returns a value from the tables, carried over to the real pot.
func (s *Situation) solved(r row, o *opposition, column table.Column) value {
	likely, gross, posted := r.at(o.start, column), r.at(o.start, column+1), r.without.Posted()
	pot, usual := s.Pot.chips(), r.pot()
	allIn, doubt := column == table.AllInValue, s.flopDoubt()
	if allIn {
		likely, doubt = likely+allInWins.Of(pot-usual), allInDoubt
	} else {
		likely, gross, posted = likely*pot/usual, gross*pot/usual, posted*pot/usual
	}
	likely += postedPays.Of(s.Posted.chips()-posted) - callerCut.Of(gross)*int(s.callers)

	foldDoubt := raiseFoldDoubt
	if s.Spot == FirstIn {
		foldDoubt = openFoldDoubt
	}
	doubt += crowdDoubt * model.Fraction(s.callers)
	if o.odd {
		doubt, foldDoubt = doubt+oddityDoubt, foldDoubt+oddityDoubt
	}
	margin, folds := doubt.Of(gross)+raiseFoldDoubt.Of(max(pot-usual, usual-pot)), foldDoubt.Of(pot)
	v := value{low: likely - margin - folds, likely: likely, high: likely + margin + folds}
	if o.low >= valueEquity {
		v.low += folds // a hand that is ahead does not need them to fold
	}
	if o.likely > 0 {
		// The winnings rise and fall with the equity against the opponent's range.
		v.low = min(v.low, likely-gross*int(o.likely-o.low)/int(o.likely))
		v.high += gross * int(o.high-o.likely) / int(o.likely)
	}
	played := 4 * pot
	if allIn {
		played = 2 * s.Depth.chips()
	}
	return s.charged(v, gross, played, allIn)
}
