package book_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
)

const (
	live  = night.Live
	tdt   = night.TDT
	table = night.Table
)

func TestTwoCopiesOrTwoNights(t *testing.T) {
	save := played(tdt, "u", "14 19:00", "A B C D")
	priced := func(buyIn float64) func(*night.Night) { return func(n *night.Night) { n.BuyIn = &buyIn } }
	tests := []struct {
		name    string
		x, y    night.Night
		want    []string
		warning problem.Code
	}{
		{"a save twice", save, played(tdt, "u", "14 19:00", "A B C D", otherFile), []string{"14 tdt A B C D"}, ""},
		{"an autosave", save, played(tdt, "u", "14 19:00", "A B C D", unfinished, later), []string{"14 tdt A B C D"}, ""},
		{"a later end", save, played(tdt, "u", "14 19:00", "B A C D", later), []string{"14 tdt B A C D"}, book.CopiesDisagree},
		{"edited weeks later", save, played(tdt, "u", "14 19:00", "B A C D", overlong), []string{"14 tdt A B C D"}, book.CopiesDisagree},
		{"an id used again", save, played(tdt, "u", "21 19:00", "A B C D"), []string{"14 tdt A B C D", "21 tdt A B C D"}, ""},
		{"the same order twice a day", save, played(tdt, "v", "14 21:00", "A B C D", otherFile), []string{"14 tdt A B C D", "14 tdt A B C D"}, ""},
		{"a table of it", save, played(table, "", "14", "a b c d"), []string{"14 tdt A B C D"}, ""},
		{"a table that differs", save, played(table, "", "14", "B A C D"), []string{"14 tdt A B C D"}, book.CopiesDisagree},
		{"a table with a typo", save, played(table, "", "14", "A B C E"), []string{"14 table A B C E", "14 tdt A B C D"}, book.PossibleDuplicate},
		{"the next evening", save, played(table, "", "15", "B A C D"), []string{"14 tdt A B C D", "15 table B A C D"}, ""},
		{"live beats history", save, played(live, "x", "14", "B A C D"), []string{"14 live B A C D"}, book.CopiesDisagree},
		{"live practice", save, played(live, "x", "14", "A B C D", practice), []string{"14 live A B C D practice"}, book.CopiesDisagree},
		{"a late start", played(tdt, "u", "15 00:30", "A B C D"), played(table, "", "14", "A B C D"), []string{"15 tdt A B C D"}, ""},
		{
			"a table finishes a save", played(tdt, "u", "14 19:00", "A B C D", unfinished), played(table, "", "14", "B A C D"),
			[]string{"14 table B A C D"}, "",
		},
		{
			"a day that went on", played(live, "x", "14", "A B C D", unfinished), played(live, "x", "14", "A B C D", continued),
			[]string{"14 live A B C D continued"}, "",
		},
		{
			"another buy-in", played(table, "", "14", "A B C D", priced(20)), played(table, "", "14", "A B C D", priced(25)),
			[]string{"14 table A B C D"}, book.CopiesDisagree,
		},
		{
			"labels in natural order", played(table, "Game 10", "14", "A B C D"), played(table, "game 9", "14", "D C B A"),
			[]string{"14 table D C B A", "14 table A B C D"}, "",
		},
		{
			"a table again with labels", played(table, "", "14", "A B C D"), played(table, "1", "14", "A B C D", otherFile),
			[]string{"14 table A B C D", "14 table A B C D"}, book.PossibleDuplicate,
		},
		{
			"a new version of the file with labels", played(table, "", "14", "A B C D"), played(table, "1", "14", "A B C D"),
			[]string{"14 table A B C D", "14 table A B C D"}, book.PossibleDuplicate,
		},
		{
			"the same order twice in a file", played(table, "1", "14", "A B C D", repeated), played(table, "2", "14", "A B C D", repeated),
			[]string{"14 table A B C D", "14 table A B C D"}, "",
		},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			for _, c := range []*club{newClub(t, tt.x, tt.y), newClub(t, tt.y, tt.x, tt.y)} {
				c.shows(tt.want...)
				c.warns(tt.warning)
			}
		})
	}
}

func TestNightsOfOneDayPairOneToOne(t *testing.T) {
	c := newClub(t,
		played(tdt, "u", "14 12:00", "A B C D"), played(tdt, "v", "14 17:00", "D C B A"),
		played(table, "1", "14", "D C B A"), played(table, "2", "14", "A B C D"), played(table, "3", "14", "B A D C"))
	c.shows("14 table B A D C", "14 tdt A B C D", "14 tdt D C B A")
	c.warns("")
}

