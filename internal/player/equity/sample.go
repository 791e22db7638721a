package equity

import (
	"math/bits"
	"math/rand/v2"

	"github.com/pokeriq/pokeriq/internal/player/equity/internal/strength"
)

// sample deals random boards until the hero's share is known well enough.
//
// Each round deals out the whole deck, so that every card counts about once.
// That cancels most of the luck of single cards, and needs about half as many
// boards as dealing each from a fresh deck. Rounds are independent, so their
// spread gives the standard error.
func (s *showdown) sample(board strength.Set, deck []strength.Set, toCome int, gone uint64) (won, boards int64) {
	var random rand.PCG // its algorithm is fixed, so results outlive a Go release
	random.Seed(gone, uint64(s.hero))

	batch := s.boards[:len(deck)/toCome]
	var rounds, squares int64
	for {
		for i := range batch {
			batch[i] = board + draw(deck[i*toCome:], toCome, random.Uint64())
		}
		round := s.award(batch)
		rounds++
		boards += int64(len(batch))
		won += round
		squares += round * round

		// The variance of won is spread/(rounds-1).
		spread, allowed := rounds*squares-won*won, boards*wholePot/errorParts
		if boards >= minBoards && spread <= allowed*allowed*(rounds-1) {
			return won, boards
		}
	}
}

// draw moves n random cards to the front of the deck and returns them. Five
// cards use under 29 of the 64 random bits, which leaves no bias to speak of.
func draw(deck []strength.Set, n int, random uint64) strength.Set {
	var drawn strength.Set
	for range n {
		var pick uint64
		pick, random = bits.Mul64(random, uint64(len(deck)))
		card := deck[pick]
		deck[pick], deck[0] = deck[0], card
		drawn += card
		deck = deck[1:]
	}
	return drawn
}
