package decision

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/equity"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// riverMistake finds a last action of the hero's that is wrong whatever the
// others hold. Its loss is the least that it can have cost.
func riverMistake(h *poker.Hand) (Decision, bool) {
	last := len(h.Actions) - 1
	for last >= 0 && h.Actions[last].Street == poker.River && int(h.Actions[last].Seat) != h.Hero {
		last--
	}
	if last < 0 || h.Actions[last].Street != poker.River || len(h.Boards) != 1 {
		return Decision{}, false
	}
	a, hole, board := &h.Actions[last], h.Seats[h.Hero].Cards, h.Board()
	checksLast := a.Kind == poker.Check && a.CanRaise && last == len(h.Actions)-1
	mayBeWrong := checksLast || a.Kind == poker.Fold || a.Kind == poker.Call
	if !mayBeWrong || board.Len() != poker.River.BoardCards() || !poker.Distinct(hole, board) {
		return Decision{}, false
	}

	d := Decision{Street: poker.River, Spot: RiverFacingBet, Action: actionOf(a.Kind), Verdict: Mistake}
	var loss poker.Money
	switch standing := equity.StandingOf(hole, board); {
	case standing == equity.Uncertain:
	case standing == equity.LosesToAll:
		if a.Kind == poker.Call {
			d.Reason, d.Better, loss = HopelessCall, Fold, a.Amount
		}
	case a.Kind == poker.Fold:
		d.Reason, d.Better = FoldedNuts, Call
		price, gain := riverCall(h, last, standing != equity.BeatsAll)
		loss = gain
		if price == 0 {
			d.Spot, d.Better = RiverCheckedTo, Check
		}
	case checksLast && standing != equity.TiesAll:
		// Nobody knows what would have been called, so it counts as the smallest bet.
		d.Spot, d.Reason, d.Better, loss = RiverCheckedTo, CheckedNuts, Raise, h.BigBlind
	}
	d.Loss = int32(min(math.Round(float64(loss)/float64(h.BigBlind)*BigBlind), math.MaxInt32))
	return d, d.Loss > 0
}

// riverCall returns the price of a call in place of h.Actions[at], and what it
// gains with a hand that cannot lose. If that hand can be tied, everyone is
// taken to tie it.
func riverCall(h *poker.Hand, at int, mayTie bool) (price, gain poker.Money) {
	var bets [poker.MaxSeats]poker.Money
	var highest poker.Money
	pot, sharers := h.HouseMoney, poker.Money(h.Players())
	for i := range h.Actions[:at] {
		switch a := &h.Actions[i]; a.Kind {
		case poker.Ante, poker.DeadBlind:
			pot += a.Amount
		case poker.Fold:
			sharers--
		default:
			bets[a.Seat] += a.Amount
			highest = max(highest, bets[a.Seat])
		}
	}
	hero := &h.Seats[h.Hero]
	matched := min(highest, hero.Stack-hero.Dead)
	price = matched - bets[h.Hero]
	pot += price
	for _, bet := range bets {
		pot += min(bet, matched)
	}
	if !h.Tournament {
		pot -= pot / poker.Money(model.Whole/rake)
	}
	if mayTie {
		pot /= sharers
	}
	return price, pot - price
}
