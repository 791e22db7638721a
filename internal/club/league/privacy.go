package league

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/club/league/formula"
)

// HideReasons leaves only the sum of each player's adjustments, for the public.
func (s *Standings) HideReasons() {
	s.Season.Adjustments = []Adjustment{}
	for i := range s.Rows {
		s.Rows[i].Adjustments = []Adjustment{}
	}
}

// HideStakes leaves out what the rules and notes say of money.
func (s *Standings) HideStakes() {
	s.Season.FreeBuyIn = nil
	s.Rules = s.Season.sentences()
	harmless := []NoteCode{NoteUnscored, NoteRenumbered, NoteRepeatedPlayer, NoteUnknownNight, NoteUnknownPlayer}
	s.Notes = slices.DeleteFunc(jsonval.List(s.Notes), func(n ScoringNote) bool { return !slices.Contains(harmless, n.Code) })
}

// WeighsMoney reports whether points depend on any amount, which can then be
// worked out from them.
func (s Scoring) WeighsMoney() bool {
	others := s.inputs() // so that an input added later is private until it is listed here
	for _, count := range []formula.Input{formula.Players, formula.Place, formula.Rebuys, formula.AddOns, formula.Knockouts} {
		others &^= formula.InputSet(0).With(count)
	}
	return others != 0
}

// ShowsWinnings reports whether points are made of prize money.
func (s Scoring) ShowsWinnings() bool { return s.inputs().HasAny(formula.Winnings) }

func (s Scoring) inputs() formula.InputSet {
	r, err := s.compile()
	if err != nil {
		return 0 // it gives no points
	}
	return r.reads
}
