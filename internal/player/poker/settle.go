package poker

import "github.com/pokeriq/pokeriq/internal/base/problem"

// settle checks that the money out equals the money in, and takes any uncalled
// bet out of both.
func (h *Hand) settle() *problem.Problem {
	in, out, returned := h.HouseMoney, Money(0), Money(0)
	for i := range h.Seats {
		s := &h.Seats[i]
		if min(s.Won, s.Returned, s.Withheld, h.Fees, h.HouseMoney) < 0 || s.Returned > s.Bet+s.Dead {
			return problem.New(Unbalanced, "%s is handed back more than they put in.", problem.Excerpt(s.Name))
		}
		if s.Won+s.Withheld > 0 && !s.Live() {
			return problem.New(Unbalanced, "%s wins money without being in the hand.", problem.Excerpt(s.Name))
		}
		in += s.Bet + s.Dead
		out += s.Won + s.Withheld + s.Returned
		returned += s.Returned
	}
	if returned == 0 {
		out += h.returnUncalled(in, out)
	}
	out += h.withhold(in - out - h.Fees)
	if !h.balances(in, out) {
		return problem.New(Unbalanced, "The pot does not balance: %s went in, and %s came out with the fees.", in, out+h.Fees)
	}
	h.Fees, h.FeesUnknown = in-out, false
	for i := range h.Seats {
		s := &h.Seats[i]
		fromBet := min(s.Returned, s.Bet) // the rest is an ante that nobody could match
		s.Bet, s.Dead = s.Bet-fromBet, s.Dead-(s.Returned-fromBet)
	}
	return nil
}

// returnUncalled hands back an uncalled bet for which the text has no line,
// and reports by how much that raises the money paid out.
func (h *Hand) returnUncalled(in, out Money) Money {
	s, excess := h.uncalled()
	if excess == 0 {
		return 0
	}
	inside := h.Uncalled == UncalledInside
	if h.Uncalled == UncalledByBalance {
		inside = !h.balances(in, out+excess)
	}
	if !inside {
		s.Returned = excess
		return excess
	}
	if s.Won >= excess {
		s.Won, s.Returned = s.Won-excess, excess
	}
	return 0
}

// withhold shares money that was not paid out among the seats that forfeit it,
// and returns how much that was.
func (h *Hand) withhold(unpaid Money) Money {
	var left Money // seats yet to have their share
	for i := range h.Seats {
		if h.Seats[i].Forfeits && h.Seats[i].Live() {
			left++
		}
	}
	if left == 0 || unpaid <= 0 || h.FeesUnknown {
		return 0
	}
	rest := unpaid
	for i := range h.Seats {
		if s := &h.Seats[i]; s.Forfeits && s.Live() {
			share := rest / left
			s.Withheld, rest, left = s.Withheld+share, rest-share, left-1
		}
	}
	return unpaid
}

// uncalled finds the part of the largest bet that nobody matched.
func (h *Hand) uncalled() (top *Seat, excess Money) {
	top = &h.Seats[0]
	var second Money
	for i := 1; i < len(h.Seats); i++ {
		if s := &h.Seats[i]; s.Bet > top.Bet {
			top, second = s, top.Bet
		} else {
			second = max(second, s.Bet)
		}
	}
	return top, top.Bet - second
}

// balances reports whether the money that was not paid out is the fees. Where
// a site prints none, it must at least be an amount that a site could charge.
func (h *Hand) balances(in, out Money) bool {
	missing := in - out
	switch {
	case !h.FeesUnknown:
		return missing == h.Fees
	case h.Tournament:
		return missing == 0
	default:
		const rakeDivisor, jackpotBlinds = 8, 2 // 12.5%, and a drop of two big blinds
		return out > 0 && missing >= 0 && missing <= in/rakeDivisor+jackpotBlinds*h.BigBlind
	}
}
