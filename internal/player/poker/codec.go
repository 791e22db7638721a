package poker

import (
	"time"

	"github.com/pokeriq/pokeriq/internal/base/wire"
)

// Append appends the stored form of a replayed hand. It leaves out the players'
// names, and whatever only the replay needed.
func (h *Hand) Append(b []byte) []byte {
	b = wire.AppendString(append(b, byte(h.Site)), h.ID)
	b = wire.AppendInt(b, h.Time.Unix())
	b = append(b, byte(h.Game.Limit), byte(h.Game.Variant), byte(h.Hero))
	numbered := h.TournamentNumber != 0
	b = append(wire.AppendFlags(b, h.Tournament, h.PlayMoney, numbered), h.Currency[:]...)
	if numbered {
		b = wire.AppendUint(b, h.TournamentNumber)
	}
	b = wire.AppendInt(b, int64(h.Button))
	b = appendMoney(b, h.SmallBlind, h.BigBlind, h.Fees, h.HouseMoney)

	b = wire.AppendLen(b, len(h.Seats))
	for i := range h.Seats {
		s := &h.Seats[i]
		b = wire.AppendFlags(wire.AppendInt(b, int64(s.Number)), s.Away, s.DealtIn, s.Folded)
		b = appendMoney(s.Cards.append(b), s.Stack, s.Won, s.Returned, s.Withheld, s.CashOut, s.Bet, s.Dead)
	}
	b = wire.AppendLen(b, len(h.Actions))
	for _, a := range h.Actions {
		b = wire.AppendFlags(append(b, a.Seat, byte(a.Street), byte(a.Kind)), a.AllIn, a.CanRaise)
		b = appendMoney(b, a.Amount)
	}
	b = wire.AppendLen(b, len(h.Boards))
	for i := range h.Boards {
		b = h.Boards[i].append(b)
	}
	return b
}

// Read is the reverse of Append.
func (h *Hand) Read(r *wire.Reader) {
	h.Reset()
	h.Site, h.ID, h.Time = Site(r.Byte()), r.Text(), time.Unix(r.Int(), 0).UTC()
	h.Game, h.Hero = Game{Limit(r.Byte()), Variant(r.Byte())}, int(r.Byte())
	var numbered bool
	r.Flags(&h.Tournament, &h.PlayMoney, &numbered)
	h.Currency = Currency{r.Byte(), r.Byte(), r.Byte(), r.Byte()}
	if numbered {
		h.TournamentNumber = r.Uint()
	}
	h.Button = int(r.Int())
	readMoney(r, &h.SmallBlind, &h.BigBlind, &h.Fees, &h.HouseMoney)

	for range r.Len() {
		s := Seat{Number: int(r.Int())}
		r.Flags(&s.Away, &s.DealtIn, &s.Folded)
		s.Cards = readCards(r)
		readMoney(r, &s.Stack, &s.Won, &s.Returned, &s.Withheld, &s.CashOut, &s.Bet, &s.Dead)
		h.Seats = append(h.Seats, s)
	}
	for range r.Len() {
		a := Action{Seat: r.Byte(), Street: Street(r.Byte()), Kind: Kind(r.Byte())}
		r.Flags(&a.AllIn, &a.CanRaise)
		readMoney(r, &a.Amount)
		if int(a.Seat) >= len(h.Seats) || a.Street > River || a.Kind > Raise {
			r.Fail()
		}
		h.Actions = append(h.Actions, a)
	}
	for range r.Len() {
		h.Boards = append(h.Boards, readCards(r))
	}
	if !h.Site.Valid() || h.Hero >= len(h.Seats) {
		r.Fail()
	}
}

func appendMoney(b []byte, amounts ...Money) []byte {
	for _, m := range amounts {
		b = wire.AppendInt(b, int64(m))
	}
	return b
}

func readMoney(r *wire.Reader, amounts ...*Money) {
	for _, m := range amounts {
		*m = Money(r.Int())
	}
}

func (cs *Cards) append(b []byte) []byte {
	b = wire.AppendLen(b, cs.Len())
	for _, c := range cs.Slice() {
		b = append(b, byte(c))
	}
	return b
}

func readCards(r *wire.Reader) (cs Cards) {
	for _, c := range r.Bytes() {
		if int(c) >= len(RankLetters)*len(SuitLetters) || !cs.Add(Card(c)) {
			r.Fail()
		}
	}
	return cs
}
