// Package equity works out what part of a pot a hand wins on average, once the
// players are all in. Every result is a pure function of the cards: their order
// does not matter, nor that of the opponents, nor the kind of processor.
package equity

import (
	"github.com/pokeriq/pokeriq/internal/player/equity/internal/strength"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	deckSize   = 52
	boardSize  = 5
	holdemSize = 2
	usualSeats = 10 // up to here nothing is allocated

	// wholePot is a pot in the units that are counted. Ties of up to twelve
	// players divide it, and integers add up alike on every machine.
	wholePot = 27_720

	// Sampling stops at an estimated standard error of one part in this many.
	// That leaves room under one point for the error of the estimate itself.
	errorParts = 108
	// minBoards keeps a short run of luck from passing for certainty.
	minBoards = 450
)

// Share is the part of a pot that hands[0] wins on average against the other
// hands (2 cards: hold'em; 4 to 6: Omaha, exactly two used), given 0, 3, 4 or 5
// board cards. A k-way tie earns 1/k. dead are known cards that cannot come
// (hands of players who are not in this side pot). Callers guarantee that no
// card is repeated.
//
// From the flop on, the share is exact. Before it, heads-up hold'em with no dead
// cards is right to 0.00001, and anything else is sampled with a standard error
// of at most 0.01. If too few cards are left to make a board, all hands tie.
func Share(hands []poker.Cards, board poker.Cards, dead []poker.Cards) float64 {
	if len(hands) == 1 {
		return 1
	}
	gone := cardBits(board) | cardBits(dead...)
	if gone == 0 && len(hands) == 2 && hands[0].Len() == holdemSize && hands[1].Len() == holdemSize {
		return headsUp(hands[0], hands[1])
	}

	var seats [usualSeats]strength.Set
	var cards [deckSize]strength.Set
	s := newShowdown(hands, seats[:0])
	gone |= cardBits(hands...)
	deck := appendDeck(cards[:0], gone)
	dealt, toCome := strength.Of(board.Slice()...), boardSize-board.Len()

	var won, boards int64
	switch {
	case len(deck) < toCome:
		return 1 / float64(len(hands))
	case toCome <= 2:
		won, boards = s.enumerate(dealt, deck, toCome)
	default:
		won, boards = s.sample(dealt, deck, toCome, gone)
	}
	return float64(won) / float64(boards*wholePot)
}

// Wins reports whether hands[0] wins or ties on a complete board.
func Wins(hands []poker.Cards, board poker.Cards) bool {
	var seats [usualSeats]strength.Set
	s := newShowdown(hands, seats[:0])
	return s.award([]strength.Set{strength.Of(board.Slice()...)}) > 0
}

// cardBits returns a bit for each card of the hands.
func cardBits(hands ...poker.Cards) uint64 {
	var set uint64
	for i := range hands {
		for _, c := range hands[i].Slice() {
			set |= 1 << c
		}
	}
	return set
}

// appendDeck appends the cards that are not gone, in order.
func appendDeck(deck []strength.Set, gone uint64) []strength.Set {
	for c := range poker.Card(deckSize) {
		if gone>>c&1 == 0 {
			deck = append(deck, strength.Of(c))
		}
	}
	return deck
}
