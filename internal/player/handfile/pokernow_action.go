package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// pokerNowWagers are the words before an amount. It is the player's total on
// the street, even in a call, unless the money is dead.
var pokerNowWagers = [...]struct {
	words string
	kind  poker.Kind
}{
	{"calls ", poker.Call},
	{"bets ", poker.Bet},
	{"raises to ", poker.Raise},
	{"posts a small blind of ", poker.SmallBlind},
	{"posts a big blind of ", poker.BigBlind},
	{"posts an ante of ", poker.Ante},
	{"posts a ante of ", poker.Ante},
	{"posts a bet of ", poker.Ante},
	{"posts a straddle of ", poker.Straddle},
	{"posts a missed big blind of ", poker.BigBlind},
	{"posts a missing small blind of ", poker.DeadBlind},
}

// playerRow reads a row that starts with a player.
func (l *pokerNowLog) playerRow(entry string) *problem.Problem {
	id, event := cutLogPlayer(entry)
	seat := l.seatOf(id)
	if seat != poker.NoSeat && event == "" && l.bounty(entry, seat) {
		return nil
	}
	if seat != poker.NoSeat && l.event(seat, event) || strings.HasPrefix(event, "will be playing on table") {
		return nil
	}
	if seat == poker.NoSeat && strings.HasPrefix(event, "shows a ") {
		return nil
	}
	if event == "" || seat == poker.NoSeat && len(l.ids) == 0 {
		return malformed("row", entry)
	}
	l.passOver(entry, seat, event)
	return nil
}

// event reads what follows a name, and reports whether it knew the words.
func (l *pokerNowLog) event(seat int, s string) bool {
	switch s {
	case "folds":
		l.act(seat, poker.Fold, 0)
		return true
	case "checks":
		l.act(seat, poker.Check, 0)
		return true
	}
	for _, w := range pokerNowWagers {
		if amount, ok := strings.CutPrefix(s, w.words); ok {
			return l.wager(seat, w.kind, amount)
		}
	}
	if text, ok := strings.CutPrefix(s, "shows a "); ok {
		cards, ok := pokerNowCards(text)
		if cards.Len() >= l.Game.Variant.HoleCards() {
			l.show(seat, cards)
		}
		return ok
	}
	if s, ok := strings.CutPrefix(s, "collected "); ok {
		amount, from, _ := cutAmount(s)
		if strings.HasPrefix(from, " from pot") {
			l.Seats[seat].Won += amount
			return true
		}
		return from == " from the 7-2 bounty" // the sum of rows already read
	}
	return false
}

func (l *pokerNowLog) wager(seat int, kind poker.Kind, s string) bool {
	amount, rest, ok := cutAmount(s)
	rest, bombPot := strings.CutSuffix(strings.Replace(rest, " and go all in", "", 1), " (bomb pot bet)")
	if !ok || rest != "" {
		return false
	}
	if bombPot {
		kind = poker.Ante
	}
	a := l.act(seat, kind, amount)
	a.Total = kind != poker.Ante && kind != poker.DeadBlind
	return true
}

// bounty reads `"Ann @ a1" paid 3 for the 7-2 bounty to "Bo @ b2"`: a side bet,
// settled outside the pot.
func (l *pokerNowLog) bounty(entry string, winner int) bool {
	payment, _, found := strings.Cut(entry, " for the 7-2 bounty to ")
	id, paid := cutLogPlayer(payment)
	amount, ok := wholeAmount(strings.TrimPrefix(paid, "paid "))
	payer := l.seatOf(id)
	if !found || !ok || payer == poker.NoSeat {
		return false
	}
	l.Seats[payer].CashOut -= amount
	l.Seats[winner].CashOut += amount
	return true
}
