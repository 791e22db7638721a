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
		b = append(b, byte(f.OmahaCards.Len()))
		for _, c := range f.OmahaCards.Slice() {
			b = append(b, byte(c))
		}
	}
	return wire.AppendFlags(b, f.SawFlop, f.Showdown, f.WonShowdown, f.Adjusted, f.PlayedFlop, f.Multiway, f.FixedLimit)
}

// Read is the reverse of Append.
func (f *Facts) Read(r *wire.Reader, since int64) {
	f.Site, f.Track, f.Players = poker.Site(r.Byte()), Track(r.Byte()), r.Byte()
	f.Currency = poker.Currency{r.Byte(), r.Byte(), r.Byte(), r.Byte()}
	f.BigBlind = poker.Money(r.Int())
	f.ID = r.Text()
	f.Time = since + r.Int()
	f.Position, f.Start = poker.Position(r.Byte()), Start(r.Byte())
	f.Depth = uint16(r.Uint())
	f.Chances, f.Done = Spots(r.Uint()), Spots(r.Uint())
	f.Net = poker.Money(r.Int())
	f.AllInNet = f.Net + poker.Money(r.Int())
	f.CashOut = poker.Money(r.Int())
	f.Aggressive, f.Passive = r.Byte(), r.Byte()
	if f.OmahaCards = (poker.Cards{}); f.Track.Omaha() {
		for range r.Byte() {
			if c := poker.Card(r.Byte()); c >= deckSize || !f.OmahaCards.Add(c) {
				r.Fail()
			}
		}
	}
	r.Flags(&f.SawFlop, &f.Showdown, &f.WonShowdown, &f.Adjusted, &f.PlayedFlop, &f.Multiway, &f.FixedLimit)
	if !f.Site.Valid() || f.Track >= Tracks || f.Position >= poker.Positions || f.Start > NoStart || f.BigBlind <= 0 {
		r.Fail()
	}
}
