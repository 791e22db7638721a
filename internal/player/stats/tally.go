package stats

import (
	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
)

// A Tally is the sums over some hands. The zero Tally holds none.
type Tally struct {
	Hands int64

	spots      [facts.SpotCount]Count
	aggression Count

	net, allIn, cashOut amount
}

// Note adds one hand.
func (t *Tally) Note(f *facts.Facts) {
	t.Hands++
	for spot := range f.Chances.All() {
		t.spots[spot].Add(once(true, f.Done.Has(spot)))
	}
	t.aggression.Add(aggressionIn(f))

	net, allIn := results(f)
	t.net.note(net, f.Net > 0)
	t.allIn.note(allIn, f.Adjusted)
	if f.CashOut != 0 {
		t.cashOut.note(micros(f.CashOut, f.BigBlind), true)
	}
}

// Add adds the hands of another Tally.
func (t *Tally) Add(other *Tally) {
	t.Hands += other.Hands
	for i, c := range &other.spots {
		t.spots[i].Add(c)
	}
	t.aggression.Add(other.aggression)
	t.net.add(other.net)
	t.allIn.add(other.allIn)
	t.cashOut.add(other.cashOut)
}

// Spot returns how often a spot came up, and how often its action was taken.
func (t *Tally) Spot(s facts.Spot) Count { return t.spots[s] }

// PFRRatio counts the hands raised among the hands played.
func (t *Tally) PFRRatio() Count {
	return Count{Done: t.spots[facts.PFR].Done, Chances: t.spots[facts.VPIP].Done}
}

// WinRate is the money really won, in big blinds per 100 hands.
func (t *Tally) WinRate() Estimate { return t.net.per100(t.Hands) }

// AllInWinRate is WinRate with each all-in counted at its expectation.
func (t *Tally) AllInWinRate() Estimate { return t.allIn.per100(t.Hands) }

// Append appends the stored form of t.
func (t *Tally) Append(b []byte) []byte {
	b = wire.AppendUint(b, uint64(t.Hands))
	for _, c := range &t.spots {
		b = c.Append(b)
	}
	b = t.aggression.Append(b)
	return t.cashOut.append(t.allIn.append(t.net.append(b)))
}

// Read is the reverse of Append.
func (t *Tally) Read(r *wire.Reader) {
	t.Hands = int64(r.Uint())
	for i := range t.spots {
		t.spots[i].Read(r)
	}
	t.aggression.Read(r)
	t.net.read(r)
	t.allIn.read(r)
	t.cashOut.read(r)
	if t.Hands <= 0 {
		r.Fail()
	}
}
