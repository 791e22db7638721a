// Package strength ranks poker hands with bit arithmetic: it has no tables and
// never allocates.
package strength

import (
	"math/bits"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Set is up to seven cards. Each suit has 16 bits: 13 for its ranks, and 3
// that count them. So sets with no card in common are joined by adding them.
type Set uint64

const (
	suitBits = 16
	rankBits = 13

	allRanks ranks = 1<<rankBits - 1
	ace      ranks = 1 << (rankBits - 1)

	countOnes  Set = 0x2000_2000_2000_2000 // the lowest bit of each count
	countFours     = countOnes << 2
)

// Of returns the set of some different cards.
func Of(cards ...poker.Card) Set {
	var s Set
	for _, c := range cards {
		s += (1<<c.Rank() | 1<<rankBits) << (suitBits * c.Suit())
	}
	return s
}

// A Value orders hands: the greater wins, and equal ones tie. Below the
// category come the ranks that make the hand, and below those the kickers.
type Value uint32

// A Category is a kind of hand.
type Category uint32

// The categories, weakest first.
const (
	HighCard Category = iota
	Pair
	TwoPair
	Trips
	Straight
	Flush
	FullHouse
	Quads
	StraightFlush
)

// Category returns the kind of hand that v is.
func (v Value) Category() Category { return Category(v >> (2 * rankBits)) }

func value(c Category, made, kickers ranks) Value {
	return Value(c)<<(2*rankBits) | Value(made)<<rankBits | Value(kickers)
}

// ranks has a bit for each rank. Of two sets as large, the higher is greater.
type ranks uint32

// suit returns the ranks of the suit that a bit of s belongs to.
func (s Set) suit(bit int) ranks { return ranks(s>>(bit&(3*suitBits))) & allRanks }

// repeats returns the ranks that s holds at least once, twice and three times.
func (s Set) repeats() (once, twice, thrice ranks) {
	// Fold four suits into two, and those into one.
	one, two := ranks(s|s>>(2*suitBits)), ranks(s&(s>>(2*suitBits)))
	oneMore, twoMore := one>>suitBits, two>>suitBits
	return (one | oneMore) & allRanks, (two | twoMore | one&oneMore) & allRanks, (two&oneMore | one&twoMore) & allRanks
}

func (r ranks) count() int { return bits.OnesCount32(uint32(r)) }

// top returns the highest rank, or none.
func (r ranks) top() ranks { return 1 << bits.Len32(uint32(r)) >> 1 }

func (r ranks) topTwo() ranks { return r.top() | (r ^ r.top()).top() }

func (r ranks) topThree() ranks { return r.top() | (r ^ r.top()).topTwo() }

func (r ranks) withoutLowest() ranks { return r & (r - 1) }

// aceLow moves the ranks up by one and copies the ace below the two.
func (r ranks) aceLow() ranks { return r<<1 | r/ace }

// straights has a bit for the lowest card of each straight, in aceLow's order.
func (r ranks) straights() ranks {
	r = r.aceLow()
	r &= r >> 1
	r &= r >> 2
	return r & (r >> 1)
}
