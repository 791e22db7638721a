package league_test

import (
	"fmt"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

func ExamplePreview() {
	curves, err := league.Preview(league.ExampleGames(), []league.Scoring{{Formula: "marvelous"}})
	if err != nil {
		panic(err)
	}
	for i, curve := range curves.Formulas[0].Curves {
		fmt.Printf("%.2f to %.2f: %s\n", curve.Points[0], curve.Points[len(curve.Points)-1], curves.Games[i].Label)
	}
	// Output:
	// 155.63 to 31.77: 150 freezeout, 24 players
	// 183.04 to 37.36: 50 with rebuys (pool 3600), 24 players
	// 140.92 to 28.77: 75 freezeout, 24 players
	// 99.65 to 28.77: 75 freezeout, 12 players
}

func TestPreviewAgreesWithARealNight(t *testing.T) {
	for _, buyIn := range []float64{0, 30} {
		got, err := league.Preview([]league.MadeUpGame{{Players: 9, BuyIn: buyIn, Payouts: []float64{9 * buyIn}}}, nil)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, 14, len(got.Formulas))
		for _, f := range got.Formulas {
			points, said := score(t, named(f.Formula), freezeout(9, buyIn))
			equal(t, points, f.Curves[0].Points)
			equal(t, said, codes(f.Curves[0].Notes))
		}
	}
}

func TestPreviewFillsInAGame(t *testing.T) {
	got, err := league.Preview([]league.MadeUpGame{{Players: 4, BuyIn: 25, Rebuys: 2, AddOns: 1}}, []league.Scoring{{Formula: "cash"}})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, league.MadeUpGame{
		Label: "4 players, buy-in 25", Players: 4, BuyIn: 25, Pool: new(100.0), Spent: new(100.0),
		Rebuys: 2, AddOns: 1, Payouts: []float64{50, 30, 20},
	}, got.Games[0])
	equal(t, []float64{50, 30, 20, 0}, got.Formulas[0].Curves[0].Points)
	equal(t, notes{league.NotePayoutsAssumed}, codes(got.Formulas[0].Curves[0].Notes))
}

func TestPreviewRefuses(t *testing.T) {
	for field, games := range map[string][]league.MadeUpGame{
		"games[1].players": {{Players: 5}, {Players: 1}},
		"games[0].buyin":   {{Players: 5, BuyIn: -1}},
		"games[0].spent":   {{Players: 5, BuyIn: 10, Spent: new(5.0)}},
		"games[0].payouts": {{Players: 2, Payouts: []float64{3, 2, 1}}},
		"games":            {{Players: 10_000}, {Players: 10_000}},
	} {
		_, err := league.Preview(games, nil)
		equal(t, field, wantError(t, err, league.InvalidGame).Field)
	}
	_, err := league.Preview([]league.MadeUpGame{{Label: "Final", Players: 5}}, []league.Scoring{{Expression: "1 / (5 - place)"}})
	wantError(t, err, league.FormulaFailed, "place 5", `"Final"`, "division by zero")
}
