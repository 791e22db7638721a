package facts

import (
	"iter"
	"math/bits"
)

// A Spot is a decision or an outcome that is counted at most once a hand.
// The numbers are stored, so new spots go at the end.
type Spot uint8

// The spots.
const (
	VPIP Spot = iota
	PFR
	OpenRaise
	OpenLimp // first in, outside the small blind
	Complete // first in from the small blind, by calling
	ColdCall
	ThreeBet
	FoldToThreeBet // as the first raiser
	FourBet        // as the first raiser
	Steal
	FoldSBToSteal
	FoldBBToSteal
	CBet
	TurnCBet
	FoldToCBet
	FlopCheckRaise
	TurnCheckRaise
	RiverCheckRaise
	WentToShowdown
	WonShowdown
	WonWhenSawFlop
	RiverBet
	FoldToRiverBet
	RiverRaise
	WonRiverCall
	CBetInPosition
	CBetOutOfPosition
	FoldToCBetInPosition
	FoldToCBetOutOfPosition
	CBetInThreeBetPot
	FoldToCBetInThreeBetPot
	SmallBet // the hero's first bet after the flop is a chance at all three sizes
	MediumBet
	LargeBet
	FoldToSmallBet // the first bet that the hero faced there is a chance at one
	FoldToMediumBet
	FoldToLargeBet
	SpotCount = iota // how many there are
)

// Spots is a set of spots.
type Spots uint64

// FirstReleaseSpots are those that the facts of reader version 1 can hold.
const FirstReleaseSpots Spots = 1<<(WonWhenSawFlop+1) - 1

// Has reports whether s is in the set.
func (set Spots) Has(s Spot) bool { return set&(1<<s) != 0 }

// All yields the spots in the set, in order.
func (set Spots) All() iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for rest := uint64(set) & (1<<SpotCount - 1); rest != 0; rest &= rest - 1 {
			if !yield(Spot(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// Note records that a spot came up, and whether the hero took its action.
func (f *Facts) Note(s Spot, done bool) {
	f.Chances |= 1 << s
	if done {
		f.Done |= 1 << s
	}
}
