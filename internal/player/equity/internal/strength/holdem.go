package strength

import "math/bits"

// Holdem sets values[i] to that of the best five cards among two hole cards and
// the five of boards[i]. It takes many boards, as a call costs as much as a hand.
func Holdem(values []Value, hole Set, boards []Set) {
	values = values[:len(boards)]
	for i, board := range boards {
		s := hole + board
		once, twice, thrice := s.repeats()
		upperPairs := twice.withoutLowest()
		if uint64(s.flush())|uint64(once.straights()|thrice|upperPairs.withoutLowest()) != 0 {
			values[i] = rareHoldem(s)
			continue
		}
		// Five hands in six have at most two pairs. That number is the category,
		// and the two lowest other cards do not play, so nothing has to branch.
		values[i] = value(twice.any()+upperPairs.any(), twice, (once ^ twice).withoutLowest().withoutLowest())
	}
}

// flush has a bit in a suit with five, six or seven cards.
func (s Set) flush() Set { return s & (s<<1 | s<<2) & countFours }

// any is 1 unless r is empty.
func (r ranks) any() Category { return Category((r + allRanks) >> rankBits) }

// rareHoldem values three pairs, trips, and all that beats them.
func rareHoldem(s Set) Value {
	// Seven cards with a flush or a straight hold no full house or quads.
	if flush := s.flush(); flush != 0 {
		return bestFlush(s.suit(bits.TrailingZeros64(uint64(flush))))
	}
	once, twice, thrice := s.repeats()
	if straights := once.straights(); straights != 0 {
		return value(Straight, straights.top(), 0)
	}
	if thrice == 0 {
		made := twice.withoutLowest()
		return value(TwoPair, made, (once ^ made).top())
	}
	if quads := ranks(s&(s>>suitBits)&(s>>(2*suitBits))&(s>>(3*suitBits))) & allRanks; quads != 0 {
		return value(Quads, quads, (once ^ quads).top())
	}
	if twice.withoutLowest() != 0 {
		return value(FullHouse, thrice.top(), (twice ^ thrice.top()).top())
	}
	return value(Trips, thrice, (once ^ thrice).topTwo())
}

func bestFlush(suited ranks) Value {
	if straights := suited.straights(); straights != 0 {
		return value(StraightFlush, straights.top(), 0)
	}
	for suited.count() > 5 {
		suited = suited.withoutLowest()
	}
	return value(Flush, suited, 0)
}
