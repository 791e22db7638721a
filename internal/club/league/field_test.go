package league_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

func TestPlayersWhoAreNotNamedCount(t *testing.T) {
	n := league.Tournament{Date: "2025-03-14", BuyIn: new(10.0), Field: 20, Results: []league.Result{
		{PlayerID: "a", Place: 1}, {PlayerID: "b", Place: 2}, {PlayerID: "c", Place: 9},
	}}
	for formula, want := range map[string][3]float64{"linear": {20, 19, 12}, "pool + place": {201, 202, 209}} {
		scoring, err := league.ParseScoring(formula)
		if err != nil {
			t.Fatal(err)
		}
		scored, err := league.Season{Scoring: scoring}.Score(n)
		if err != nil {
			t.Fatal(err)
		}
		if r := scored.Results; [3]float64{r[0].Points, r[1].Points, r[2].Points} != want {
			t.Errorf("%s: got %v, want %v", formula, r, want)
		}
	}
}
