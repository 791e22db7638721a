package book_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
)

func withKnockouts(n *night.Night) {
	n.KnockedOut = []night.Knockout{{Player: "di", By: "Cy"}, {Player: "Cy", By: "Bo"}, {Player: "Bo", By: "Ann"}}
}

func (c *club) hasKnockouts(want string) {
	c.t.Helper()
	var got []string
	e := c.Nights[0]
	for _, k := range e.Knockouts {
		got = append(got, e.Results[k.By].Name+">"+e.Results[k.Player].Name)
	}
	slices.Sort(got)
	if strings.Join(got, " ") != want {
		c.t.Errorf("got the knockouts %q, want %q", got, want)
	}
}

func TestKnockoutsFollowEdits(t *testing.T) {
	c := newClub(t, played(night.TDT, "u", "14 19:00", "Ann Bo Cy Di Eve", withKnockouts))
	correct := func(order string) {
		c.edit(book.Edit{Op: book.Correct, Night: c.Nights[0].ID, Results: nighttest.Results(order)})
	}
	c.hasKnockouts("Ann>Bo Bo>Cy Cy>Di")
	c.edit(book.Edit{Op: book.Rename, Player: c.id("Ann"), Name: "Anna"})
	c.hasKnockouts("Anna>Bo Bo>Cy Cy>Di")

	di := c.id("Di")
	c.edit(book.Edit{Op: book.Merge, Player: di, Into: c.id("Cy")})
	c.hasKnockouts("Anna>Bo Bo>Cy")
	c.edit(book.Edit{Op: book.Unmerge, Player: di})

	correct("Anna Cy Rob Di Eve")
	c.hasKnockouts("Anna>Rob Cy>Di Rob>Cy")
	c.edit(book.Edit{Op: book.Revert, Night: c.Nights[0].ID})
	correct("Anna Bo Cy Eve")
	c.hasKnockouts("Anna>Bo Bo>Cy")
}

func TestAnyCopyGivesANightItsKnockouts(t *testing.T) {
	save := played(night.TDT, "u", "14 19:00", "Ann Bo Cy Di", withKnockouts, otherFile)
	for _, bare := range []night.Night{played(night.Live, "g", "14", "Ann Bo Cy Di"), played(night.TDT, "u", "14 19:00", "Ann Bo Cy Di")} {
		newClub(t, bare, save).hasKnockouts("Ann>Bo Bo>Cy Cy>Di")
		newClub(t, save, bare).hasKnockouts("Ann>Bo Bo>Cy Cy>Di")
	}
}
