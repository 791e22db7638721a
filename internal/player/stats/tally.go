// Package stats adds hands up into the statistics that a tracker shows: a
// table of frequencies and win rates, the starting-hand grid and the winnings
// curve. docs/statistics.md defines each.
//
// Every sum is an integer, so a result does not depend on how a track's hands
// are cut into runs. Where a product of floats feeds a sum, it is wrapped in
// float64(): that stops arm64 from fusing the two and rounding differently.
package stats

import (
	"math"
	"math/bits"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	sumsVersion = 2 // of what AppendSums writes

	microsPerBlind = 1_000_000 // results are summed in millionths of a big blind
	microsPerStep  = 10_000    // and squared in hundredths

	// maxBlinds caps one hand's result. No table is that deep, and 92 million
	// such hands still fit a sum.
	maxBlinds = 100_000

	z95 = 1.959964 // the normal quantile of a 95% interval

	// actionSpread widens the interval of aggression. A hand's actions tend to be
	// alike, which makes the variance about 1.2 times that of independent ones.
	actionSpread = 1.095

	bucketSeconds  = 3600   // the curve's stored resolution
	maxSingleHands = 50_000 // a curve of more hands is never drawn hand by hand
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
	for rest := uint64(f.Chances) & (1<<facts.SpotCount - 1); rest != 0; rest &= rest - 1 {
		spot := bits.TrailingZeros64(rest)
		t.spots[spot].Chances++
		t.spots[spot].Done += int64(f.Done >> spot & 1)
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

// An amount is a sum of results, with what its interval needs.
type amount struct {
	marked  int64 // the hands won, adjusted or cashed out
	micros  int64
	squares uint64
}

func (a *amount) note(micros int64, marked bool) {
	steps := micros / microsPerStep
	one := amount{micros: micros, squares: uint64(steps * steps)}
	if marked {
		one.marked = 1
	}
	a.add(one)
}

func (a *amount) add(other amount) {
	a.marked += other.marked
	a.micros += other.micros
	// Sticking at the largest value, unlike wrapping, keeps the interval wide.
	sum, carry := bits.Add64(a.squares, other.squares, 0)
	a.squares = sum | -carry
}

func (a *amount) append(b []byte) []byte {
	return wire.AppendUint(wire.AppendInt(wire.AppendUint(b, uint64(a.marked)), a.micros), a.squares)
}

func (a *amount) read(r *wire.Reader) {
	a.marked, a.micros, a.squares = int64(r.Uint()), r.Int(), r.Uint()
}

// results returns a hand's real and all-in adjusted result, in micros.
func results(f *facts.Facts) (net, allIn int64) {
	net = NetMicros(f)
	if f.AllInNet == f.Net {
		return net, net
	}
	return net, micros(f.AllInNet, f.BigBlind)
}

func micros(m, bigBlind poker.Money) int64 {
	const limit = maxBlinds * microsPerBlind
	n := math.RoundToEven(float64(m) * microsPerBlind / float64(bigBlind))
	if math.Abs(n) > limit {
		n = math.Copysign(limit, n)
	}
	return int64(n)
}

// Blinds turns millionths of a big blind into big blinds, for display.
func Blinds(micros int64) float64 { return Round(float64(micros) / microsPerBlind) }

// NetMicros returns a hand's result in millionths of a big blind.
func NetMicros(f *facts.Facts) int64 { return micros(f.Net, f.BigBlind) }

// NetBlinds returns a hand's result in big blinds, for display.
func NetBlinds(f *facts.Facts) float64 { return Blinds(NetMicros(f)) }

// Round keeps the four decimals that JSON carries, and no negative zero.
func Round(x float64) float64 {
	x = math.Round(x*1e4) / 1e4
	if x == 0 {
		return 0
	}
	return x
}
