package leak

import (
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A ranking says which hands make the best examples.
type ranking uint8

const (
	costliest ranking = iota
	abandoned         // the costliest of those folded later: lost showdowns are often just bad luck
	richest           // the biggest wins, which could have been bigger

	weakest         // the worst cards for the seat
	strongest       // the best cards for the seat
	strongestFolded // the same, but playable cards that were folded come first
)

func (r ranking) byCards() bool { return r >= weakest }

// seatStandard is about the strength that it takes to play from each seat.
var seatStandard = [poker.Positions]int{
	poker.UTG: 18, poker.UTG1: 17, poker.UTG2: 16, poker.LJ: 15, poker.HJ: 14,
	poker.CO: 12, poker.BTN: 9, poker.SB: 10, poker.BB: 7,
}

// merit is higher for a better example.
func (r ranking) merit(f *facts.Facts) float64 {
	const tier = 1e9 // more than any loss or strength
	loss := -stats.Blinds(f)
	switch {
	case r == abandoned && foldedAfterFlop(f):
		return tier + loss
	case r == richest:
		return -loss
	case !r.byCards():
		return loss
	}
	cards, known := strengthOf(f)
	spare := cards - float64(seatStandard[f.Position])
	switch {
	case !known:
		return loss - tier
	case r == weakest:
		return -spare
	case r == strongestFolded && spare >= 0 && !f.Done.Has(facts.VPIP):
		return tier + spare
	default:
		return spare
	}
}

// strengthOf rates the hero's cards. An Omaha hand is rated half by its best two
// cards, and half by all its different twos, which rewards cards that work together.
func strengthOf(f *facts.Facts) (points float64, known bool) {
	if f.Start != facts.NoStart {
		return float64(strength(f.Start)), true
	}
	var seen [facts.Starts]bool
	var best, sum, twos int
	cards := f.OmahaCards.Slice()
	for i, a := range cards {
		for _, b := range cards[:i] {
			twos++
			if start := facts.StartOfTwo(a, b); !seen[start] {
				seen[start] = true
				best, sum = max(best, strength(start)), sum+strength(start)
			}
		}
	}
	return float64(best*twos+sum) / float64(2*max(twos, 1)), twos > 0
}

// strength is Bill Chen's score for a starting hand, in half points: 40 for
// aces and -3 for 72o. It only picks examples, and never moves a score.
func strength(s facts.Start) int {
	const side, queen = 13, 12
	row, column := int(s)/side, int(s)%side
	high, low := 14-min(row, column), 14-max(row, column)
	points := high
	if high > 10 {
		points = [...]int{12, 14, 16, 20}[high-11]
	}
	if high == low {
		return max(2*points, 10)
	}
	if row < column {
		points += 4 // suited
	}
	gap := high - low - 1
	if gap <= 1 && high < queen {
		points += 2
	}
	return points - [...]int{0, 2, 4, 8, 10}[min(gap, 4)]
}
