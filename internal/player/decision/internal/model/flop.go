package model

import "github.com/pokeriq/pokeriq/internal/player/poker"

// Play after the flop is not solved. A hand wins its all-in equity times a
// factor, which players call its realization. These constants make that factor
// for deep stacks. They are calibrated on strong players' hands.
const (
	baseRealization = -22 * Percent // of a hand with none of the merits below
	positionEdge    = 10 * Percent  // gained by acting last, and lost by acting first
	initiativeEdge  = 4 * Percent   // gained by the last raiser, and lost by the caller

	suitedMerit   = 22 * Percent
	straightMerit = 4 * Percent // for each straight that uses both cards
	broadwayMerit = 3 * Percent // for each rank by which the lower card is over a nine
	pairMerit     = 24 * Percent
	highPairMerit = 2 * Percent  // times the square of the ranks by which a pair is over nines
	typicalMerit  = 15 * Percent // in a pot of many players, hands above this gain and those below lose
)

// A Flop is how a player comes to the flop.
type Flop struct {
	Pot, Behind int // Behind is what is left to bet
	Others      int // opponents beyond the first
	InPosition  bool
	Raised      bool // the player made the last raise
	Called      bool // the player called one
}

// Play is how much the betting after the flop matters: nothing when all-in,
// half with one pot left to bet, and nearly Whole with deep stacks.
func (f Flop) Play() Fraction {
	return Whole * Fraction(f.Behind) / Fraction(f.Behind+f.Pot)
}

// Realization is what a hand wins of the pot, as a multiple of its equity.
func (f Flop) Realization(start poker.Start) Fraction {
	const crowd = 3 // so many others make merit count twice
	merit := meritOf(start)
	edge := baseRealization + merit + (merit-typicalMerit)*Fraction(min(f.Others, crowd))/crowd - positionEdge
	if f.InPosition {
		edge += 2 * positionEdge
	}
	switch {
	case f.Raised:
		edge += initiativeEdge
	case f.Called:
		edge -= initiativeEdge
	}
	return Whole + f.Play().Times(edge)
}

// meritOf is how well a hand plays: how often it makes something worth betting.
func meritOf(start poker.Start) Fraction {
	const nine, five, ace = 7, 3, 12
	high, low, suited := Ranks(start)
	overNine := Fraction(max(0, low-nine))
	if high == low {
		return pairMerit + highPairMerit*overNine*overNine
	}
	// A straight is known by its top card, from a five to an ace.
	straights := max(0, min(low+4, ace)-max(high, five)+1)
	if high == ace && low <= five {
		straights = 1
	}
	merit := straightMerit*Fraction(straights) + broadwayMerit*overNine
	if suited {
		merit += suitedMerit
	}
	return merit
}

// Ranks returns a starting hand's ranks, from 0 for a two to 12 for an ace.
func Ranks(start poker.Start) (high, low int, suited bool) {
	const side = 13
	row, column := int(start)/side, int(start)%side
	return side - 1 - min(row, column), side - 1 - max(row, column), row < column
}
