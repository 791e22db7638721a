package facts

import "github.com/pokeriq/pokeriq/internal/player/poker"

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
