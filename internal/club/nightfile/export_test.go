package nightfile_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile"
)

var rounders = nightfile.Club{Name: clubsample.Name, Timezone: "UTC", Settings: json.RawMessage(`{"seasons":[]}`)}

// editedClub has nights of every format, and edits of every kind.
func editedClub(t testing.TB, nights int) *book.Book {
	t.Helper()
	in := book.Input{Nights: clubsample.Nights(clubsample.Options{Count: nights})}
	start := time.Date(2023, time.May, 4, 19, 0, 0, 0, time.UTC)
	in.Nights = append(in.Nights,
		night.Night{Format: night.Live, ID: "final", Start: start, Finished: true, Results: nighttest.Results("Ann Bo Cy Di")},
		night.Night{Format: night.TDT, ID: "u1", Start: start, Finished: true, Results: nighttest.Results("Bo Ann Cy Di"), File: "a.tdt"},
		night.Night{Format: night.TDT, ID: "u2", Results: []night.Result{}, File: "unstarted.tdt"},
		night.Night{Format: night.JSON, Date: "2023-05-11", Practice: true, Finished: true, Results: nighttest.Results("Anne Bo=Cy Di")},
	)
	b := book.Resolve(in)
	first, second := b.Find(&in.Nights[0]).ID, b.Find(&in.Nights[1]).ID
	for _, e := range []book.Edit{
		{Op: book.Remove, Night: first},
		{Op: book.Remove, Night: second},
		{Op: book.Restore, Night: second},
		{Op: book.Correct, Night: second, Date: "2024-01-12", Results: nighttest.Results("Di Cy Bo Ann"), BuyIn: new(5.5)},
		{Op: book.Pick, Night: "final", Copy: b.Night("final").Copies[1].ID},
		{Op: book.Rename, Player: b.PlayerNamed("Bo").ID, Name: "Bo <Ek>"},
		{Op: book.Merge, Player: b.PlayerNamed("Anne").ID, Into: b.PlayerNamed("Ann").ID},
	} {
		logged, err := b.Prepare(e)
		if err != nil {
			t.Fatal(err)
		}
		in.Edits = append(in.Edits, logged)
		b = book.Resolve(in)
	}
	return b
}

func export(t testing.TB, b *book.Book) [][]byte {
	t.Helper()
	parts, err := nightfile.Export(rounders, b)
	if err != nil {
		t.Fatal(err)
	}
	return parts
}

func moved(t *testing.T, parts [][]byte) *book.Book {
	t.Helper()
	var in book.Input
	for _, part := range parts {
		file := nightfile.Read("export.json", part, nightfile.Options{})
		if diff := cmp.Diff(&rounders, file.Club); diff != "" || file.Skipped > 0 {
			t.Fatal(diff, file.Problems)
		}
		in.Nights, in.Imported = append(in.Nights, file.Nights...), append(in.Imported, file.Edits)
	}
	return book.Resolve(in)
}

func sameClub(t *testing.T, want, got *book.Book) {
	t.Helper()
	shown := cmpopts.IgnoreUnexported(book.Book{}, book.Index{}, book.Entry{}, book.Copy{}, book.Player{})
	if diff := cmp.Diff(want, got, shown) + cmp.Diff(want.Edits(), got.Edits()); diff != "" {
		t.Error(diff)
	}
}

func TestAnExportMovesTheWholeClub(t *testing.T) {
	b := editedClub(t, 30)
	parts := export(t, b)
	there := moved(t, slices.Concat(parts, parts))
	sameClub(t, b, there)
	if diff := cmp.Diff(parts, export(t, there)); diff != "" {
		t.Errorf("exported again: %s", diff)
	}
}

func TestALargeExportComesInParts(t *testing.T) {
	const room = 8000
	b := editedClub(t, 30)
	parts, err := nightfile.ExportInParts(rounders, b, room)
	if err != nil || len(parts) < 3 || slices.ContainsFunc(parts, func(part []byte) bool { return len(part) > room }) {
		t.Fatalf("got %d parts, %v", len(parts), err)
	}
	slices.Reverse(parts)
	sameClub(t, b, moved(t, parts))
}

func TestAnEmptyClubMovesToo(t *testing.T) {
	empty := book.Resolve(book.Input{})
	sameClub(t, empty, moved(t, export(t, empty)))
}

func TestAnExportIsNeverHalfRead(t *testing.T) {
	text := string(export(t, editedClub(t, 2))[0])
	with := func(from, to string) night.Batch {
		return read("export.json", strings.Replace(text, from, to, 1)).Batch
	}
	nighttest.Refused(t, with(`"pokeriq_export":1`, `"pokeriq_export":2`), nightfile.UnsupportedFormat, "version 2")
	nighttest.Refused(t, with(`"op":"merge"`, `"op":"blend"`), book.InvalidEdit, "Edit 7")
	nighttest.Refused(t, with(`"op":"merge"`, `"op":7`), book.InvalidEdit, "Edit 7")
	nighttest.Refused(t, with(`"edits":[`, `"edits":[`+strings.Repeat("{},", book.MaxEdits)), problem.TooLarge, "edits")
	nighttest.Refused(t, with("\n]}", ""), problem.Truncated, "cut off")
}
