package view_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

func by(expression string) league.Season {
	return league.Season{Scoring: league.Scoring{Expression: expression}}
}

func oneNight(order string) night.Night {
	return night.Night{Format: night.Live, ID: "x", Date: "2025-03-14", Finished: true, Results: nighttest.Results(order)}
}

func resolve(nights ...night.Night) *book.Book { return book.Resolve(book.Input{Nights: nights}) }

func holds(t *testing.T, value any, parts ...string) {
	t.Helper()
	text, err := json.Marshal(value)
	for _, part := range parts {
		if err != nil || !strings.Contains(string(text), part) {
			t.Errorf("%s lacks %s (%v)", text, part, err)
		}
	}
}

func TestFormulasSeeMoneyWithoutRake(t *testing.T) {
	n := oneNight("A=B C D")
	n.BuyIn, n.Rake = new(22.0), 2
	n.Results[0].Spent, n.Results[0].Rake = new(44.0), 4
	got := view.New(resolve(n)).Nights(by("pool * 10000 + spent * 100 + buyin"))[0]
	holds(t, got, `"source":"live"`, `"reason":null`, `"buyin":22,"rake":2,"prize_pool":100`, `"winner":"A \u0026 B"`,
		`"spent":44,"rake":4,"winnings":null,"knockouts":0,"points":1004020`, `"points":1002020`, "scored as having paid one buy-in")
}

func TestANightThatDoesNotCountHasNoPoints(t *testing.T) {
	n := oneNight("A B C D")
	n.Finished, n.Results[0].Place, n.Results[1].Place = false, 0, 0
	b := resolve(n)
	holds(t, view.NightOf(b, b.Nights[0], league.Season{}),
		`"start":null`, `"file":null`, `"counts":false,"reason":"unfinished"`, `"winner":null`, `"place":null`, `"points":null`)
	shown := view.New(b)
	holds(t, shown.ClubIQ(), `"value":null`, `"trend":[]`)
	holds(t, shown.Profile(b.Players[0]), `"nights":0,"feltiq":null,"plus_minus":null`, `"last_played":null`, `"history":[]`)
	holds(t, []any{shown.Players(), shown.Duplicates()}, "[[],[]]")
}

func TestAFormulaThatFailsLeavesTheHistory(t *testing.T) {
	shown := view.New(resolve(oneNight("A B C D")))
	holds(t, shown.Nights(by("pool / buyin")), `"points":null`, "There are no points: ")
	if _, err := shown.Standings(by("pool / buyin")); err == nil {
		t.Error("there are standings")
	}
}

func TestDisagreeingCopiesShowTheirResults(t *testing.T) {
	holds(t, view.New(resolve(oneNight("A B C D"), oneNight("B A C D"))).Nights(league.Season{}),
		`"disputed":true`, `"results":[{"name":"A","place":1`, `"results":[{"name":"B","place":1`)
}

func TestASeasonFollowsMergesAndNewerCopies(t *testing.T) {
	inTable := oneNight("A B C D2")
	inTable.Format, inTable.ID = night.Table, ""
	in := book.Input{Nights: []night.Night{inTable, oneNight("A B C D")}}
	b := book.Resolve(in)
	season := by("place")
	season.DoubleNights = []string{b.Find(&inTable).ID}
	season.Adjustments = []league.Adjustment{{PlayerID: b.PlayerNamed("D2").ID, Points: 100, Reason: "Dealt all night"}}
	in.Edits = []book.Edit{{Op: book.Merge, Player: b.PlayerNamed("D2").ID, Into: b.PlayerNamed("D").ID}}
	standings, err := view.New(book.Resolve(in)).Standings(season)
	if err != nil || standings.Rows[0].Name != "D" || standings.Rows[0].Points != 108 {
		t.Errorf("got %+v, %v", standings.Rows, err)
	}
}

func TestAProfileEndsAtThePlayersRating(t *testing.T) {
	b := resolve(clubsample.Nights(clubsample.Options{})...)
	shown := view.New(b)
	for _, rated := range shown.Players() {
		history := shown.Profile(b.Player(rated.ID)).History
		last := history[len(history)-1]
		if len(history) != rated.Nights || last.Date != *rated.LastPlayed || rated.Value != nil && *last.Value != *rated.Value {
			t.Errorf("%+v ends at %+v", rated, last)
		}
	}
}

// BenchmarkReplay is what an edit costs a club of 5,000 nights of 50 players:
// its history and players resolved again, and every night rated.
func BenchmarkReplay(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	nights := make([]night.Night, 5000)
	for i := range nights {
		nights[i] = night.Night{Format: night.Table, Date: time.Date(2010, 1, i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly), Finished: true}
		for place, player := range random.Perm(500)[:50] {
			nights[i].Results = append(nights[i].Results, night.Result{Name: fmt.Sprint("Player ", player), Place: place + 1})
		}
	}
	for b.Loop() {
		if got := view.New(resolve(nights...)).ClubIQ().Nights; got != len(nights) {
			b.Fatalf("%d nights count", got)
		}
	}
}
