package sample

import (
	"strconv"
	"sync"
	"time"
	_ "time/tzdata" // PokerStars prints Eastern Time, and Lambda's image has no zone database

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// These append one piece of a line each, and chain.

func (t *table) text(s string) *table {
	t.out = append(t.out, s...)
	return t
}

func (t *table) number(n int) *table {
	t.out = strconv.AppendInt(t.out, int64(n), 10)
	return t
}

// digits writes the last two or three digits of n, with leading zeros.
func (t *table) digits(n, count int) *table {
	all := [3]byte{'0' + byte(n/100%10), '0' + byte(n/10%10), '0' + byte(n%10)}
	t.out = append(t.out, all[len(all)-count:]...)
	return t
}

func (t *table) money(n int) *table {
	switch {
	case t.Tournament && !t.stars && n >= 1000:
		return t.money(n/1000).text(",").digits(n, 3)
	case t.Tournament:
		return t.number(n)
	case n%100 == 0:
		return t.text("$").number(n / 100)
	case n%10 == 0 && !t.stars:
		return t.text("$").number(n / 100).text(".").number(n / 10 % 10)
	}
	return t.text("$").number(n/100).text(".").digits(n, 2)
}

func (t *table) name(i int) *table {
	name := t.seats[i].name
	switch {
	case i == t.hero:
		return t.text("Hero")
	case t.stars:
		return t.text(nicknames[name>>16%uint32(len(nicknames))]).number(int(name & 0x3ff))
	}
	t.out = strconv.AppendUint(t.out, uint64(name), 16)
	return t
}

var nicknames = [...]string{"otter", "RiverRat", "mx_kite", "Halcyon", "blue fern", "TinCup", "quokka", "Nordlys"}

func (t *table) cards(cards []poker.Card) *table {
	before := byte('[')
	for _, c := range cards {
		t.out = append(t.out, before, poker.RankLetters[c.Rank()], poker.SuitLetters[c.Suit()])
		before = ' '
	}
	return t.text("]")
}

func (t *table) clock(at time.Time) *table {
	year, month, day := at.Date()
	hour, minute, second := at.Clock()
	t.number(year).text("/").digits(int(month), 2).text("/").digits(day, 2)
	return t.text(" ").digits(hour, 2).text(":").digits(minute, 2).text(":").digits(second, 2)
}

var easternTime = sync.OnceValue(func() *time.Location {
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		panic(err) // the database is linked in
	}
	return zone
})

// id writes a digit for the kind of id, the seed, and then n at a fixed width.
func (t *table) id(kind string, n int) *table {
	t.out = strconv.AppendUint(append(t.out, kind...), t.Seed, 10)
	return t.digits(n/1_000_000, 3).digits(n/1000, 3).digits(n, 3)
}

func (t *table) endWager(i int) {
	if t.seats[i].stack == 0 {
		t.text(" and is all-in")
	}
	t.text("\n")
}

func (t *table) handName(v value) *table {
	names := [...]struct{ before, after string }{
		highCard: {"high card ", ""}, onePair: {"a pair of ", "s"}, twoPair: {"two pair, ", "s up"},
		trips: {"three of a kind, ", "s"}, straight: {"a straight, ", " high"}, flush: {"a flush, ", " high"},
		fullHouse: {"a full house, ", "s full"}, quads: {"four of a kind, ", "s"}, straightFlush: {"a straight flush, ", " high"},
	}[v.category()]
	rank := [...]string{"Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace"}[v.lead()]
	if rank == "Six" && names.after != "" && names.after[0] == 's' {
		rank = "Sixe"
	}
	return t.text(names.before).text(rank).text(names.after)
}
