package model

import "github.com/pokeriq/pokeriq/internal/player/poker"

// Play after the flop is not solved. A hand wins its all-in equity times a
// factor, which players call its realization, and its edge on the bets to come.
// These constants are for deep stacks, and are calibrated on strong players' hands.
const (
	baseRealization = -28 * Percent // of a hand with none of the merits below
	positionEdge    = 11 * Percent  // gained by acting last, and lost by acting first
	laterBets       = 10 * Percent  // of the pot

	suitedMerit   = 26 * Percent
	straightMerit = 55 * Permille // for each straight that uses both cards
	broadwayMerit = 15 * Permille // times the square of the ranks by which the lower card is over a nine
	pairMerit     = 26 * Percent
	overpairMerit = 1 * Percent // times the cube of the ranks by which a pair is over nines

	// Against several players, hands of more than typical merit gain and the rest lose.
	typicalMerit = 15 * Percent
	crowdMerit   = 40 * Percent // of the difference, for each further opponent
)

// A Flop is how a player comes to the flop.
type Flop struct {
	Pot, Behind int // Behind is what is left to bet
	Others      int // opponents beyond the first
	InPosition  bool
}

// Play is how much the betting after the flop matters: nothing when all-in,
// half with one pot left to bet, and nearly Whole with deep stacks.
func (f Flop) Play() Fraction {
	return Whole * Fraction(f.Behind) / Fraction(f.Behind+f.Pot)
}

// LaterBets is the part of the pot that is bet again, as far as it goes by
// equity: a hand wins it times its lead over an even share.
func (f Flop) LaterBets() Fraction { return f.Play().Times(laterBets) }

// Realization is what a hand wins of the pot, as a multiple of its equity.
func (f Flop) Realization(start poker.Start) Fraction {
	const mostOthers = 3 // any more make no difference
	play := f.Play()
	merit, overpair := meritOf(start)
	// An overpair wins several bets, so it needs the deepest stacks.
	edge := baseRealization + merit + play.Times(overpair) - positionEdge
	if f.InPosition {
		edge += 2 * positionEdge
	}
	return Whole + play.Times(edge) + crowdMerit.Times(merit-typicalMerit)*Fraction(min(f.Others, mostOthers))
}

// meritOf is how well a hand plays: how often it makes something worth betting,
// and what it gains by being that already.
func meritOf(start poker.Start) (merit, overpair Fraction) {
	const nine, five, ace = 7, 3, 12
	high, low := start.Ranks()
	overNine := Fraction(max(0, low-nine))
	if high == low {
		return pairMerit, overpairMerit * overNine * overNine * overNine
	}
	// A straight is known by its top card, from a five to an ace.
	straights := max(0, min(low+4, ace)-max(high, five)+1)
	if high == ace && low <= five {
		straights = 1
	}
	merit = straightMerit*Fraction(straights) + broadwayMerit*overNine*overNine
	if start.IsSuited() {
		merit += suitedMerit
	}
	return merit, 0
}
