package solver

import (
	"cmp"
	"math"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/equity"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A vector has a number for each starting hand. As a range, it says how often
// each one is played in some way, from 0 to 1.
type vector [poker.Starts]float64

// times multiplies, and rounds the product. Without that, some processors fuse
// it with the next addition, and the tables would differ in their last bits.
func times(a, b float64) float64 { return float64(a * b) }

func fraction(f model.Fraction) float64 { return float64(f) / float64(model.Whole) }

func round(x float64) int { return int(math.Round(x)) }

func toFraction(x float64) model.Fraction {
	return model.Fraction(round(times(x, float64(model.Whole))))
}

const (
	deals         = 52 * 51 / 2
	opponentDeals = 50 * 49 / 2
)

// Hands is what the solver knows of the cards, whatever the game.
type Hands struct {
	// Ladders has each hand's equity against the best hands.
	Ladders [poker.Starts]model.Ladder

	// wins[theirs][mine] is the chance of facing theirs, times mine's share against it.
	wins   [poker.Starts]vector
	ways   vector // to be dealt each hand
	ranks  [poker.Starts][2]int
	ranked []int // strongest first

	// Ranges for play that the solver would not choose.
	limper, strong vector
}

// NewHands works out the hands' equities and their order.
func NewHands() *Hands {
	hs := new(Hands)
	for mine, row := range equity.Meetings() {
		for theirs, m := range row {
			hs.wins[theirs][mine] = times(m.Share, float64(m.Ways)) / opponentDeals
		}
		high, low, suited := model.Ranks(poker.Start(mine))
		hs.ranks[mine], hs.ranked = [2]int{high, low}, append(hs.ranked, mine)
		switch {
		case high == low:
			hs.ways[mine] = 6
		case suited:
			hs.ways[mine] = 4
		default:
			hs.ways[mine] = 12
		}
	}
	hs.rank()
	for i, width := range model.Widths {
		for h, e := range hs.equity(hs.best(fraction(width))) {
			hs.Ladders[h][i] = toFraction(e)
		}
	}
	hs.assumeRanges()
	return hs
}

// rank orders the hands by their equity against any two cards, and against the
// fifth of all hands that do best at that.
func (hs *Hands) rank() {
	var score vector
	for _, width := range []float64{1, 0.2} {
		for h, e := range hs.equity(hs.best(width)) {
			score[h] += e
		}
		slices.SortStableFunc(hs.ranked, func(a, b int) int { return cmp.Compare(score[b], score[a]) })
	}
}

// assumeRanges takes a limper to hold a middling hand, and now and then a very
// good or a poor one; and a raise that the solver never makes to be strong.
func (hs *Hands) assumeRanges() {
	premium, playable, poor := hs.best(0.08), hs.best(0.5), hs.best(0.75)
	for h := range hs.limper {
		hs.limper[h] = times(0.4, poor[h]) + times(0.6, playable[h]) - times(0.6, premium[h])
	}
	hs.strong = *hs.best(0.12)
}

// best returns the range of the strongest hands, up to a part of all deals.
func (hs *Hands) best(width float64) *vector {
	r, left := new(vector), times(width, deals)
	for _, h := range hs.ranked {
		r[h] = min(max(left/hs.ways[h], 0), 1)
		left -= hs.ways[h]
	}
	return r
}

// average is the mean over all deals. Of a range, that is its width.
func (hs *Hands) average(v *vector) float64 {
	sum := 0.0
	for h := range v {
		sum += times(v[h], hs.ways[h])
	}
	return sum / deals
}

// chance returns, for each hand, the chance that the opponent's is in a range.
// It leaves out the deals that need one of the hand's own two cards.
func (hs *Hands) chance(r *vector) (chance vector) {
	var all float64
	var withCard [13]float64 // the deals that hold one given card of each rank
	for h := range r {
		ways := times(r[h], hs.ways[h])
		all += ways
		withCard[hs.ranks[h][0]] += times(ways, 0.25)
		withCard[hs.ranks[h][1]] += times(ways, 0.25)
	}
	for h := range chance {
		chance[h] = (all - withCard[hs.ranks[h][0]] - withCard[hs.ranks[h][1]] + r[h]) / opponentDeals
	}
	return chance
}

// share returns, for each hand, that chance times its equity against the range.
func (hs *Hands) share(r *vector) (share vector) {
	for theirs, often := range r {
		if often == 0 {
			continue
		}
		wins := &hs.wins[theirs]
		for mine := range share {
			share[mine] += times(often, wins[mine])
		}
	}
	return share
}

// equity returns each hand's equity against a range.
func (hs *Hands) equity(r *vector) vector {
	share, chance := hs.share(r), hs.chance(r)
	for h := range share {
		share[h] /= chance[h]
	}
	return share
}
