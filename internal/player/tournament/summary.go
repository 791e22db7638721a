// Package tournament turns what sites' summaries say into a player's results:
// each tournament once, and the totals of each currency.
package tournament

import (
	"bytes"
	"cmp"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Key identifies a tournament. Each day of a longer event has its own.
type Key struct {
	Site   poker.Site
	Number uint64
}

// Compare orders keys by site, and then by number.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Site, other.Site), cmp.Compare(k.Number, other.Number))
}

// A Summary is what one text says of the hero's part in a tournament.
type Summary struct {
	Key

	// Entry tells apart the summaries that a site writes each time the hero is
	// knocked out. It is empty in one that was written afterwards.
	Entry string
	// OneEntry says that the amounts are of that entry alone, not of all so far.
	OneEntry bool

	Name    string
	Start   time.Time // zero if not given
	Players int
	Place   int // 0 if it was not settled yet

	Currency poker.Currency // zero for play money, and if no amount names one
	Play     bool

	Entries, Rebuys, AddOns int

	BuyIn poker.Money // of one entry, with its bounty and fee
	Extra poker.Money // paid for rebuys and add-ons

	Prize, Bounties, Tickets poker.Money

	OtherPrize      string // one that has no value in Currency
	BountiesUnknown bool   // there were bounties to win, and the text leaves them out
}

func (s *Summary) won() poker.Money { return s.Prize + s.Bounties + s.Tickets }

// compare puts first the summary that tells more. Money and entries only grow
// while a tournament runs, so that is the later one.
func compare(a, b *Summary) int {
	if order := cmp.Or(
		cmp.Compare(b.won(), a.won()), cmp.Compare(b.Entries, a.Entries), cmp.Compare(b.Extra, a.Extra),
		cmp.Compare(len(b.OtherPrize), len(a.OtherPrize)), cmp.Compare(min(b.Place, 1), min(a.Place, 1)),
		cmp.Compare(b.Players, a.Players), cmp.Compare(len(b.Name), len(a.Name)),
	); order != 0 {
		return order
	}
	return bytes.Compare(a.Append(nil), b.Append(nil))
}

// Append appends the stored form of s.
func (s *Summary) Append(b []byte) []byte {
	b = wire.AppendUint(append(b, byte(s.Site)), s.Number)
	b = append(wire.AppendFlags(b, s.OneEntry, s.Play, s.BountiesUnknown), s.Currency[:]...)
	b = wire.AppendInt(b, s.Start.Unix())
	for _, text := range s.texts() {
		b = wire.AppendString(b, *text)
	}
	for _, count := range s.counts() {
		b = wire.AppendInt(b, int64(*count))
	}
	for _, amount := range s.amounts() {
		b = wire.AppendInt(b, int64(*amount))
	}
	return b
}

// Read is the reverse of Append.
func (s *Summary) Read(r *wire.Reader) {
	s.Site, s.Number = poker.Site(r.Byte()), r.Uint()
	r.Flags(&s.OneEntry, &s.Play, &s.BountiesUnknown)
	s.Currency = poker.Currency{r.Byte(), r.Byte(), r.Byte(), r.Byte()}
	s.Start = time.Unix(r.Int(), 0).UTC()
	for _, text := range s.texts() {
		*text = r.Text()
	}
	for _, count := range s.counts() {
		*count = int(r.Int())
	}
	for _, amount := range s.amounts() {
		*amount = poker.Money(r.Int())
	}
	if !s.Site.Valid() {
		r.Fail()
	}
}

func (s *Summary) texts() [3]*string { return [...]*string{&s.Entry, &s.Name, &s.OtherPrize} }

func (s *Summary) counts() [5]*int {
	return [...]*int{&s.Players, &s.Place, &s.Entries, &s.Rebuys, &s.AddOns}
}

func (s *Summary) amounts() [5]*poker.Money {
	return [...]*poker.Money{&s.BuyIn, &s.Extra, &s.Prize, &s.Bounties, &s.Tickets}
}