func TestAGapInThePlacesIsReportedUntilItIsFilled(t *testing.T) {
	c := newClub(t, played(table, "", "14", "A B C E", func(n *night.Night) { n.Results[3].Place = 5 }))
	c.warns(book.PlacesMissing)
	c.add(played(table, "", "14", "A B C D E"))
	c.shows("14 table A B C D E")
	c.warns(book.CopiesDisagree)
}

func TestTwoSheetsOfOneDateAreToldApart(t *testing.T) {
	message := newClub(t, played(table, "", "14", "A B C D E"), played(table, "", "14", "F G H I")).Problems()[0].Message
	for _, says := range []string{`("A" first of 5) is used`, `("F" first of 4)`, "night column"} {
		if !strings.Contains(message, says) {
			t.Errorf("%q lacks %q", message, says)
		}
	}
}

func TestADateInTheFutureIsReportedUntilItIsCorrected(t *testing.T) {
	c := &club{t: t, in: book.Input{Now: time.Date(2025, time.March, 14, 23, 0, 0, 0, time.UTC)}}
	c.add(played(table, "", "15", "A B C D")) // it is today further east
	c.warns("")
	c.add(played(table, "", "21", "D C B A"))
	c.warns(book.FutureDate)
	c.edit(book.Edit{Op: book.Correct, Night: c.Nights[1].ID, Date: "2025-03-12"})
	c.warns("")
}

func TestTheDateIsTheClubs(t *testing.T) {
	c := &club{t: t, in: book.Input{Zone: time.FixedZone("Pacific", -8*60*60)}}
	c.add(played(tdt, "u", "15 03:00", "A B C D"))
	c.shows("14 tdt A B C D")
}

// Stored edits name these ids, so they must never change.
func TestIDsAreStable(t *testing.T) {
	c := newClub(t, played(tdt, "u", "14 19:00", "A B C D"), played(table, "1", "15", "E F G H"),
		played(live, "week-3", "16", "I J K L"), played(live, "../4", "17", "M N O P"))
	got := []string{c.id("A"), c.Nights[0].Copies[0].ID}
	for _, e := range c.Nights {
		got = append(got, e.ID)
	}
	want := []string{"p_zklycewkdo64v6wc", "c_4khekvslb7wdn4yb", "n_hlvkayzji2mydhyg", "n_g7st7uxgfq3e3txd", "week-3", "n_yzanqtvjyv7tahxc"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if c.Night("../4") != c.Nights[3] {
		t.Error("a live night does not answer to the id it was posted with")
	}
}

func TestCheckLive(t *testing.T) {
	posted := func(changes ...func(*night.Night)) night.Night { return played(live, "x", "14", "A B C D", changes...) }
	tests := []struct {
		name        string
		first, then night.Night
		want        problem.Code
	}{
		{"again", posted(), posted(), ""},
		{"practice again", posted(practice, unfinished), posted(practice), ""},
		{"a day goes on", posted(unfinished), posted(continued), ""},
		{"practice after the start", posted(unfinished), posted(practice), book.LiveNight},
		{"continued after the end", posted(), posted(continued), book.LiveNight},
	}
	for _, tt := range tests {
		if got := nighttest.Code(newClub(t, tt.first).CheckLive(&tt.then)); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestTally(t *testing.T) {
	earlier := []night.Night{played(tdt, "u", "07 19:00", "A B C D"), played(tdt, "v", "14 19:00", "A B C D", unfinished)}
	file := night.Refuse(problem.New(problem.Malformed, "a bad row").At("table", 9))
	file.Nights = []night.Night{played(table, "", "07", "A B C D"), played(table, "", "14", "A B C D"), played(table, "", "21", "A B C")}
	tally := newClub(t, slices.Concat(earlier, file.Nights)...).Tally(earlier)
	for _, want := range [][3]int{{1, 1, 2}, {0, 2, 2}} {
		got := tally.Add(file)
		if [3]int{got.Added, got.Duplicate, got.Skipped} != want || len(got.Problems) != 2 {
			t.Fatalf("got %+v, want %v", got, want)
		}
		if says := "The night of 2025-03-21 does not count: a night needs 4 players and this one has 3."; got.Problems[1].Message != says {
			t.Errorf("got %q", got.Problems[1].Message)
		}
	}
}
