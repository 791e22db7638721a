package nightfile_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile"
)

const (
	least = `{"id": "n1", "date": "2025-03-14", "results": [{"name": "Ann", "place": 1}]}`
	full  = `{"id": 42, "night": 2, "title": "Spring", "start": "2025-03-14T20:00:00+01:00", "end": "2025-03-14 23:00:00Z",
		"finished": true, "buyin": "22.00", "rake": 2, "prize_pool": 60, "format": "tdt", "file": "x", "venue": "12 Secret Lane",
		"results": [
			{"player": "Bo", "place": "2", "email": "bo@example.org"},
			{"name": "Ann", "place": 1.0, "rebuys": 1, "addons": 2, "knockouts": 0.5, "spent": 44, "rake": 4, "winnings": 60}]}`
)

func TestALiveNightKeepsOnlyWhatItShould(t *testing.T) {
	start := time.Date(2025, time.March, 14, 19, 0, 0, 0, time.UTC)
	want := night.Night{
		Format: night.Live, ID: "42", Label: "2", Title: "Spring", Start: start, End: start.Add(4 * time.Hour), Finished: true,
		BuyIn: new(22.0), Rake: 2, PrizePool: new(60.0),
		Results: []night.Result{
			{Name: "Ann", Place: 1, Rebuys: 1, AddOns: 2, Knockouts: 0.5, Spent: new(44.0), Rake: 4, Winnings: new(60.0)},
			{Name: "Bo", Place: 2},
		},
	}
	got, err := nightfile.ParseLive([]byte(full))
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestOtherSpellingsOfFields(t *testing.T) {
	want := night.Night{
		Format: night.Live, ID: "n1", Date: "2025-03-14", Finished: true, Practice: true, BuyIn: new(20.0), PrizePool: new(80.0),
		Results: []night.Result{{Name: "Ann", Place: 1, AddOns: 1, Winnings: new(80.0)}},
	}
	for _, practice := range []string{"practise", "is_practice", "isPractice"} {
		got, err := nightfile.ParseLive([]byte(`{"id": "n1", "date": "2025-03-14", "` + practice + `": true, "buy_in": 20, "prizePool": 80,
			"results": [{"name": "Ann", "place": 1, "add_ons": 1, "prize": 80}]}`))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Error(practice, err, diff)
		}
	}
}

func TestBadNights(t *testing.T) {
	with := func(from, to string) string { return strings.Replace(least, from, to, 1) }
	tests := []struct {
		text string
		code problem.Code
		says string
	}{
		{`{"id": "n1"}`, night.Invalid, `no "results"`},
		{with(`"place": 1`, `"place": 1.5`), night.Invalid, "a whole number"},
		{with(`"id"`, `"practice": "yes", "id"`), night.Invalid, `"practice" cannot be this JSON string; it takes true or false`},
		{with(`"id"`, `"start": "2025-03-14T19:00:00", "id"`), night.Invalid, "not a time with its zone"},
		{with(`"id"`, `"counts": false, "reason": "removed", "id"`), night.Invalid, `"removed"`},
		{with(`"id"`, `"preview": true, "id"`), night.Invalid, "?preview=true"},
		{with("2025-03-14", "14/03/2025"), night.Invalid, "YYYY-MM-DD"},
		{with("}]", "},]"), problem.Malformed, "not valid"},
		{least[:40], problem.Truncated, "cut off"},
		{strings.Repeat(`{"a":`, 201), problem.TooLarge, "nested deeper than the limit of 200"},
		{`{"results": [` + strings.Repeat("0,", night.MaxNights), problem.TooLarge, "longer than the limit"},
	}
	for _, tt := range tests {
		nighttest.Refused(t, read("night.json", tt.text).Batch, tt.code, tt.says)
		if _, err := nightfile.ParseLive([]byte(tt.text)); nighttest.Code(err) != tt.code || !strings.Contains(err.Error(), tt.says) {
			t.Errorf("posted live: got %v, want %s with %q", err, tt.code, tt.says)
		}
	}
	if _, err := nightfile.ParseLive([]byte(with(`"id": "n1",`, ""))); nighttest.Code(err) != night.Invalid {
		t.Errorf("with no id: got %v", err)
	}
}

func TestListsOfNights(t *testing.T) {
	const three = least + ",\n{},\n" + full
	for _, text := range []string{"[" + three + "]", `{"nights": [` + three + "]}", `{"items": [` + three + "]}", least + "\n{}\n" + full} {
		file := read("nights.json", text)
		if len(file.Nights) != 2 || len(file.Problems) != 1 || file.Problems[0].Line != 2 {
			t.Fatalf("got %+v", file)
		}
		if n := file.Nights[1]; n.Format != night.JSON || n.File != "nights.json" || n.Line != 3 {
			t.Errorf("got a %s night from %s:%d", n.Format, n.File, n.Line)
		}
	}
	nighttest.Refused(t, read("nights.json", "[]").Batch, problem.Empty, "no nights")
}

func TestAListedNightKeepsItsVerdict(t *testing.T) {
	for _, reason := range []problem.Code{night.Practice, night.Continued, night.Unfinished, night.TooFewPlayers} {
		file := read("night.json", `{"counts": false, "reason": "`+string(reason)+`",`+least[1:])
		if got := nighttest.Code(file.Nights[0].Verdict()); got != reason {
			t.Errorf("got %q, want %q", got, reason)
		}
	}
}

// FuzzJSON also resolves what it reads, since an export brings edits that no
// book has checked.
func FuzzJSON(f *testing.F) {
	f.Add(full)
	f.Add("[" + least + "]\n" + least)
	f.Add(string(export(f, editedClub(f, 2))[0]))
	f.Fuzz(func(t *testing.T, text string) {
		if n, err := nightfile.ParseLive([]byte(text)); err == nil {
			nighttest.Sound(t, night.Batch{Nights: []night.Night{n}})
		}
		file := read("night.json", text)
		nighttest.Sound(t, file.Batch)
		b := book.Resolve(book.Input{Nights: file.Nights, Imported: [][]book.Edit{file.Edits}})
		b.Problems()
		b.Suggestions()
		for _, e := range b.Counted() {
			if len(e.Results) < night.MinPlayers || e.Results[0].Place != 1 || night.CheckDate(e.Date) != nil {
				t.Fatalf("this counts: %+v", e)
			}
		}
	})
}
