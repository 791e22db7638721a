package facts

import (
	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const deckSize = 52

// Append appends the stored form of f. Its time is stored as the distance from
// since, which is short in a sorted run.
func (f *Facts) Append(b []byte, since int64) []byte {
	b = append(b, byte(f.Site), byte(f.Track), f.Players)
	b = append(b, f.Currency[:]...)
	b = wire.AppendInt(b, int64(f.BigBlind))
	b = wire.AppendString(b, f.ID)
	b = wire.AppendInt(b, f.Time-since)
	b = append(b, byte(f.Position), byte(f.Start))
	b = wire.AppendUint(b, uint64(f.Depth))
	b = wire.AppendUint(b, uint64(f.Chances))
	b = wire.AppendUint(b, uint64(f.Done))
	b = wire.AppendInt(b, int64(f.Net))
	b = wire.AppendInt(b, int64(f.AllInNet-f.Net))
	b = wire.AppendInt(b, int64(f.CashOut))
	b = append(b, f.Aggressive, f.Passive)
	if f.Track.Omaha() {
		b = appendCards(b, &f.Cards)
	}
	const detailed = true // false in what the first release stored
	b = wire.AppendFlags(b, f.SawFlop, f.Showdown, f.WonShowdown, f.Adjusted, f.PlayedFlop, f.Multiway, f.FixedLimit, detailed)
	return f.appendDetails(b)
}

// appendDetails appends the fields that the facts of reader version 1 lack.
func (f *Facts) appendDetails(b []byte) []byte {
	b = append(b, byte(f.RaisePrice), byte(f.ThreeBetPrice), byte(f.Raiser), byte(f.Pot), byte(f.Reached))
	if !f.Track.Omaha() {
		b = appendCards(b, &f.Cards)
	}
	b = appendCards(b, &f.Board)
	b = wire.AppendInt(wire.AppendUint(b, f.Tournament), int64(f.Fees))
	for _, staked := range f.Staked.each() {
		b = wire.AppendUint(b, uint64(*staked))
	}
	played := f.Flop != Play{} || f.Turn != Play{} || f.River != Play{}
	b = wire.AppendFlags(b, f.InPosition, played, f.CalledFromBlind)
	if played {
		for _, play := range f.Streets() {
			b = append(b, byte(play.Holding), byte(play.Moves), byte(play.Price))
		}
	}
	return wire.AppendString(b, string(f.Decisions))
}

// Read is the reverse of Append.
func (f *Facts) Read(r *wire.Reader, since int64) {
	*f = Facts{}
	f.Site, f.Track, f.Players = poker.Site(r.Byte()), Track(r.Byte()), r.Byte()
	f.Currency = poker.Currency{r.Byte(), r.Byte(), r.Byte(), r.Byte()}
	f.BigBlind = poker.Money(r.Int())
	f.ID = r.Text()
	f.Time = since + r.Int()
	f.Position, f.Start = poker.Position(r.Byte()), poker.Start(r.Byte())
	f.Depth = uint16(r.Uint())
	f.Chances, f.Done = Spots(r.Uint()), Spots(r.Uint())
	f.Net = poker.Money(r.Int())
	f.AllInNet = f.Net + poker.Money(r.Int())
	f.CashOut = poker.Money(r.Int())
	f.Aggressive, f.Passive = r.Byte(), r.Byte()
	if f.Track.Omaha() {
		readCards(r, &f.Cards)
	}
	var detailed bool
	r.Flags(&f.SawFlop, &f.Showdown, &f.WonShowdown, &f.Adjusted, &f.PlayedFlop, &f.Multiway, &f.FixedLimit, &detailed)
	if detailed {
		f.readDetails(r)
	}
	if !f.valid() {
		r.Fail()
	}
}

// valid reports whether the fields that index a table or divide a result can do so.
func (f *Facts) valid() bool {
	return f.Site.Valid() && f.Track < Tracks && f.Position < poker.Positions && f.Raiser < poker.Positions &&
		f.Start <= poker.NoStart && f.Pot < Pots && f.BigBlind > 0
}

func (f *Facts) readDetails(r *wire.Reader) {
	f.RaisePrice, f.ThreeBetPrice, f.Raiser = Price(r.Byte()), Price(r.Byte()), poker.Position(r.Byte())
	f.Pot, f.Reached = Pot(r.Byte()), poker.Street(r.Byte())
	if !f.Track.Omaha() {
		readCards(r, &f.Cards)
	}
	readCards(r, &f.Board)
	f.Tournament, f.Fees = r.Uint(), poker.Money(r.Int())
	for _, staked := range f.Staked.each() {
		*staked = uint32(r.Uint())
	}
	var played bool
	r.Flags(&f.InPosition, &played, &f.CalledFromBlind)
	if played {
		for _, play := range f.Streets() {
			*play = Play{Holding: Holding(r.Byte()), Moves: Moves(r.Byte()), Price: Price(r.Byte())}
			if play.Holding >= holdings {
				r.Fail()
			}
		}
	}
	f.Decisions = readDecisions(r)
}

func appendCards(b []byte, cards *poker.Cards) []byte {
	b = append(b, byte(cards.Len()))
	for _, c := range cards.Slice() {
		b = append(b, byte(c))
	}
	return b
}

func readCards(r *wire.Reader, cards *poker.Cards) {
	for range r.Byte() {
		if c := poker.Card(r.Byte()); c >= deckSize || !cards.Add(c) {
			r.Fail()
		}
	}
}
