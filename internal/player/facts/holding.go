package facts

import (
	"math/bits"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Holding is a rough class of the hero's hand on a board. It picks example
// hands, and never moves a score. The numbers are stored.
type Holding uint8

// The holdings, worst first.
const (
	// Unclear stands for cards that were not seen, and for boards on which a class
	// would mislead: four to a flush or a straight, two pairs, or trips.
	Unclear  Holding = iota
	Nothing          // no pair, no draw and no high cards
	FewOuts          // ace high, two overcards, a pair under the board, a gutshot or one card to a flush
	WeakPair         // under top pair; in Omaha, any one pair
	Draw             // to a flush, or to a straight with two ranks
	Good             // top pair or an overpair; in Omaha, two pair
	Strong           // two pair or better; in Omaha, trips or better
	holdings = iota
)

const ace = 12

// A texture is a board, counted.
type texture struct {
	ranks  uint16 // a bit for each
	paired uint16
	suits  [4]uint8
	river  bool
}

// holdingOf rates hole cards on a board of three to five cards.
func holdingOf(hole, board []poker.Card, omaha bool) Holding {
	t := texture{river: len(board) == 5}
	for _, c := range board {
		t.paired |= t.ranks & (1 << c.Rank())
		t.ranks |= 1 << c.Rank()
		if t.suits[c.Suit()]++; t.suits[c.Suit()] == 4 {
			return Unclear
		}
	}
	if bits.OnesCount16(t.ranks) < len(board)-1 || straightOuts(t.ranks) > 0 {
		return Unclear
	}
	best := Unclear
	for i, a := range hole {
		for _, b := range hole[:i] {
			best = max(best, t.made(a, b, omaha), t.draw(a, b))
		}
	}
	return best
}

func (t *texture) made(a, b poker.Card, omaha bool) Holding {
	own := uint16(1)<<a.Rank() | 1<<b.Rank()
	hits, pocket, top := own&t.ranks, a.Rank() == b.Rank(), bits.Len16(t.ranks)-1
	twoPair := !pocket && hits == own && t.paired == 0
	switch {
	case a.Suit() == b.Suit() && t.suits[a.Suit()] == 3, isStraight(t.ranks | own):
		return Strong
	case pocket && hits != 0, hits&t.paired != 0, twoPair && !omaha:
		return Strong
	case twoPair, !omaha && (hits>>top != 0 || pocket && a.Rank() > top):
		return Good
	case hits != 0, pocket && a.Rank() > bits.TrailingZeros16(t.ranks):
		return WeakPair
	case pocket, !omaha && (own>>ace != 0 || !t.river && min(a.Rank(), b.Rank()) > top):
		return FewOuts
	default:
		return Nothing
	}
}

func (t *texture) draw(a, b poker.Card) Holding {
	if t.river {
		return Nothing
	}
	switch outs := straightOuts(t.ranks | 1<<a.Rank() | 1<<b.Rank()); {
	case outs > 1, a.Suit() == b.Suit() && t.suits[a.Suit()] == 2:
		return Draw
	case outs == 1, t.suits[a.Suit()] == 3, t.suits[b.Suit()] == 3:
		return FewOuts
	default:
		return Nothing
	}
}

func isStraight(ranks uint16) bool {
	r := ranks<<1 | ranks>>ace // the ace is also low
	return r&(r>>1)&(r>>2)&(r>>3)&(r>>4) != 0
}

// straightOuts counts the ranks that would make a straight.
func straightOuts(ranks uint16) (outs int) {
	if bits.OnesCount16(ranks) < 4 {
		return 0
	}
	for rank := range ace + 1 {
		if isStraight(ranks | 1<<rank) {
			outs++
		}
	}
	return outs
}
