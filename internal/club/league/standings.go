package league

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/jsonval"
)

// Standings is a season's table.
type Standings struct {
	Season Season        `json:"season" doc:"The rules that were applied, with their defaults filled in."`
	Rules  []string      `json:"rules" nullable:"false" doc:"The same in sentences, tie-breaks included, to print under the table."`
	Nights []SeasonNight `json:"nights" nullable:"false" doc:"The season's nights, oldest first."`
	Notes  []ScoringNote `json:"notes" nullable:"false" doc:"Assumptions behind the points."`
	Rows   []Standing    `json:"items" nullable:"false" doc:"The players, best first."`
}

// A SeasonNight is a night that is part of a season.
type SeasonNight struct {
	ID      string `json:"id" doc:"The night's id."`
	Date    string `json:"date" doc:"Its local date."`
	Players int    `json:"players" doc:"The size of the field."`
	Double  bool   `json:"double" doc:"Its formula points are doubled."`
}

// A Standing is one player's line in the table.
type Standing struct {
	Rank          *int    `json:"rank" doc:"From 1, shared by players whom nothing separates; null below the season's min_nights."`
	PlayerID      string  `json:"player_id" doc:"The player's id."`
	Name          string  `json:"name" doc:"The player's name."`
	Points        float64 `json:"points" doc:"The points of the counted nights, plus adjustments."`
	PreviousRank  *int    `json:"previous_rank" doc:"The rank before the season's latest night; null without one."`
	Movement      *int    `json:"movement" doc:"Places gained since then, negative for places lost; null without both ranks."`
	TieBreak      *string `json:"tie_break" doc:"The tie-break that set the player apart from a neighbour on the same points, or null."`
	Nights        int     `json:"nights" doc:"Nights played."`
	CountedNights int     `json:"counted_nights" doc:"Those of them that count toward the points."`
	Wins          int     `json:"wins" doc:"First places, shared ones too."`
	Knockouts     float64 `json:"knockouts" doc:"Knockouts on all nights played."`
	Totals
	Adjustment  float64        `json:"adjustment" doc:"The sum of the player's adjustments."`
	Adjustments []Adjustment   `json:"adjustments" nullable:"false" doc:"Each of them, with its reason."`
	Results     []SeasonResult `json:"results" nullable:"false" doc:"Each night played, oldest first."`
}

// A SeasonResult is one of a player's nights.
type SeasonResult struct {
	NightID string `json:"night_id" doc:"The night's id."`
	Date    string `json:"date" doc:"Its local date."`
	ResultPoints
	Counted bool `json:"counted" doc:"False when best_nights or drop_worst leaves it out."`
}

// Standings returns the season's table. Pass all of the club's nights that
// count; those of one date must be in the order in which they were played.
func (s Season) Standings(nights []Tournament) (Standings, error) {
	out, err := s.StandingsOfTheRest(nights)
	if err != nil {
		return Standings{}, err
	}
	return out, nil
}

// StandingsOfTheRest is Standings, but with the error of a night that cannot be
// scored it also returns the table of the other nights, with a note.
func (s Season) StandingsOfTheRest(nights []Tournament) (Standings, error) {
	s, r, err := s.prepare()
	if err != nil {
		return Standings{}, err
	}
	l, err := newLedger(s, r, nights)
	if err != nil {
		return Standings{}, err
	}
	out := Standings{Season: s, Rules: s.sentences(), Nights: []SeasonNight{}, Notes: l.notes.list(), Rows: []Standing{}}
	sums := Sums{}
	for _, n := range l.nights {
		sums.Add(n)
		out.Nights = append(out.Nights, SeasonNight{
			ID: n.ID, Date: n.Date, Players: n.size(), Double: slices.Contains(s.DoubleNights, n.ID),
		})
	}
	previous := l.previousRanks()
	for _, t := range l.table(len(l.nights)) {
		row := l.standing(t, previous[t.player])
		row.Totals = sums.Of(t.id)
		out.Rows = append(out.Rows, row)
	}
	if l.failure != nil {
		return out, l.failure
	}
	return out, nil
}

// previousRanks returns the ranks before the latest night.
func (l *ledger) previousRanks() map[*player]int {
	ranks := map[*player]int{}
	if len(l.nights) > 1 {
		for _, t := range l.table(len(l.nights) - 1) {
			ranks[t.player] = t.rank
		}
	}
	return ranks
}

func (l *ledger) standing(t *tally, previousRank int) Standing {
	row := Standing{
		Rank: jsonval.OrNull(t.rank), PlayerID: t.id, Name: t.name, Points: t.total,
		PreviousRank: jsonval.OrNull(previousRank), TieBreak: jsonval.OrNull(string(t.brokenBy)),
		Nights: len(t.played), CountedNights: len(t.counted), Wins: t.wins, Knockouts: t.knockouts,
		Adjustment: t.adjusted, Adjustments: jsonval.List(t.adjustments),
		Results: make([]SeasonResult, len(t.played)),
	}
	if t.rank > 0 && previousRank > 0 {
		row.Movement = new(previousRank - t.rank)
	}
	for i, e := range t.played {
		n := l.nights[e.night]
		row.Results[i] = SeasonResult{NightID: n.ID, Date: n.Date, ResultPoints: e.tidied()}
	}
	for _, i := range t.counted {
		row.Results[i].Counted = true
	}
	return row
}
