// Package matchup lays out the table of heads-up hold'em shares before the flop.
//
// A match-up is known by its four ranks and by which of its cards share a suit.
// The table has a little-endian uint16 for each, in units of 1/Scale.
package matchup

import "github.com/pokeriq/pokeriq/internal/player/poker"

const (
	rankPairs    = 13 * 14 / 2
	suitPatterns = 15 // the ways to split four cards into suits

	// Slots is the number of entries in the table.
	Slots = rankPairs * (rankPairs + 1) / 2 * suitPatterns
	// Scale stands for the whole pot. It is even, so that a half is exact.
	Scale = 1<<16 - 2
)

// Slot returns the entry for two hands. The entry holds the share of a, or if
// swapped that of b.
func Slot(a, b [2]poker.Card) (slot int, swapped bool) {
	a1, a2, b1, b2 := max(a[0], a[1]), min(a[0], a[1]), max(b[0], b[1]), min(b[0], b[1])
	ranksA, ranksB := triangle(a1.Rank(), a2.Rank()), triangle(b1.Rank(), b2.Rank())
	if ranksA < ranksB {
		return triangle(ranksB, ranksA)*suitPatterns + suitPattern(b1, b2, a1, a2), true
	}
	return triangle(ranksA, ranksB)*suitPatterns + suitPattern(a1, a2, b1, b2), false
}

// triangle numbers the pairs that have high >= low.
func triangle(high, low int) int { return high*(high+1)/2 + low }

// suitPattern names suits 0 to 3 as they first appear, and numbers the result.
func suitPattern(cards ...poker.Card) int {
	var names [4]int // plus one, so that zero is a suit not yet seen
	seen := 0
	name := func(c poker.Card) int {
		if names[c.Suit()] == 0 {
			seen++
			names[c.Suit()] = seen
		}
		return names[c.Suit()] - 1
	}
	name(cards[0])
	// Where the patterns start for each second and third name. The fourth can
	// be any name so far, or the next.
	starts := [2][3]int{{0, 2}, {5, 8, 11}}
	return starts[name(cards[1])][name(cards[2])] + name(cards[3])
}
