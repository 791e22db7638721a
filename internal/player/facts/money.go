package facts

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Staked is what the hero had put in before some decisions, and so what folding
// there would have cost. It is in thousandths of a big blind.
type Staked struct {
	First    uint32 // the first decision before the flop
	Raise    uint32 // facing the first raise
	ThreeBet uint32 // facing a 3-bet over the hero's own raise
	River    uint32 // facing the river's first bet
}

// StakedPerBlind is how many of Staked's units make a big blind.
const StakedPerBlind = 1000

func (s *Staked) each() [4]*uint32 { return [...]*uint32{&s.First, &s.Raise, &s.ThreeBet, &s.River} }

func stakedBefore(h *poker.Hand, action int) uint32 {
	var put poker.Money
	for i := range h.Actions[:action] {
		if a := &h.Actions[i]; int(a.Seat) == h.Hero {
			put += a.Amount
		}
	}
	return uint32(min(math.Round(float64(put)*StakedPerBlind/float64(h.BigBlind)), math.MaxUint32))
}

// feesPaid is the hero's part of what the site took. The winners pay it, each in
// proportion to what their cards won.
func feesPaid(h *poker.Hand) poker.Money {
	own := h.Seats[h.Hero].Won + h.Seats[h.Hero].Withheld
	if own == 0 {
		return 0
	}
	var all poker.Money
	for i := range h.Seats {
		all += h.Seats[i].Won + h.Seats[i].Withheld
	}
	return poker.Money(math.Round(float64(h.Fees) * float64(own) / float64(all)))
}
