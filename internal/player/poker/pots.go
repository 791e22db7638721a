package poker

import (
	"iter"
	"slices"
)

// A Pot is the main pot or a side pot, before fees.
type Pot struct {
	Amount Money
	Seats  uint16 // bit i is set if Seats[i] can win it
}

// Pots yields the main pot and then each side pot. It is valid after Replay.
func (h *Hand) Pots() iter.Seq[Pot] {
	return func(yield func(Pot) bool) {
		var claims [MaxSeats]Money
		for i := range h.Seats {
			if h.Seats[i].Live() {
				claims[i] = h.claim(&h.Seats[i])
			}
		}
		levels := claims
		slices.Sort(levels[:])
		var below Money
		for _, level := range levels {
			if level == below {
				continue
			}
			pot := Pot{Amount: level - below}
			for i, claim := range claims {
				if claim >= level {
					pot.Seats |= 1 << i
				}
			}
			below = level
			if !yield(pot) {
				return
			}
		}
	}
}

// claim is the most that s can win. Dead money is all in the main pot, except
// to a player who could pay no more than an ante.
func (h *Hand) claim(s *Seat) Money {
	total := h.HouseMoney
	for i := range h.Seats {
		other := &h.Seats[i]
		if s.Bet > 0 || s.Dead < s.Stack {
			total += other.Dead + min(other.Bet, s.Bet)
		} else {
			total += min(other.Dead, s.Dead)
		}
	}
	return total
}
