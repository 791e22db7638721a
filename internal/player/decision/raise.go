package decision

import (
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/table"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A raise is priced at the solver's size, or all-in. These carry its value over
// to a pot that is not the solver's.
const (
	allInWins  = 40 * model.Percent // of any further money in the pot
	postedPays = 70 * model.Percent // of any further money that the hero has in already
	callerCut  = 10 * model.Percent // of the winnings at the flop, for each caller
)

// firstIn prices limping and raising. Stacks behind differ, so a verdict has to
// hold against both the deepest and the shortest.
func (s *Situation) firstIn(start poker.Start) (limp, raise value) {
	deep, short := model.NearestDepth(s.Depth.chips()), model.NearestDepth(s.opponentDepth.chips())
	limp, raise = s.firstInAt(deep, start)
	if short != deep {
		shortLimp, shortRaise := s.firstInAt(short, start)
		limp.widen(shortLimp)
		raise.widen(shortRaise)
	}
	game := model.Game{Stack: model.Depths[deep] * model.BigBlind, Opener: s.Position, HeadsUp: s.headsUp}
	limp.advised = game.LimpsSoundly()
	return limp, raise
}

func (s *Situation) firstInAt(depth int, start poker.Start) (limp, raise value) {
	r, _ := s.row(depth, false)
	limp = s.solved(r, start, table.LimpValue)
	return limp, s.raise(r, start, model.Depths[depth]*model.BigBlind > model.PushOrFold)
}

func (v *value) widen(other value) { v.low, v.high = min(v.low, other.low), max(v.high, other.high) }

// reraise prices a raise over a limp or a raise.
func (s *Situation) reraise(o *opposition) value {
	r, found := s.row(model.NearestDepth(s.Depth.chips()), false)
	if found && !s.committed && (s.raises == 0 || !model.Commits(s.Bet.chips(), s.Depth.chips())) {
		return s.raise(r, o.start, r.without.Has(table.RaiseValue))
	}
	// The opponent will not fold, though a raise may shut the others out.
	v := s.showdown(o, max(s.Depth, s.Bet))
	if s.callers+s.behind > 0 || !s.committed {
		v.high += raiseFoldDoubt.Of(s.Pot.chips())
	}
	return v
}

// raise prices the hero's all-in, or else the better of that and the solver's
// smaller raise, if the stack leaves room for one.
func (s *Situation) raise(r row, start poker.Start, roomForSmall bool) value {
	v := s.solved(r, start, table.AllInValue)
	switch {
	case s.allIn:
	case roomForSmall:
		small := s.solved(r, start, table.RaiseValue)
		v.low, v.likely, v.high = max(v.low, small.low), max(v.likely, small.likely), max(v.high, small.high)
	default:
		// One who raises less than all can still give a bad hand up.
		v.likely, v.high = max(v.likely, v.likely/2), max(v.high, v.high/2)
	}
	return v
}

// solved returns a value from the tables, carried over to the real pot.
func (s *Situation) solved(r row, start poker.Start, column table.Column) value {
	likely, gross, posted := r.at(start, column), r.at(start, column+1), r.without.Posted()
	pot, usual := s.Pot.chips(), r.pot()
	allIn, doubt := column == table.AllInValue, flopDoubt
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
	if s.offLine {
		doubt, foldDoubt = doubt+oddityDoubt, foldDoubt+oddityDoubt
	}
	margin := doubt.Of(gross) + foldDoubt.Of(pot) + raiseFoldDoubt.Of(max(pot-usual, usual-pot))
	played := 4 * pot
	if allIn {
		played = 2 * s.Depth.chips()
	}
	return s.charged(value{low: likely - margin, likely: likely, high: likely + margin}, gross, played, allIn)
}
