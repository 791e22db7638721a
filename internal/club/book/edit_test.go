package book_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
)

func TestARemovedNightStaysRemoved(t *testing.T) {
	c := newClub(t, played(table, "", "14", "A B C D"))
	id := c.Nights[0].ID
	c.edit(book.Edit{Op: book.Remove, Night: id})
	c.add(played(table, "", "14", "A B C D", otherFile), played(tdt, "u", "14 19:00", "A B C D"))
	c.shows("14 tdt A B C D removed")
	if problems := c.Problems(); len(problems) > 0 {
		t.Errorf("a removal is reported: %v", problems)
	}
	c.edit(book.Edit{Op: book.Restore, Night: id})
	c.shows("14 tdt A B C D")
}

func TestAnEditOutlivesTheUploadThatNamedTheNight(t *testing.T) {
	c := newClub(t, played(tdt, "u", "14 19:00", "A B C D"), played(table, "", "14", "A B C D"))
	c.edit(book.Edit{Op: book.Remove, Night: c.Nights[0].ID})
	c.in.Nights = c.in.Nights[1:]
	c.add()
	c.shows("14 table A B C D removed")
}

func TestCorrectingTheOrderMovesOnlyThePrizes(t *testing.T) {
	c := newClub(t, played(live, "x", "14", "A B C D", func(n *night.Night) {
		for i, prize := range []float64{70, 30, 0, 0} {
			n.Results[i].Spent, n.Results[i].Winnings = new(20.0), &prize
		}
		n.Results[0].Rebuys, n.Results[0].Spent = 1, new(40.0)
	}))
	c.edit(book.Edit{Op: book.Correct, Night: "x", Results: nighttest.Results("B=C A D")})
	var got []night.Result
	for _, r := range c.Nights[0].Results {
		got = append(got, r.Result)
	}
	want := []night.Result{
		{Name: "B", Place: 1, Spent: new(20.0), Winnings: new(50.0)},
		{Name: "C", Place: 1, Spent: new(20.0), Winnings: new(50.0)},
		{Name: "A", Place: 3, Spent: new(40.0), Winnings: new(0.0), Rebuys: 1},
		{Name: "D", Place: 4, Spent: new(20.0), Winnings: new(0.0)},
	}
	if diff := cmp.Diff(want, got); diff != "" || !c.Nights[0].Corrected {
		t.Error(diff, c.Nights[0].Corrected)
	}
	c.edit(book.Edit{Op: book.Revert, Night: "x"})
	c.shows("14 live A B C D")
}

func TestCorrectingANameKeepsThePlayersSpend(t *testing.T) {
	for order, want := range map[string][]float64{"A X C D": {10, 20, 30, 40}, "X A C D": {20, 10, 30, 40}, "A X Y D": {10, 20, 30, 40}} {
		c := newClub(t, played(live, "x", "14", "A B C D", func(n *night.Night) {
			for i := range n.Results {
				n.Results[i].Spent = new(10 * float64(i+1))
			}
		}))
		c.edit(book.Edit{Op: book.Correct, Night: "x", Results: nighttest.Results(order)})
		var got []float64
		for _, r := range c.Nights[0].Results {
			got = append(got, r.NetSpent())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", order, got, want)
		}
	}
}

func TestACorrectionRescuesANight(t *testing.T) {
	for _, fault := range []func(*night.Night){unfinished, overlong} {
		c := newClub(t, played(tdt, "u", "14 19:00", "A B C D", fault))
		c.edit(book.Edit{Op: book.Correct, Night: c.Nights[0].ID, Results: nighttest.Results("B A C D")})
		c.shows("14 tdt B A C D")
	}
}

func TestACorrectedDateReordersAndPairs(t *testing.T) {
	c := newClub(t, played(tdt, "u", "28 19:00", "A B C D"), played(table, "", "14", "D C B A"))
	c.edit(book.Edit{Op: book.Correct, Night: c.Nights[1].ID, Date: "2025-03-07"})
	c.add(played(table, "", "07", "A B C D"))
	c.shows("07 tdt A B C D", "14 table D C B A")
}

func TestPickingACopySettlesADispute(t *testing.T) {
	c := newClub(t, played(tdt, "u", "14 19:00", "A B C D"), played(table, "", "14", "B A C D"))
	c.edit(book.Edit{Op: book.Pick, Night: c.Nights[0].ID, Copy: c.Nights[0].Copies[1].ID})
	c.shows("14 table B A C D")
	c.warns("")
}

func TestEditsThatAreRefused(t *testing.T) {
	c := newClub(t, played(live, "x", "14", "A B C D"), played(live, "x", "14", "A B C D", unfinished), played(table, "", "21", "E B C D"))
	c.edit(book.Edit{Op: book.Merge, Player: c.id("E"), Into: c.id("A")})
	c.refuses(book.Edit{Op: "shred", Night: "x"}, book.InvalidEdit)
	c.refuses(book.Edit{Op: book.Remove, Night: "y"}, book.NotFound)
	c.refuses(book.Edit{Op: book.Remove, Night: "x"}, book.LiveNight)
	c.refuses(book.Edit{Op: book.Pick, Night: "x", Copy: c.Nights[0].Copies[1].ID}, book.LiveNight)
	c.refuses(book.Edit{Op: book.Pick, Night: "x", Copy: "c"}, book.CopyNotFound)
	c.refuses(book.Edit{Op: book.Correct, Night: "x"}, book.InvalidEdit)
	c.refuses(book.Edit{Op: book.Correct, Night: "x", Date: "14 March"}, night.Invalid)
	c.refuses(book.Edit{Op: book.Correct, Night: "x", Results: nighttest.Results("A B C E")}, night.DuplicatePlayer)
	c.refuses(book.Edit{Op: book.Rename, Player: "p", Name: "Z"}, book.NotFound)
	c.refuses(book.Edit{Op: book.Rename, Player: c.id("B"), Name: " "}, night.Invalid)
	c.refuses(book.Edit{Op: book.Rename, Player: c.id("B"), Name: "e"}, book.NameTaken)
	c.refuses(book.Edit{Op: book.Merge, Player: c.id("A"), Into: c.id("E")}, book.SamePlayer)
	c.refuses(book.Edit{Op: book.Unmerge, Player: c.id("B")}, book.NotMerged)
	c.refuses(book.Edit{Op: book.Unmerge, Player: c.id("B"), Name: "E"}, book.NotMerged)

	c.in.Edits = slices.Repeat(c.in.Edits, book.MaxEdits)
	c.add()
	c.refuses(book.Edit{Op: book.Revert, Night: "x"}, "too_large")
}

func TestAnImportedLogDoesNotUndoLaterEdits(t *testing.T) {
	c := newClub(t, played(table, "", "14", "A B C D"))
	c.edit(book.Edit{Op: book.Remove, Night: c.Nights[0].ID})
	older := c.Edits()
	c.edit(book.Edit{Op: book.Restore, Night: c.Nights[0].ID})
	newer := c.Edits()
	for _, in := range []book.Input{
		{Edits: newer, Imported: [][]book.Edit{older}},
		{Imported: [][]book.Edit{older, newer}},
		{Imported: [][]book.Edit{newer, older}},
	} {
		there := &club{t: t, in: in}
		there.add(c.in.Nights...)
		there.shows("14 table A B C D")
	}
}
