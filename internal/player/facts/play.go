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

// A Price is what a call costs, in percent of the pot that it makes: the share
// of the time that the caller must win. Zero means that none is known.
type Price uint8

// priceAt returns the price that the hero faced at one of the hand's actions.
// Chips that the hero cannot match are not in the pot.
func priceAt(h *poker.Hand, action int) Price {
	var put, bet [poker.MaxSeats]poker.Money // in all, and live on this street
	var highest poker.Money
	for i := range h.Actions[:action] {
		a := &h.Actions[i]
		put[a.Seat] += a.Amount
		if a.Street == h.Actions[action].Street && a.Kind != poker.Ante && a.Kind != poker.DeadBlind {
			bet[a.Seat] += a.Amount
			highest = max(highest, bet[a.Seat])
		}
	}
	call := min(highest-bet[h.Hero], h.Seats[h.Hero].Stack-put[h.Hero])
	if call <= 0 {
		return 0
	}
	pot := call
	for seat := range h.Seats {
		pot += put[seat] - max(0, bet[seat]-bet[h.Hero]-call)
	}
	return Price(max(1, 100*float64(call)/float64(pot)+0.5))
}
