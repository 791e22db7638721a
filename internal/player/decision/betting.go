package decision

import (
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	// mostRaises is the last raise with a range of its own.
	mostRaises = model.MostRaises

	// An all-in of up to this many big blinds says little about the hand, so
	// the raise that follows it is an open and no 3-bet.
	tokenAllIn = 4
)

// betting follows a hand up to the flop.
type betting struct {
	hand     *poker.Hand
	position poker.Position // the hero's
	players  [poker.MaxSeats]player

	price  poker.Money // the bet to match
	forced poker.Money // put in without a choice
	dead   poker.Money // the part of that which is nobody's bet

	limper    int // the first, or poker.NoSeat
	raisers   [mostRaises]int
	raises    int
	bigBlind  int // its seat, or poker.NoSeat
	straddled bool
	irregular bool // a raise was not the plain next one in the line
}

type player struct {
	stack   poker.Money // what the player can bet in all
	bet     poker.Money
	live    bool
	entered bool // has chosen to play
}

func (p *player) allIn() bool { return p.bet >= p.stack }

func (b *betting) deal() {
	h := b.hand
	b.price, b.forced, b.dead = h.BigBlind, h.HouseMoney, h.HouseMoney
	b.limper, b.bigBlind = poker.NoSeat, poker.NoSeat
	for i := range h.Seats {
		b.players[i] = player{stack: h.Seats[i].Stack - h.Seats[i].Dead, live: h.Seats[i].DealtIn}
	}
}

func (b *betting) play(a *poker.Action) {
	seat := int(a.Seat)
	p := &b.players[seat]
	switch a.Kind {
	case poker.Fold:
		p.live = false
		return
	case poker.Ante, poker.DeadBlind:
		b.forced += a.Amount
		b.dead += a.Amount
		return
	}
	p.bet += a.Amount
	if a.AllIn {
		p.stack = p.bet // at a table's cap, chips remain but cannot be bet
	}
	switch {
	case a.Kind.Post():
		b.forced += a.Amount
		if a.Kind == poker.BigBlind && b.bigBlind == poker.NoSeat {
			b.bigBlind = seat
		}
		b.straddled = b.straddled || a.Kind == poker.Straddle || p.bet > b.hand.BigBlind
	case a.Kind.Aggressive():
		b.raise(seat)
	case b.raises == 0 && b.limper == poker.NoSeat:
		b.limper = seat
	}
	p.entered = !a.Kind.Post()
	b.price = max(b.price, p.bet)
}

func (b *betting) raise(seat int) {
	p := &b.players[seat]
	if b.raises > 0 {
		last := &b.players[b.raiser()]
		if p.allIn() && 2*p.bet < 3*b.price && b.raiser() != b.hand.Hero && !last.allIn() {
			return // little more than a call: the last raiser is still the one to beat
		}
		b.irregular = b.irregular || last.allIn() || b.raises == mostRaises
		if b.raises == mostRaises || last.allIn() && last.bet <= tokenAllIn*b.hand.BigBlind {
			b.raises--
		}
	}
	b.raisers[b.raises] = seat
	b.raises++
}

// raiser is the last one.
func (b *betting) raiser() int { return b.raisers[b.raises-1] }

func (b *betting) spot() Spot {
	hero := &b.players[b.hand.Hero]
	switch {
	case b.raises == 0 && b.limper == poker.NoSeat:
		return FirstIn
	case b.raises == 0:
		return LimpedPot
	case b.players[b.raiser()].allIn() || b.price >= hero.stack:
		return FacingAllIn
	case b.raises > 2:
		return FacingFourBet
	case b.raises == 2:
		return FacingThreeBet
	case hero.entered:
		return RaisedAfterLimping
	}
	for i := range b.hand.Seats {
		if p := &b.players[i]; p.live && p.entered && i != b.raiser() {
			return FacingOpenAndCallers
		}
	}
	return FacingOpen
}

// stacksAgainst returns the least and the most that a player can lose to one
// other who is still in.
func (b *betting) stacksAgainst(seat int) (least, most poker.Money) {
	own := b.players[seat].stack
	least = own
	for i := range b.hand.Seats {
		if p := &b.players[i]; p.live && i != seat {
			least, most = min(least, p.stack), max(most, p.stack)
		}
	}
	return least, min(most, own)
}
