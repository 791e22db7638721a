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
