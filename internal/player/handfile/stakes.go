package handfile

import (
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// setStakes sets the game from its name, and the blinds from "small/big".
func (d *draft) setStakes(game, stakes, header string) *problem.Problem {
	if p := d.setGame(game); p != nil {
		return p
	}
	var ok bool
	d.SmallBlind, d.BigBlind, ok = leadingBlinds(stakes)
	if !ok {
		return malformed("header's stakes", header)
	}
	return nil
}

// setCurrency is for cash games, where no currency means play money.
func (d *draft) setCurrency(c poker.Currency) {
	d.Currency, d.PlayMoney = c, c == poker.Currency{}
}

// firstPost returns the first post of a kind, and whether the player had chips
// left, which proves that it was posted in full.
func (d *draft) firstPost(kind poker.Kind) (amount poker.Money, full bool) {
	var antes [poker.MaxSeats]poker.Money
	for i := range d.Actions {
		switch a := &d.Actions[i]; a.Kind {
		case kind:
			return a.Amount, !a.AllIn && antes[a.Seat]+a.Amount < d.Seats[a.Seat].Stack
		case poker.Ante:
			antes[a.Seat] += a.Amount
		}
	}
	return 0, false
}

// halveLimitStakes turns the two bet sizes that head a limit game into its blinds.
func (d *draft) halveLimitStakes() {
	if d.Game.Limit == poker.FixedLimit {
		d.SmallBlind, d.BigBlind = d.SmallBlind/2, d.SmallBlind
	}
}

// trustPostedBlinds prefers the blinds that were posted to the header's, for
// sites whose headers give none, or give them loosely.
func (d *draft) trustPostedBlinds() {
	small, fullSmall := d.firstPost(poker.SmallBlind)
	big, fullBig := d.firstPost(poker.BigBlind)
	switch {
	case fullBig:
		d.BigBlind = big
	case d.BigBlind == 0:
		d.BigBlind = max(big, d.shortBigBlind(small))
	}
	switch {
	case fullSmall:
		d.SmallBlind = small
	case d.SmallBlind == 0 || d.SmallBlind > d.BigBlind:
		d.SmallBlind = d.BigBlind / 2
	}
}

// shortBigBlind works out a big blind that nobody posted in full: from the
// first player who limped, or else from the small blind.
func (d *draft) shortBigBlind(small poker.Money) poker.Money {
	var posted [poker.MaxSeats]bool
	for i := range d.Actions {
		a := &d.Actions[i]
		if a.Street != poker.Preflop || a.Kind.Aggressive() {
			break
		}
		if a.Kind == poker.Call && !posted[a.Seat] && a.Amount < d.Seats[a.Seat].Stack {
			return a.Amount
		}
		posted[a.Seat] = posted[a.Seat] || a.Kind != poker.Ante
	}
	const cent = poker.Unit / 100
	if small == 2*cent || small == 10*cent {
		return small * 5 / 2 // the two usual stakes that are not one to two
	}
	return 2 * small
}

// smallBlindKind tells the table's small blind from one that comes later, which
// is dead money owed by a player who missed it.
func (d *draft) smallBlindKind() poker.Kind {
	if d.posted(poker.SmallBlind) || d.posted(poker.BigBlind) {
		return poker.DeadBlind
	}
	return poker.SmallBlind
}

// postBoth adds the post of a player who owes both blinds. Whatever exceeds the
// big blind is dead.
func (d *draft) postBoth(seat int, amount poker.Money) *poker.Action {
	live := min(amount, d.BigBlind)
	if amount > live {
		d.act(seat, poker.DeadBlind, amount-live)
	}
	return d.act(seat, poker.BigBlind, live)
}
