package leak

import (
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// strengthOf rates the hero's cards. An Omaha hand is rated half by its best two
// cards, and half by all its different twos, which rewards cards that work together.
func strengthOf(f *facts.Facts) (points float64, known bool) {
	if f.Start != poker.NoStart {
		return float64(strength(f.Start)), true
	}
	var seen [poker.Starts]bool
	var best, sum, twos int
	cards := f.Cards.Slice()
	for i, a := range cards {
		for _, b := range cards[:i] {
			twos++
			if start := poker.StartOfTwo(a, b); !seen[start] {
				seen[start] = true
				best, sum = max(best, strength(start)), sum+strength(start)
			}
		}
	}
	return float64(best*twos+sum) / float64(2*max(twos, 1)), twos > 0
}

// strength is Bill Chen's score for a starting hand, in half points: 40 for
// aces and -3 for 72o. Ace-king, which it underrates, is put level with queens.
// It only picks examples, and never moves a score.
func strength(s poker.Start) int {
	const queen, king = 12, 13
	high, low := s.Ranks()
	high, low = high+2, low+2 // as on the cards
	points := high
	if high > 10 {
		points = [...]int{12, 14, 16, 20}[high-11]
	}
	if high == low {
		return max(2*points, 10)
	}
	if s.IsSuited() {
		points += 4
	}
	if low == king {
		points += 8
	}
	gap := high - low - 1
	if gap <= 1 && high < queen {
		points += 2
	}
	return points - [...]int{0, 2, 4, 8, 10}[min(gap, 4)]
}

// weakerThan returns how far the hero's cards fall short of a strength. A pair
// never does, as the score makes too little of small ones.
func weakerThan(f *facts.Facts, floor float64) float64 {
	points, known := strengthOf(f)
	if !known || f.Start.IsPair() {
		return 0
	}
	return floor - points
}

// atLeast is positive if the hero's cards reach a strength, and more so the
// further they pass it.
func atLeast(f *facts.Facts, standard float64) float64 {
	points, known := strengthOf(f)
	if !known || points < standard {
		return 0
	}
	return 1 + points - standard
}
