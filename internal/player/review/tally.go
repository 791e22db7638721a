package review

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A Tally is the sums over the decisions of some hands. The zero Tally holds none.
type Tally struct {
	losses
	fine, mistakes int64
	notJudged      [decision.Reasons]int64
}

// losses is what some judged hands cost, in thousandths of a big blind.
type losses struct{ hands, sum, squares int64 }

// mostLoss caps what one hand counts for, so that a full ledger's squares fit their sum.
const mostLoss = 1000 * decision.BigBlind

// Note adds one hand.
func (t *Tally) Note(f *facts.Facts) {
	var judged, loss int64
	for _, d := range f.EachDecision() {
		switch d.Verdict {
		case decision.NotJudged:
			t.notJudged[d.Reason]++
			continue
		case decision.Fine:
			t.fine++
		case decision.Mistake:
			t.mistakes++
		}
		judged, loss = 1, min(loss+int64(d.Loss), mostLoss)
	}
	t.add(losses{hands: judged, sum: loss, squares: loss * loss})
}

// Add adds the hands of another Tally.
func (t *Tally) Add(other *Tally) {
	t.add(other.losses)
	t.fine += other.fine
	t.mistakes += other.mistakes
	for reason, n := range &other.notJudged {
		t.notJudged[reason] += n
	}
}

func (l *losses) add(other losses) {
	l.hands += other.hands
	l.sum += other.sum
	l.squares += other.squares
}

// Append appends the stored form of t.
func (t *Tally) Append(b []byte) []byte {
	for _, n := range [...]int64{t.hands, t.sum, t.squares, t.fine, t.mistakes} {
		b = wire.AppendInt(b, n)
	}
	for reason, n := range &t.notJudged {
		if n > 0 {
			b = append(wire.AppendInt(b, n), byte(reason))
		}
	}
	return wire.AppendInt(b, 0)
}

// Read is the reverse of Append.
func (t *Tally) Read(r *wire.Reader) {
	*t = Tally{losses: losses{hands: r.Int(), sum: r.Int(), squares: r.Int()}, fine: r.Int(), mistakes: r.Int()}
	for n := r.Int(); n > 0; n = r.Int() {
		reason := r.Byte()
		if reason >= decision.Reasons {
			r.Fail()
			return
		}
		t.notJudged[reason] = n
	}
}

// Per100 turns a loss in thousandths into big blinds per 100 hands.
func Per100(loss, hands int64) float64 { return per100(float64(loss), hands) }

func per100(loss float64, hands int64) float64 {
	return stats.Round(100 * loss / float64(hands*decision.BigBlind))
}

// rate estimates the loss per 100 hands. A loss is a few large amounts among
// many zeros, which a normal interval covers too seldom, so this is Fay and
// Feuer's gamma interval: its upper end allows for one more mistake, of the size
// that accounts for the loss so far, and at least an open raise.
func (l losses) rate() Loss {
	if l.hands == 0 {
		return Loss{}
	}
	const leastUnseen = 3 * decision.BigBlind
	sum, variance := float64(l.sum), float64(l.squares)
	low, unseen := 0.0, float64(leastUnseen)
	if l.sum > 0 {
		low, unseen = gammaQuantile(sum, variance, -stats.Z95), max(unseen, variance/sum)
	}
	high := gammaQuantile(sum+unseen, variance+float64(unseen*unseen), stats.Z95)
	return Loss{Value: new(per100(sum, l.hands)), Low: new(per100(low, l.hands)), High: new(per100(high, l.hands))}
}

// gammaQuantile is Wilson and Hilferty's approximation. The conversions stop
// arm64 from fusing a product into a sum, and rounding differently.
func gammaQuantile(mean, variance, z float64) float64 {
	spread := math.Sqrt(variance) / (3 * mean)
	root := max(0, 1-float64(spread*spread)+float64(z*spread))
	return mean * root * root * root
}
