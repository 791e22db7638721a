package poker

import "github.com/pokeriq/pokeriq/internal/base/problem"

// A table is the state of the betting during a replay.
type table struct {
	hand    *Hand
	players [MaxSeats]player

	street   Street
	bet      Money // the street total to match
	minRaise Money // the last full bet or raise
	raised   bool  // someone has bet or raised by choice on this street
}

type player struct {
	stack Money // chips behind
	total Money // live chips put in on this street
	acted bool
	faced Money // the bet as it stood after the player's last action
}

func (t *table) play(a *Action) *problem.Problem {
	if t.hand.StreetsUnmarked {
		a.Street = t.street
		if !a.Kind.Post() && t.street < River && t.roundOver() {
			a.Street++
		}
	}
	if a.Street != t.street {
		if a.Street < t.street {
			return t.illegal(a, "acts on the %s after it has ended", a.Street)
		}
		if p := t.endStreet(); p != nil {
			return p
		}
		t.street = a.Street
	}
	seat, pl := &t.hand.Seats[a.Seat], &t.players[a.Seat]
	if seat.Folded {
		return t.illegal(a, "acts after folding")
	}
	if a.Total {
		a.Amount, a.Total = a.Amount-pl.total, false
	}
	if a.Amount < 0 || a.Amount > pl.stack {
		return t.illegal(a, "puts in %s with a stack of %s", a.Amount, pl.stack)
	}
	if a.Kind.Post() {
		t.post(a)
		return nil
	}
	return t.decide(a)
}

func (t *table) post(a *Action) {
	t.pay(a)
	if a.Kind == Straddle {
		t.minRaise = max(t.minRaise, t.bet)
	}
}

func (t *table) decide(a *Action) *problem.Problem {
	pl := &t.players[a.Seat]
	// Only the hero's options are ever measured, and finding them is not free.
	if int(a.Seat) == t.hand.Hero {
		a.CanRaise = t.canRaise(int(a.Seat))
	}
	switch a.Kind {
	case Fold:
		t.hand.Seats[a.Seat].Folded = true
	case Check:
		if pl.total < t.bet && pl.stack > 0 {
			return t.illegal(a, "checks when facing a bet of %s", t.bet)
		}
	default:
		if p := t.putIn(a); p != nil {
			return p
		}
	}
	pl.acted, pl.faced = true, t.bet
	return nil
}

// putIn decides from the amount whether chips are a call, a bet or a raise.
func (t *table) putIn(a *Action) *problem.Problem {
	pl := &t.players[a.Seat]
	before, price := t.bet, t.price()
	t.pay(a)
	switch {
	case pl.total < before && !a.AllIn:
		return t.illegal(a, "puts in %s against a bet of %s, with chips left", pl.total, before)
	case pl.total > price && a.Kind == Call && !a.AllIn:
		return t.illegal(a, "calls %s against a bet of %s", pl.total, price)
	case a.Amount == 0:
		a.Kind = Check
	case pl.total <= price:
		a.Kind = Call
	default:
		a.Kind = Raise
		if price == 0 {
			a.Kind = Bet
		}
		a.CanRaise = true
		t.raised, t.minRaise = true, max(t.minRaise, pl.total-price)
	}
	return nil
}

// price is the total that a call brings a player to. A short big blind does
// not lower it.
func (t *table) price() Money {
	if t.street == Preflop && !t.raised {
		return max(t.bet, t.hand.BigBlind)
	}
	return t.bet
}

func (t *table) pay(a *Action) {
	seat, pl := &t.hand.Seats[a.Seat], &t.players[a.Seat]
	pl.stack -= a.Amount
	if a.AllIn {
		pl.stack = 0 // at a table's cap, chips remain but cannot be bet
	}
	a.AllIn = pl.stack == 0
	if a.Kind == Ante || a.Kind == DeadBlind {
		seat.Dead += a.Amount
		return
	}
	seat.Bet += a.Amount
	pl.total += a.Amount
	t.bet = max(t.bet, pl.total)
}

// canRaise needs chips beyond the call, betting that is open (a short all-in
// does not reopen it), and an opponent who is not all-in. Sites offer the raise
// even when that opponent is too short to call it.
func (t *table) canRaise(seat int) bool {
	pl := &t.players[seat]
	if pl.total+pl.stack <= t.price() || pl.acted && !t.reopened(t.bet-pl.faced) {
		return false
	}
	for i := range t.hand.Seats {
		if i != seat && t.hand.Seats[i].Live() && t.players[i].stack > 0 {
			return true
		}
	}
	return false
}

func (t *table) reopened(rise Money) bool {
	if t.hand.Game.Limit == FixedLimit {
		return 2*rise >= t.minRaise
	}
	return rise >= t.minRaise
}

// roundOver reports whether everyone who can still bet has acted and matched the bet.
func (t *table) roundOver() bool {
	for i := range t.hand.Seats {
		if pl := &t.players[i]; t.hand.Seats[i].Live() && pl.stack > 0 && (!pl.acted || pl.total < t.bet) {
			return false
		}
	}
	return true
}

// endStreet checks that nobody was passed over, which means a line is missing.
func (t *table) endStreet() *problem.Problem {
	for i := range t.hand.Seats {
		pl := &t.players[i]
		if t.hand.Seats[i].Live() && pl.stack > 0 && pl.total < t.bet {
			return problem.New(IllegalAction, "%s neither calls nor folds to a bet of %s on the %s; a line is missing.",
				problem.Excerpt(t.hand.Seats[i].Name), t.bet, t.street)
		}
		*pl = player{stack: pl.stack}
	}
	t.bet, t.minRaise, t.raised = 0, t.hand.BigBlind, false
	return nil
}

func (t *table) illegal(a *Action, format string, args ...any) *problem.Problem {
	name := problem.Excerpt(t.hand.Seats[a.Seat].Name)
	return problem.New(IllegalAction, "%s "+format+".", append([]any{name}, args...)...)
}
