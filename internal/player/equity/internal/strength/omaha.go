package strength

import "math/bits"

// Omaha sets values[i] to that of the best hand made of exactly two of four to
// six hole cards and three of the five of boards[i]. It works that out from the
// ranks that they share, which is much faster than trying up to 150 combinations.
func Omaha(values []Value, hole Set, boards []Set) {
	var h, b tally
	h.once, h.twice, _ = hole.repeats()
	twoOfASuit := (hole | hole<<1) & countFours
	for i, board := range boards {
		b.once, b.twice, b.thrice = board.repeats()
		best := max(omahaGroups(h, b), omahaStraight(Straight, h.once, b.once))
		if flush := (board + countOnes) & twoOfASuit; flush != 0 { // and three on the board
			suit := bits.TrailingZeros64(uint64(flush))
			mine, shared := hole.suit(suit), board.suit(suit)
			best = max(best, value(Flush, mine.topTwo()|shared.topThree(), 0), omahaStraight(StraightFlush, mine, shared))
		}
		values[i] = best
	}
}

// A tally is the ranks held at least once, twice and three times.
type tally struct{ once, twice, thrice ranks }

// omahaStraight returns the value of the highest straight, or 0.
func omahaStraight(c Category, hole, board ranks) Value {
	for straights := (hole | board).straights(); straights != 0; {
		lowest := straights.top()
		five := lowest * 0b11111
		if (five&hole.aceLow()).count() >= 2 && (five&board.aceLow()).count() >= 3 {
			return value(c, lowest, 0)
		}
		straights ^= lowest
	}
	return 0
}

// omahaGroups returns the best value that is neither a straight nor a flush.
func omahaGroups(h, b tally) Value {
	if b.thrice|b.twice&h.once|b.once&h.twice != 0 {
		return omahaTripsOrBetter(h, b)
	}

	// A pair lies on the board, in the hole, or is split between the two.
	onBoard, inHole, split := b.twice.top(), h.twice.top(), h.once&b.once
	var best Value
	if onBoard != 0 && inHole != 0 {
		best = value(TwoPair, onBoard|inHole, (b.once ^ onBoard).top())
	}
	if onBoard != 0 && split != 0 {
		best = max(best, value(TwoPair, onBoard|split.top(), (h.once^split.top()).top()))
	}
	if split.withoutLowest() != 0 {
		made := split.topTwo()
		best = max(best, value(TwoPair, made, (b.once^made).top()))
	}
	switch {
	case best != 0:
		return best
	case split > inHole:
		return value(Pair, split, (h.once^split).top()|(b.once^split).topTwo())
	case onBoard != 0:
		return value(Pair, onBoard, h.once.topTwo()|(b.once^onBoard).top())
	case inHole != 0:
		return value(Pair, inHole, b.once.topThree())
	}
	return value(HighCard, 0, h.once.topTwo()|b.once.topThree())
}

func omahaTripsOrBetter(h, b tally) Value {
	if quads := (b.twice&h.twice | b.thrice&h.once).top(); quads&h.twice != 0 {
		return value(Quads, quads, (b.once ^ quads).top())
	} else if quads != 0 {
		return value(Quads, quads, (h.once ^ quads).top())
	}

	// Trips take three, two or one of their cards from the board, and that
	// fixes where the other two cards come from.
	var best Value
	if t := b.thrice; t != 0 {
		best = tripsWith(t, h.twice, h.once.topTwo())
	}
	if t := (b.twice & h.once).top(); t != 0 {
		best = max(best, tripsWith(t, h.once&b.once^t, (h.once^t).top()|(b.once^t).top()))
	}
	if t := (b.once & h.twice).top(); t != 0 {
		best = max(best, tripsWith(t, b.twice, (b.once^t).topTwo()))
	}
	return best
}

// tripsWith completes trips with the best of pairs, or else with kickers.
func tripsWith(trips, pairs, kickers ranks) Value {
	if pairs != 0 {
		return value(FullHouse, trips, pairs.top())
	}
	return value(Trips, trips, kickers)
}
