package equity

import (
	"github.com/pokeriq/pokeriq/internal/player/equity/internal/strength"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Standing is how a hold'em hand on a complete board compares with every
// hand that an opponent could hold.
type Standing uint8

// The standings.
const (
	Uncertain Standing = iota // it loses to some hands, and beats or ties others
	BeatsAll
	BeatsOrTies
	TiesAll // the board plays for everyone
	LosesToAll
)

// StandingOf returns the standing of two hole cards on a board of five.
func StandingOf(hole, board poker.Cards) Standing {
	var cards [deckSize]strength.Set
	var values [deckSize]strength.Value
	deck := appendDeck(cards[:0], cardBits(hole, board))
	shared := strength.Of(board.Slice()...)
	strength.Holdem(values[:], strength.Of(hole.Slice()...), []strength.Set{shared})
	mine := values[0]

	var wins, ties, loses bool
	// High cards come first, as they find a better hand soonest.
	for i := len(deck) - 1; i > 0; i-- {
		strength.Holdem(values[:], shared+deck[i], deck[:i])
		for _, theirs := range values[:i] {
			wins, ties, loses = wins || mine > theirs, ties || mine == theirs, loses || mine < theirs
		}
		if loses && (wins || ties) {
			return Uncertain
		}
	}
	switch {
	case loses:
		return LosesToAll
	case !ties:
		return BeatsAll
	case wins:
		return BeatsOrTies
	}
	return TiesAll
}
