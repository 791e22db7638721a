package book_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

func TestThePlayerIsShownAsUsuallySpelt(t *testing.T) {
	c := newClub(t, played(table, "", "07", "Ann B C D"), played(table, "", "14", "Ann B C D"), played(table, "", "21", "ANN B C D"))
	if p := c.PlayerNamed("a n n"); len(c.Players) != 4 || p.Name != "Ann" || p.Nights != 3 {
		t.Errorf("got %+v among %d", p, len(c.Players))
	}
}

func TestEveryFormerNameStillMatches(t *testing.T) {
	c := newClub(t, played(table, "", "07", "Bob B C D"))
	id := c.id("Bob")
	c.edit(book.Edit{Op: book.Rename, Player: id, Name: "Rob"})
	c.edit(book.Edit{Op: book.Rename, Player: id, Name: "Robert"})
	c.add(played(table, "", "14", "rob B C D"), played(table, "", "21", "Bob B C D"))
	c.shows("07 table Robert B C D", "14 table Robert B C D", "21 table Robert B C D")
	if p := c.Player(id); p.ID != id || !slices.Equal(p.FormerNames, []string{"Bob", "Rob"}) {
		t.Errorf("got %+v", p)
	}

	c.edit(book.Edit{Op: book.Unmerge, Player: id, Name: "Rob"}) // a new Rob has joined
	c.shows("07 table Robert B C D", "14 table Rob B C D", "21 table Robert B C D")
}

func TestMergesAreUndoneOneByOne(t *testing.T) {
	c := newClub(t, played(table, "", "07", "X B C D"), played(table, "", "14", "Y B C D"), played(table, "", "21", "Z B C D"))
	x, y, z := c.id("X"), c.id("Y"), c.id("Z")
	c.edit(book.Edit{Op: book.Merge, Player: x, Into: y})
	c.edit(book.Edit{Op: book.Merge, Player: y, Into: z})
	c.shows("07 table Z B C D", "14 table Z B C D", "21 table Z B C D")
	if got := c.Player(x).Merged; !slices.Equal(got, []book.Merged{{ID: x, Name: "X"}, {ID: y, Name: "Y"}}) {
		t.Errorf("got %v", got)
	}
	c.edit(book.Edit{Op: book.Unmerge, Player: z})
	c.shows("07 table Y B C D", "14 table Y B C D", "21 table Z B C D")
	c.edit(book.Edit{Op: book.Unmerge, Player: x})
	c.shows("07 table X B C D", "14 table Y B C D", "21 table Z B C D")
}

func TestMergedPlayersWhoMetCountOnce(t *testing.T) {
	c := newClub(t, played(table, "", "07", "A B A2 C D"), played(table, "", "14", "A2 B A C"))
	c.edit(book.Edit{Op: book.Merge, Player: c.id("A2"), Into: c.id("A")})
	c.shows("07 table A B C D", "14 table A B C too_few_players")
	if e := c.Nights[0]; e.Results[3].Place != 4 || len(e.Notes) != 1 {
		t.Errorf("got %+v", e)
	}
}

func TestAMergeJoinsNightsThatATypoKeptApart(t *testing.T) {
	c := newClub(t, played(tdt, "u", "14 19:00", "A B C Dmitri"), played(table, "", "14", "A B C Dimitri"))
	c.edit(book.Edit{Op: book.Merge, Player: c.id("Dimitri"), Into: c.id("Dmitri")})
	c.shows("14 tdt A B C Dmitri")
	c.warns("")
}

func TestSuggestions(t *testing.T) {
	named := func(name string) func(*night.Night) { return func(n *night.Night) { n.Results[0].Name = name } }
	tests := []struct{ x, y, reason string }{
		{"Zoë O'Hara", "Zoe OHara", "accents"},
		{"Berg, Anna", "Anna Berg", "another order"},
		{"Micheal", "Michael", "slip"},
		{"Anna Bergh", "Anna Berg", "slip"},
		{"Anna", "Anna B", "short"},
		{"A Berg", "Anna Berg", "short"},
		{"Anna B", "Anna K", ""},
		{"Tim", "Tom", ""},
		{"Guest 1", "Guest 2", ""},
	}
	for _, tt := range tests {
		got := newClub(t, played(table, "", "07", "_ P Q R", named(tt.x)),
			played(table, "", "14", "_ P Q R", named(tt.y)), played(table, "", "21", "_ P Q R", named(tt.y))).Suggestions()
		right := len(got) == 1 && got[0].Player.Name == tt.x && got[0].Into.Name == tt.y && strings.Contains(got[0].Reason, tt.reason)
		if tt.reason == "" && len(got) > 0 || tt.reason != "" && !right {
			t.Errorf("%s and %s: got %+v, want %q", tt.x, tt.y, got, tt.reason)
		}
	}
	if got := newClub(t, played(table, "", "07", "Micheal Michael Q R")).Suggestions(); len(got) > 0 {
		t.Errorf("two who met are suggested: %+v", got)
	}
}
