package decision

import (
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Real opponents do not hold the solver's ranges. So a hand's equity is also
// taken against the best hands, to a narrower and a wider part of all.
const (
	widthDoubt      = 150 * model.Percent
	shortWidthDoubt = 120 * model.Percent // for a stack that goes all-in or folds
	oddWidthDoubt   = 250 * model.Percent // for odd sizes, and betting unlike the tables'

	// Short of a 5-bet, an all-in for this stack or more holds at least so many
	// hands. One for half of it holds twice as many, up to the least width of an open.
	deepAllIn      = 55 * oneBlind
	deepAllInWidth = 22 * model.Permille
)

// The solver all but shuns some raises that people make. By the number of
// raises, these are the least widths for the narrower and the wider range.
var leastWidths = [mostRaises + 1]struct{ narrow, wide model.Fraction }{
	1: {6 * model.Percent, 18 * model.Percent},
	2: {2 * model.Percent, 9 * model.Percent},
	3: {0, 6 * model.Percent},
	4: {0, 4 * model.Percent},
}

// An opposition is one starting hand against the opponent's range.
type opposition struct {
	start             poker.Start
	ladder            model.Ladder
	low, likely, high model.Fraction // its equity
	odd               bool           // the betting or its size is unlike the tables'
}

func (s *Situation) oppose(start poker.Start) opposition {
	r, depth := s.opponentsRow()
	width, doubt := r.width(), widthDoubt
	odd := s.offTables || s.oddSize(r)
	switch {
	case odd:
		doubt = oddWidthDoubt
	case s.pushOrFold():
		doubt = shortWidthDoubt
	}
	narrow, wide := max(width*model.Whole/doubt, s.leastNarrow()), max(width.Times(doubt), leastWidths[s.raises].wide)
	// The solver splits its raises between two sizes, where a person may use one for all.
	if other, found := s.row(depth, !s.committed); found {
		both := width + other.width()
		wide = max(wide, both)
		if !s.committed {
			narrow = max(narrow, both*model.Whole/doubt.Times(widthDoubt))
		}
	}

	o := opposition{start: start, ladder: tables.Ladder(start), odd: odd}
	solved, tight, loose := r.equity(start), o.ladder.Against(narrow), o.ladder.Against(wide)
	if width < s.leastNarrow() {
		solved = (tight + loose) / 2 // a raise that the solver shuns has no range to go by
	}
	o.low, o.high = min(solved, tight, loose), max(solved, tight, loose)
	o.likely = solved + tight + loose - o.low - o.high
	return o
}

// leastNarrow is the least width of the narrower range.
func (s *Situation) leastNarrow() model.Fraction {
	if s.committed && s.raises < mostRaises {
		stack := min(max(s.opponentDepth, oneBlind), deepAllIn)
		return min(deepAllInWidth*model.Fraction(deepAllIn)/model.Fraction(stack), leastWidths[1].narrow)
	}
	return leastWidths[s.raises].narrow
}

// pushOrFold reports whether the opponent is all-in with a stack that has no other raise.
func (s *Situation) pushOrFold() bool {
	return s.committed && s.opponentDepth.chips() <= model.PushOrFold
}

// opponentsRow returns the row with the opponent's range, and its depth. Where
// the stack is too short for that line, it is the first that is deep enough.
func (s *Situation) opponentsRow() (row, int) {
	depth := model.NearestDepth(s.opponentDepth.chips())
	r, found := s.row(depth, s.committed)
	for !found && depth+1 < len(model.Depths) {
		depth++
		r, found = s.row(depth, s.committed)
	}
	return r, depth
}

// oddSize reports whether a raise is under two thirds of the solver's, or over twice it.
func (s *Situation) oddSize(r row) bool {
	bet, usual := s.Bet.chips(), r.without.Bet()
	return !s.committed && s.Bet < s.Depth && (3*bet < 2*usual || bet > 2*usual)
}
