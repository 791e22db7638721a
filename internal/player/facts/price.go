package facts

import "github.com/pokeriq/pokeriq/internal/player/poker"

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
	pot := h.HouseMoney + call
	for seat := range h.Seats {
		pot += put[seat] - max(0, bet[seat]-bet[h.Hero]-call)
	}
	return Price(max(1, 100*float64(call)/float64(pot)+0.5))
}

// A betSize is small, medium or large. The spots of each kind are in that order.
type betSize = Spot

const (
	small betSize = iota
	medium
	large
)

// The limits lie between the usual sizes, so that rounding moves no bet across one.
const smallUpTo, mediumUpTo = 0.4, 0.8 // of the pot

// sizeOfBet goes by as much of a street's first bet as anyone could call.
func sizeOfBet(h *poker.Hand, action int) betSize {
	var put [poker.MaxSeats]poker.Money
	var folded [poker.MaxSeats]bool
	pot := h.HouseMoney
	for i := range h.Actions[:action] {
		a := &h.Actions[i]
		put[a.Seat] += a.Amount
		pot += a.Amount
		folded[a.Seat] = a.Kind == poker.Fold
	}
	bet := &h.Actions[action]
	var callable poker.Money
	for seat := range h.Seats {
		if seat != int(bet.Seat) && h.Seats[seat].DealtIn && !folded[seat] {
			callable = max(callable, h.Seats[seat].Stack-put[seat])
		}
	}
	switch share := float64(min(bet.Amount, callable)) / float64(pot); {
	case share <= smallUpTo:
		return small
	case share <= mediumUpTo:
		return medium
	default:
		return large
	}
}

// noteBetSizes counts the first bet that the hero made after the flop, and the first that they faced.
func (f *Facts) noteBetSizes(h *poker.Hand, r *round, action int) {
	const facedOne = 1<<FoldToSmallBet | 1<<FoldToMediumBet | 1<<FoldToLargeBet
	switch kind := h.Actions[action].Kind; {
	case r.bets == 0 && kind.Aggressive() && !f.Chances.Has(SmallBet):
		made := sizeOfBet(h, action)
		for size := range large + 1 {
			f.Note(SmallBet+size, size == made)
		}
	case r.bets == 1 && f.Chances&facedOne == 0:
		f.Note(FoldToSmallBet+sizeOfBet(h, r.firstBet), kind == poker.Fold)
	}
}
