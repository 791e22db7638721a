package decision

import (
	_ "embed" // for the tables

	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/table"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

//go:generate go run ./internal/maketables tables.bin

//go:embed tables.bin
var tables table.File

// A row is the solver's answer for the real ante, between its two games: one
// without an ante, and one with.
type row struct {
	without, with table.Row
	ante          model.Fraction // of that in the second game
}

// row looks up the line that led to s, at the depth with that index.
func (s *Situation) row(depth int, allIn bool) (row, bool) {
	// With one raise, the opponent is the second seat only if the first has limped.
	limped := s.raises == 0 && s.Spot != FirstIn || s.raises == 1 && s.Opponent == s.second
	key := table.Key{Depth: depth, HeadsUp: s.headsUp}
	key.Line = table.Line{First: s.first, Second: s.second, Limped: limped, Raises: int(s.raises), AllIn: allIn}
	without, found := tables.Row(key)
	if s.ante() == 0 {
		return row{without: without, with: without}, found
	}
	key.Ante = true
	with, _ := tables.Row(key)
	return row{without: without, with: with, ante: model.Whole * model.Fraction(s.ante()) / model.Ante}, found
}

// ante is all that was in the pot at the deal beyond the usual two blinds. A
// missing small blind makes it negative.
func (s *Situation) ante() int { return s.forced.chips() - model.SmallBlind - model.BigBlind }

func (r row) blend(without, with int) int { return without + r.ante.Of(with-without) }

func (r row) at(start poker.Start, c table.Column) int {
	if r.ante == 0 {
		return r.without.At(start, c)
	}
	return r.blend(r.without.At(start, c), r.with.At(start, c))
}

func (r row) pot() int { return r.blend(r.without.Pot(), r.with.Pot()) }

// blendShares is blend, but does not reach beyond the two games.
func (r row) blendShares(without, with model.Fraction) model.Fraction {
	return without + min(max(r.ante, 0), model.Whole).Times(with-without)
}

func (r row) width() model.Fraction { return r.blendShares(r.without.Width(), r.with.Width()) }

func (r row) equity(start poker.Start) model.Fraction {
	return r.blendShares(r.without.Equity(start), r.with.Equity(start))
}
