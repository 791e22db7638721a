package league_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league"
)

func named(name string) league.Season {
	return league.Season{Scoring: league.Scoring{Formula: name}}
}

func custom(expression string) league.Season {
	return league.Season{Scoring: league.Scoring{Expression: expression}}
}

var linear = league.Scoring{Formula: "linear"}

// night makes the night "n<day>" of 2026 from a finishing order such as
// "Ann Bob=Cy Di", with no money recorded. A player's id is the name in lower case.
func night(day int, order string) league.Tournament {
	n := league.Tournament{ID: fmt.Sprint("n", day), Date: time.Date(2026, 1, day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)}
	for tie := range strings.FieldsSeq(order) {
		place := len(n.Results) + 1
		for name := range strings.SplitSeq(tie, "=") {
			n.Results = append(n.Results, league.Result{PlayerID: strings.ToLower(name), Name: name, Place: place})
		}
	}
	return n
}

// nights makes one night for each order, from the first of January.
func nights(orders ...string) []league.Tournament {
	var list []league.Tournament
	for i, order := range orders {
		list = append(list, night(i+1, order))
	}
	return list
}

// freezeout makes a night on which everyone paid one buy-in and the winner took all.
func freezeout(players int, buyIn float64) league.Tournament {
	n := league.Tournament{ID: "n1", Date: "2026-01-01", BuyIn: &buyIn, Pool: new(buyIn * float64(players))}
	for i := range players {
		id := fmt.Sprint("p", i+1)
		n.Results = append(n.Results, league.Result{PlayerID: id, Name: id, Place: i + 1, Spent: &buyIn})
	}
	n.Results[0].Winnings = n.Pool
	return n
}

func score(t *testing.T, s league.Season, n league.Tournament) (points []float64, notes []league.NoteCode) {
	t.Helper()
	scored, err := s.Score(n)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range scored.Results {
		points = append(points, r.Points)
	}
	return points, codes(scored.Notes)
}

func pointsAt(t *testing.T, s league.Season, n league.Tournament, place int) float64 {
	t.Helper()
	points, _ := score(t, s, n)
	return points[place-1]
}

func codes(notes []league.ScoringNote) (list []league.NoteCode) {
	for _, note := range notes {
		list = append(list, note.Code)
	}
	return list
}

func standings(t *testing.T, s league.Season, list []league.Tournament) league.Standings {
	t.Helper()
	table, err := s.Standings(list)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// summary writes a table as "1 Ann 7, 2 Bob 5, - Cy 9".
func summary(s league.Standings) string {
	var rows []string
	for _, r := range s.Rows {
		rows = append(rows, fmt.Sprintf("%s %s %g", orDash(r.Rank), r.Name, r.Points))
	}
	return strings.Join(rows, ", ")
}

func orDash[T any](value *T) string {
	if value == nil {
		return "-"
	}
	return fmt.Sprint(*value)
}

func equal(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 2e-6)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func near(a, b float64) bool { return math.Abs(a-b) < 2e-6 }

func wantError(t *testing.T, err error, code string, words ...string) refusal.Error {
	t.Helper()
	e, ok := errors.AsType[*refusal.Error](err)
	if !ok || e.Code != code {
		t.Fatalf("error %#v, want code %s", err, code)
	}
	for _, word := range words {
		if !strings.Contains(e.Message, word) {
			t.Errorf("message %q lacks %q", e.Message, word)
		}
	}
	return *e
}
