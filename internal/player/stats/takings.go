package stats

import (
	"maps"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A purse is the money of some hands at one stake, or in one currency.
type purse struct {
	hands               int64
	net, fees, cashOuts poker.Money
	micros              int64 // net, in big blinds
}

func (p *purse) note(f *facts.Facts) {
	p.add(purse{hands: 1, net: f.Net, fees: f.Fees, cashOuts: f.CashOut, micros: NetMicros(f)})
}

func (p *purse) add(other purse) {
	p.hands += other.hands
	p.net += other.net
	p.fees += other.fees
	p.cashOuts += other.cashOuts
	p.micros += other.micros
}

func (p *purse) append(b []byte) []byte {
	for _, n := range [...]int64{p.hands, int64(p.net), int64(p.fees), int64(p.cashOuts), p.micros} {
		b = wire.AppendInt(b, n)
	}
	return b
}

func (p *purse) read(r *wire.Reader) {
	*p = purse{hands: r.Int(), net: poker.Money(r.Int()), fees: poker.Money(r.Int()), cashOuts: poker.Money(r.Int()), micros: r.Int()}
	if p.hands <= 0 {
		r.Fail()
	}
}

// Takings is the sums behind a [MoneyResult]. The zero Takings holds no hand.
type Takings struct {
	purses  map[place]*purse // by stake and month
	payoffs payoffs
}

// TakingsOf sums a sorted run of one track's hands.
func TakingsOf(hands []facts.Facts) *Takings {
	t := new(Takings)
	var at place
	var current *purse
	var nextMonth int64
	for i := range hands {
		f := &hands[i]
		t.payoffs.note(f)
		if f.Track.Tournament() {
			continue
		}
		if stake := (Stake{f.BigBlind, f.Currency}); stake != at.stake || f.Time >= nextMonth {
			at.stake = stake
			at.month, nextMonth = monthOf(f.Time)
			current = t.purse(at)
		}
		current.note(f)
	}
	return t
}

func (t *Takings) purse(at place) *purse {
	key := place{stake: at.stake, month: at.month}
	if t.purses == nil {
		t.purses = map[place]*purse{}
	}
	if t.purses[key] == nil {
		t.purses[key] = new(purse)
	}
	return t.purses[key]
}

func (t *Takings) addCell(c *cell) {
	t.payoffs.add(&c.payoffs)
	if c.stake != (Stake{}) { // a tournament's chips are not money
		t.purse(c.place).add(c.purse)
	}
}

// Append appends the stored form of t.
func (t *Takings) Append(b []byte) []byte {
	b = wire.AppendLen(t.payoffs.append(b), len(t.purses))
	for _, at := range slices.SortedFunc(maps.Keys(t.purses), comparePlaces) {
		b = t.purses[at].append(at.append(b))
	}
	return b
}

// Read adds the hands that Append wrote.
func (t *Takings) Read(r *wire.Reader) {
	var read payoffs
	read.read(r)
	t.payoffs.add(&read)
	for range r.Len() {
		var at place
		var p purse
		at.read(r)
		p.read(r)
		t.purse(at).add(p)
	}
}
