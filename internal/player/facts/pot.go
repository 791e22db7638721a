package facts

import "github.com/pokeriq/pokeriq/internal/player/poker"

// A Pot is a kind of hand, by everyone's raises before the flop. The numbers are stored.
type Pot uint8

// The kinds of pot.
const (
	PotUnknown Pot = iota // in the facts of reader version 1
	Unraised
	SingleRaised
	ThreeBetted
	FourBetted // or more
	Pots       = iota
)

func (p Pot) String() string {
	return [Pots]string{"", "unraised", "single_raised", "three_bet", "four_bet"}[p]
}

func reached(h *poker.Hand) poker.Street {
	last := poker.Preflop
	for i := range h.Actions {
		a := &h.Actions[i]
		if int(a.Seat) == h.Hero && a.Kind == poker.Fold {
			return a.Street
		}
		last = a.Street
	}
	switch {
	case h.Showdown():
		return poker.River
	case h.Seats[h.Hero].Live():
		return last
	}
	return poker.Preflop
}
