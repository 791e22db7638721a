package stats

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	microsPerBlind = 1_000_000 // results are summed in millionths of a big blind
	microsPerStep  = 10_000    // and squared in hundredths

	// maxBlinds caps one hand's result. No table is that deep, and 92 million
	// such hands still fit a sum.
	maxBlinds = 100_000
)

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
	a.squares += min(other.squares, math.MaxUint64-a.squares)
}

func (a *amount) append(b []byte) []byte {
	return wire.AppendUint(wire.AppendInt(wire.AppendUint(b, uint64(a.marked)), a.micros), a.squares)
}

func (a *amount) read(r *wire.Reader) {
	a.marked, a.micros, a.squares = int64(r.Uint()), r.Int(), r.Uint()
}

// per100 is the mean result in big blinds per 100 hands, with Student's interval.
func (a amount) per100(hands int64) Estimate {
	e := Estimate{Low: math.Inf(-1), High: math.Inf(1), Known: hands > 0}
	if !e.Known {
		return e
	}
	// A hundredth of a big blind in one hand is one big blind per 100 hands.
	n := float64(hands)
	e.Value = float64(a.micros) / (n * microsPerStep)
	// Results that are all alike say nothing of how far the next may differ.
	if spread := float64(a.squares)/n - float64(e.Value*e.Value); hands > 1 && spread > 0 {
		margin := float64(student95(n-1) * math.Sqrt(spread/(n-1)))
		e.Low, e.High = e.Value-margin, e.Value+margin
	}
	return e
}

// student95 is the quantile of a 95% t interval, to within 2%.
func student95(freedom float64) float64 {
	square := float64(freedom * freedom)
	return Z95 + 2.4/freedom + 3/square + 5.3/(square*square)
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
