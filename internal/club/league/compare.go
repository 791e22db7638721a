package league

import "github.com/pokeriq/pokeriq/internal/base/jsonval"

// A Comparison is one season's table under several scorings.
type Comparison struct {
	Formulas []ComparedFormula `json:"formulas" nullable:"false" doc:"The columns, in the order asked for."`
	Nights   int               `json:"nights" doc:"How many nights the season has."`
	Rows     []ComparedPlayer  `json:"items" nullable:"false" doc:"The players, as the first formula ranks them."`
}

// A ComparedFormula is one column of a comparison.
type ComparedFormula struct {
	Label string `json:"label" doc:"A heading for the column."`
	Scoring
	Leaders []string      `json:"leaders" nullable:"false" doc:"The names of the players ranked first."`
	Notes   []ScoringNote `json:"notes" nullable:"false" doc:"Assumptions behind the points."`
}

// A ComparedPlayer is one row of a comparison.
type ComparedPlayer struct {
	PlayerID  string         `json:"player_id" doc:"The player's id."`
	Name      string         `json:"name" doc:"The player's name."`
	Nights    int            `json:"nights" doc:"Nights played."`
	Standings []ComparedRank `json:"standings" nullable:"false" doc:"One for each formula, in the same order."`
}

// A ComparedRank is where one formula puts one player.
type ComparedRank struct {
	Rank   *int    `json:"rank" doc:"From 1; null below the season's min_nights."`
	Points float64 `json:"points" doc:"The season's total."`
}

// Compare returns the season's table with each scoring in place of its own,
// and all its other rules kept. With no scorings it compares every named formula.
func (s Season) Compare(nights []Tournament, scorings []Scoring) (Comparison, error) {
	s, _, err := s.prepare()
	if err != nil {
		return Comparison{}, err
	}
	rules, err := compileAll(scorings)
	if err != nil {
		return Comparison{}, err
	}
	out := Comparison{Rows: []ComparedPlayer{}}
	rowOf := map[string]int{}
	for _, r := range rules {
		l, err := newLedger(s, r, nights)
		if err == nil {
			err = l.failure
		}
		if err != nil {
			return Comparison{}, err
		}
		column := ComparedFormula{Label: r.Label(), Scoring: r.Scoring, Leaders: []string{}, Notes: l.notes.list()}
		for _, t := range l.table(len(l.nights)) {
			if _, seen := rowOf[t.id]; !seen {
				rowOf[t.id] = len(out.Rows)
				out.Rows = append(out.Rows, ComparedPlayer{PlayerID: t.id, Name: t.name, Nights: len(t.played)})
			}
			row := &out.Rows[rowOf[t.id]]
			row.Standings = append(row.Standings, ComparedRank{Rank: jsonval.OrNull(t.rank), Points: t.total})
			if t.rank == 1 {
				column.Leaders = append(column.Leaders, t.name)
			}
		}
		out.Formulas, out.Nights = append(out.Formulas, column), len(l.nights)
	}
	return out, nil
}
