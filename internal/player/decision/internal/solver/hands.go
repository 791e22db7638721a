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
	ranked []int  // strongest first
	strong vector // the range of a raise that the solver never makes
}

// NewHands works out the hands' equities and their order.
func NewHands() *Hands {
	hs := new(Hands)
	for mine, row := range equity.Meetings() {
		for theirs, m := range row {
			hs.wins[theirs][mine] = times(m.Share, float64(m.Ways)) / opponentDeals
		}
		start := poker.Start(mine)
		high, low := start.Ranks()
		hs.ranks[mine], hs.ranked = [2]int{high, low}, append(hs.ranked, mine)
		switch {
		case start.IsPair():
			hs.ways[mine] = 6
		case start.IsSuited():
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
	hs.strong = *hs.best(0.12)
	return hs
}

// rank orders the hands: all by their equity against any two cards, and then
// ever fewer of the best by their equity against a range like themselves. The
// wider the range, the more it also counts how a hand plays after the flop.
func (hs *Hands) rank() {
	const passes = 3
	for _, width := range []float64{1, 0.8, 0.6, 0.4, 0.25, 0.15, 0.09, 0.06} {
		for range passes {
			r := hs.best(width)
			score := hs.equity(r)
			flop := model.Flop{Pot: deals, Behind: round(times(width, deals)), InPosition: true}
			for h := range score {
				score[h] = times(score[h], fraction(flop.Realization(poker.Start(h))))
			}
			among := hs.ranked
			if i := slices.IndexFunc(among, func(h int) bool { return r[h] == 0 }); i >= 0 {
				among = among[:i]
			}
			slices.SortStableFunc(among, func(a, b int) int { return cmp.Compare(score[b], score[a]) })
		}
	}
}

// limps returns the range that is assumed for a limp which the solver would not
// make: middling hands, and now and then a very good or a poor one. It is wider
// in a later seat.
func (hs *Hands) limps(seat poker.Position) (r vector) {
	width := 0.24 + times(0.03, float64(seat))
	premium, middling, poor := hs.best(0.08), hs.best(width), hs.best(times(2, width))
	for h := range r {
		r[h] = times(0.25, poor[h]) + times(0.75, middling[h]) - times(0.3, premium[h])
	}
	return r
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
