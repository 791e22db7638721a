package equity

import (
	"github.com/pokeriq/pokeriq/internal/player/equity/internal/strength"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A showdown is the hands that contest a pot.
type showdown struct {
	hero      strength.Set
	opponents []strength.Set
	omaha     bool

	// Room for a batch of boards, and what is known of each.
	boards       [deckSize]strength.Set
	mine, theirs [deckSize]strength.Value
	ties         [deckSize]uint32
}

func newShowdown(hands []poker.Cards, room []strength.Set) showdown {
	for i := 1; i < len(hands); i++ {
		room = append(room, strength.Of(hands[i].Slice()...))
	}
	return showdown{hero: strength.Of(hands[0].Slice()...), opponents: room, omaha: hands[0].Len() > holdemSize}
}

// award sums the hero's part of wholePot over a batch of complete boards, which
// it overwrites.
func (s *showdown) award(boards []strength.Set) (won int64) {
	s.values(s.mine[:], s.hero, boards)
	clear(s.ties[:len(boards)])
	for _, hand := range s.opponents {
		s.values(s.theirs[:], hand, boards)
		// Keep the boards on which the hero is not yet beaten. These conditions
		// cannot be guessed, so they are written to compile without branches.
		kept := 0
		for i, board := range boards {
			mine, theirs, ties := s.mine[i], s.theirs[i], s.ties[i]
			s.mine[kept], s.ties[kept], boards[kept] = mine, ties+one(mine == theirs), board
			kept += int(one(mine >= theirs))
		}
		boards = boards[:kept]
	}
	for _, ties := range s.ties[:len(boards)] {
		won += int64(wholePot / (1 + ties))
	}
	return won
}

func one(condition bool) uint32 {
	if condition {
		return 1
	}
	return 0
}

func (s *showdown) values(values []strength.Value, hand strength.Set, boards []strength.Set) {
	if s.omaha {
		strength.Omaha(values, hand, boards)
	} else {
		strength.Holdem(values, hand, boards)
	}
}

// enumerate deals every way to add toCome cards of the deck to the board.
func (s *showdown) enumerate(board strength.Set, deck []strength.Set, toCome int) (won, boards int64) {
	switch toCome {
	case 0:
		return s.award(append(s.boards[:0], board)), 1
	case 1:
		for i, card := range deck {
			s.boards[i] = board + card
		}
		return s.award(s.boards[:len(deck)]), int64(len(deck))
	}
	for i, card := range deck {
		w, b := s.enumerate(board+card, deck[i+1:], toCome-1)
		won, boards = won+w, boards+b
	}
	return won, boards
}
