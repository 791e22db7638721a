package view_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

// eachMess runs check on clubs crowded into a few days, players and ids, so
// that copies meet, pair and disagree in every way.
func eachMess(t *testing.T, check func(random *rand.Rand, in book.Input) (before, after book.Input)) {
	t.Helper()
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		var in book.Input
		for range 25 {
			in.Nights = append(in.Nights, messyNight(t, random))
		}
		before, after := check(random, in)
		if want, got := everything(t, before), everything(t, after); got != want {
			t.Fatalf("seed %d:\nwant %s\ngot  %s", seed, want, got)
		}
	}
}

func messyNight(t *testing.T, random *rand.Rand) night.Night {
	var order strings.Builder
	for _, player := range random.Perm(5)[:4+random.IntN(2)] {
		fmt.Fprintf(&order, "%c%c", "Aaa"[random.IntN(3)]+byte(player), "    ="[random.IntN(5)])
	}
	n := night.Night{
		Format:   []night.Format{night.Live, night.TDT, night.JSON, night.Table}[random.IntN(4)],
		ID:       fmt.Sprint(random.IntN(3)),
		Start:    time.Date(2025, time.March, 1+random.IntN(3), 1+18*random.IntN(2), 0, 0, 0, time.UTC),
		Finished: random.IntN(6) > 0, Practice: random.IntN(10) == 0,
		Results: nighttest.Results(strings.TrimRight(order.String(), "=")), File: fmt.Sprint(random.IntN(3)),
	}
	if n.Format == night.Table {
		n.ID, n.Label, n.Date, n.Start = "", n.ID, n.DateIn(time.UTC), time.Time{}
	}
	if p := n.Normalize(); p != nil {
		t.Fatal(p)
	}
	return n
}

// everything returns all that a club shows.
func everything(t *testing.T, in book.Input) string {
	b := book.Resolve(in)
	v := view.New(b)
	standings, err := v.Standings(league.Season{})
	if err != nil {
		t.Fatal(err)
	}
	shown := []any{v.ClubIQ(), v.Players(), v.Nights(league.Season{}), standings, b.Problems()}
	for _, p := range b.Players {
		shown = append(shown, v.Profile(p))
	}
	text, err := json.Marshal(shown)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func edited(t *testing.T, in book.Input, edits ...book.Edit) book.Input {
	for _, e := range edits {
		logged, err := book.Resolve(in).Prepare(e)
		if err != nil {
			t.Fatal(err)
		}
		in.Edits = append(slices.Clip(in.Edits), logged)
	}
	return in
}

func TestUploadOrderAndRepeatsDoNotMatter(t *testing.T) {
	eachMess(t, func(random *rand.Rand, in book.Input) (_, _ book.Input) {
		again := slices.Concat(in.Nights, in.Nights[:random.IntN(len(in.Nights))])
		random.Shuffle(len(again), func(i, j int) { again[i], again[j] = again[j], again[i] })
		return in, book.Input{Nights: again}
	})
}

func TestRemoveThenPutBackRestoresEverything(t *testing.T) {
	eachMess(t, func(random *rand.Rand, in book.Input) (_, _ book.Input) {
		history := slices.DeleteFunc(book.Resolve(in).Nights, func(e *book.Entry) bool { return e.Live })
		id := history[random.IntN(len(history))].ID
		removed := edited(t, in, book.Edit{Op: book.Remove, Night: id})
		if book.Resolve(removed).Night(id).Counts {
			t.Fatal("a removed night counts")
		}
		return in, edited(t, removed, book.Edit{Op: book.Restore, Night: id})
	})
}

func TestMergeThenUndoRestoresEverything(t *testing.T) {
	eachMess(t, func(random *rand.Rand, in book.Input) (_, _ book.Input) {
		players := book.Resolve(in).Players
		picked := random.Perm(len(players))
		from, into := players[picked[0]].ID, players[picked[1]].ID
		in = edited(t, in, book.Edit{Op: book.Rename, Player: from, Name: "Renamed"})
		merged := edited(t, in, book.Edit{Op: book.Merge, Player: from, Into: into})
		if got := len(book.Resolve(merged).Players); got != len(players)-1 {
			t.Fatalf("%d players of %d are left", got, len(players))
		}
		return in, edited(t, merged, book.Edit{Op: book.Unmerge, Player: []string{from, into}[random.IntN(2)]})
	})
}
