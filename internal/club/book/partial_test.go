package book_test

import (
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

func of(field int) func(*night.Night) { return func(n *night.Night) { n.Field = field } }

func TestTheTopOfAFieldIsTheSameNightAsAllOfIt(t *testing.T) {
	c := newClub(t, played(night.Table, "", "14", "A B C", of(6)))
	c.shows("14 table A B C")
	c.add(played(night.Grid, "", "14", "A B C D E F"))
	c.shows("14 grid A B C D E F")
	c.warns("")

	c = newClub(t, played(night.Table, "", "14", "A B C", of(7)), played(night.TDT, "x", "14 19:00", "A B C D E F"))
	c.warns(book.PossibleDuplicate)
}

func TestAWallClockIsTheClubsOwn(t *testing.T) {
	report := played(night.Report, "", "15 00:30", "A B C D", func(n *night.Night) { n.Date, n.WallClock = "2025-03-15", true })
	c := newClub(t)
	c.in.Zone = time.FixedZone("east", 2*60*60)
	c.add(report, played(night.Table, "", "14", "A B C D"))
	c.shows("15 td_report A B C D")
	if got := c.Nights[0].Start.Format("02 15:04 MST"); got != "14 22:30 UTC" {
		t.Errorf("it starts at %s", got)
	}
	c.add(played(night.TDT, "x", "14 22:30", "A B C D"))
	c.shows("15 tdt A B C D")
}

func TestAMergeMovesNobodyInAPartialNight(t *testing.T) {
	c := newClub(t, played(night.Table, "", "14", "A B C D", of(20), func(n *night.Night) { n.Results[3].Place = 17 }))
	merged := c.id("C")
	c.edit(book.Edit{Op: book.Merge, Player: merged, Into: c.id("B")})
	if got := c.Nights[0].Results[2]; got.Name != "D" || got.Place != 17 {
		t.Errorf("%s is in place %d, want D in 17", got.Name, got.Place)
	}

	moveD := book.Edit{Op: book.Correct, Night: c.Nights[0].ID, Request: book.Request{Changes: []book.Change{{Player: c.id("D"), Place: 12}}}}
	c.refuses(moveD, book.InvalidEdit)
	c.edit(book.Edit{Op: book.Unmerge, Player: merged})
	c.edit(moveD)
	if got := c.Nights[0].Results[3].Place; got != 12 {
		t.Errorf("D is in place %d, want 12", got)
	}
}
