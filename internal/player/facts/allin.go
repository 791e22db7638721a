package facts

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/player/equity"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// expectedNet returns what the hero would win on average over the cards dealt
// after an all-in, or the real result if the hand does not qualify.
func expectedNet(h *poker.Hand) (net poker.Money, adjusted bool) {
	hero := &h.Seats[h.Hero]
	board, ok := allInBoard(h)
	if !ok {
		return hero.Net(), false
	}
	var share, whole float64
	for pot := range h.Pots() {
		whole += float64(pot.Amount)
		if pot.Seats&(1<<h.Hero) != 0 {
			// The conversion stops the compiler from fusing the product into the
			// sum, which would round differently on arm64.
			share += float64(float64(pot.Amount) * heroShare(h, pot, board))
		}
	}
	if whole == 0 {
		return hero.Net(), false
	}
	// Fees come out of every pot in proportion.
	expected := share / whole * (whole - float64(h.Fees))
	return poker.Money(math.Round(expected)) - hero.Bet - hero.Dead, true
}

// allInBoard returns the board at the moment that betting ended, if it ended on
// the street of the first all-in, before the river, with every live hand known.
func allInBoard(h *poker.Hand) (poker.Cards, bool) {
	street := h.Actions[len(h.Actions)-1].Street
	if street == poker.River || !h.Seats[h.Hero].Live() || !h.Showdown() {
		return poker.Cards{}, false
	}
	allIn := false
	for i := range h.Actions {
		if a := &h.Actions[i]; a.AllIn && h.Seats[a.Seat].Live() {
			if a.Street != street {
				return poker.Cards{}, false
			}
			allIn = true
		}
	}
	board := h.Board().First(street.BoardCards())
	for _, other := range h.Boards {
		if other.First(board.Len()) != board {
			return poker.Cards{}, false // a double-board game, not a rerun
		}
	}
	return board, allIn && board.Len() == street.BoardCards() && cardsKnown(h, board)
}

// cardsKnown reports whether every live hand was shown, with no card twice.
func cardsKnown(h *poker.Hand, board poker.Cards) bool {
	known := append(make([]poker.Cards, 0, 1+poker.MaxSeats), board)
	spare := deckSize - poker.River.BoardCards()
	for i := range h.Seats {
		if s := &h.Seats[i]; s.Live() {
			if s.Cards.Len() != h.Game.Variant.HoleCards() {
				return false
			}
			known = append(known, s.Cards)
			spare -= s.Cards.Len()
		}
	}
	return spare >= 0 && poker.Distinct(known...)
}

func heroShare(h *poker.Hand, pot poker.Pot, board poker.Cards) float64 {
	var inPot, outOfPot [poker.MaxSeats]poker.Cards
	hands, dead := append(inPot[:0], h.Seats[h.Hero].Cards), outOfPot[:0]
	for i := range h.Seats {
		switch {
		case i == h.Hero || !h.Seats[i].Live():
		case pot.Seats&(1<<i) != 0:
			hands = append(hands, h.Seats[i].Cards)
		default:
			dead = append(dead, h.Seats[i].Cards)
		}
	}
	return equity.Share(hands, board, dead)
}
