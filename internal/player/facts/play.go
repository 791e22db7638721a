package facts

import "github.com/pokeriq/pokeriq/internal/player/poker"

// A Play is the hero's part in one street after the flop. It is zero if the hero
// had no decision there.
type Play struct {
	Holding Holding
	Moves   Moves
	Price   Price // of the first bet that the hero faced
}

// Moves is a set of the kinds of decision.
type Moves uint8

// MovesOf returns the set of some kinds, none of them a post.
func MovesOf(kinds ...poker.Kind) (set Moves) {
	for _, kind := range kinds {
		set |= 1 << (kind - poker.Fold)
	}
	return set
}

// Has reports whether kind is in the set.
func (set Moves) Has(kind poker.Kind) bool { return set&MovesOf(kind) != 0 }

// Streets returns the hero's play on the flop, the turn and the river.
func (f *Facts) Streets() [3]*Play { return [...]*Play{&f.Flop, &f.Turn, &f.River} }

// notePlay adds one of the hero's actions to the play of its street.
func (f *Facts) notePlay(h *poker.Hand, action int, facesBet bool) {
	a, board := &h.Actions[action], h.Board()
	play := f.Streets()[a.Street-poker.Flop]
	if cards := a.Street.BoardCards(); play.Moves == 0 && board.Len() >= cards {
		play.Holding = holdingOf(h.Seats[h.Hero].Cards.Slice(), board.Slice()[:cards], f.Track.Omaha())
	}
	if facesBet && play.Price == 0 {
		play.Price = priceAt(h, action)
	}
	play.Moves |= MovesOf(a.Kind)
}
