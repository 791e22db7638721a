package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// action reads what follows "name: ", and reports whether it knew the words.
func (h *starsHand) action(seat int, s string) bool {
	switch s {
	case "folds", "Bet & Muck folds":
		h.act(seat, poker.Fold, 0)
		return true
	case "checks":
		h.act(seat, poker.Check, 0)
		return true
	case "mucks hand":
		h.mucked = true
		return true
	case "Chooses to EV Cashout":
		h.unsettled.add(seat)
		return true
	case "doesn't show hand":
		return true
	}
	verb, rest := cutWord(s)
	switch verb {
	case "calls":
		return h.wager(seat, poker.Call, rest)
	case "bets":
		return h.wager(seat, poker.Bet, rest)
	case "raises":
		return h.raise(seat, rest)
	case "posts":
		return h.post(seat, rest)
	case "straddle", "straddles":
		return h.straddle(seat, rest)
	case "Bet":
		rest, ok := strings.CutPrefix(rest, "& Muck ")
		return ok && (h.raise(seat, rest) || h.wager(seat, poker.Bet, rest))
	case "folds":
		h.act(seat, poker.Fold, 0)
		return true
	case "shows":
		h.showBracketed(seat, rest)
		return true
	}
	return h.sideDeal(seat, s)
}

// cutWager reads s if it is an amount and any all-in tag after it.
func cutWager(s string) (amount poker.Money, allIn, ok bool) {
	amount, rest, ok := cutPrice(s)
	allIn = strings.TrimPrefix(rest, ",") == " and is all-in" || rest == " ALLIN" || strings.HasPrefix(rest, " and has reached the ")
	return amount, allIn, ok && (rest == "" || allIn)
}

func (h *starsHand) wager(seat int, kind poker.Kind, s string) bool {
	amount, allIn, ok := cutWager(s)
	if ok {
		h.act(seat, kind, amount).AllIn = allIn
	}
	return ok
}

// wagerTo is wager for an amount that is the street's total.
func (h *starsHand) wagerTo(seat int, kind poker.Kind, s string) bool {
	if !h.wager(seat, kind, s) {
		return false
	}
	h.lastAction().Total = true
	return true
}

// raise reads "X to Y". Exports disagree on what X is, so only Y is used.
func (h *starsHand) raise(seat int, s string) bool {
	_, s, _ = cutPrice(s)
	s, ok := strings.CutPrefix(strings.TrimPrefix(s, " "), "to ")
	return ok && h.wagerTo(seat, poker.Raise, s)
}

// straddle reads a running total, which includes the seat's blind.
func (h *starsHand) straddle(seat int, s string) bool { return h.wagerTo(seat, poker.Straddle, s) }

func (h *starsHand) post(seat int, s string) bool {
	if article, rest := cutWord(s); article == "the" || article == "a" || article == "an" {
		s = rest
	}
	if amount, ok := cutPost(s, "ante "); ok {
		return h.wager(seat, poker.Ante, amount)
	}
	if amount, ok := cutPost(s, "big blind "); ok {
		return h.wager(seat, poker.BigBlind, amount)
	}
	if amount, ok := cutPost(s, "small blind "); ok {
		return h.wager(seat, h.smallBlindKind(), amount)
	}
	if amount, ok := cutPost(s, "missed blind "); ok {
		return h.wager(seat, poker.DeadBlind, amount)
	}
	if amount, ok := cutPost(s, "straddle "); ok {
		return h.straddle(seat, amount)
	}
	s, both := cutPost(s, "small & big blinds ")
	amount, allIn, ok := cutWager(s)
	if both && ok {
		h.postBoth(seat, amount).AllIn = allIn
	}
	return both && ok
}

// cutPost returns the amount in "ante 25" or "ante of 25".
func cutPost(s, name string) (amount string, found bool) {
	amount, found = strings.CutPrefix(s, name)
	return strings.TrimPrefix(amount, "of "), found
}

// tableBigBlind reads the big blind on sites that may print a newcomer's before
// it. The first one fixes the positions.
func (h *starsHand) tableBigBlind(seat int, s string) bool {
	if !h.wager(seat, poker.BigBlind, s) {
		return false
	}
	first := &h.Actions[slices.IndexFunc(h.Actions, func(a poker.Action) bool { return a.Kind == poker.BigBlind })]
	*first, *h.lastAction() = *h.lastAction(), *first
	return true
}

// sideDeals are GGPoker's payments between a player and the house, outside the pot.
var sideDeals = [...]struct {
	words string
	sign  poker.Money
}{
	{"Receives Cashout (", +1},
	{"Pays Cashout Risk (", -1},
	{"get compensation of all-in insurance (", +1},
	{"pay premium of all-in insurance (", -1},
}

func (h *starsHand) sideDeal(seat int, s string) bool {
	for _, deal := range sideDeals {
		if rest, found := strings.CutPrefix(s, deal.words); found {
			amount, rest, ok := cutAmount(rest)
			h.Seats[seat].CashOut += deal.sign * amount
			h.unsettled.remove(seat)
			return ok && rest == ")"
		}
	}
	return false
}

const cashedOutFor = "cashed out the hand for "

// award reads what follows a name and a space: winnings, and cash-outs.
func (h *starsHand) award(seat int, s string) bool {
	if rest, found := strings.CutPrefix(s, "collected "); found {
		amount, rest, ok := cutPrice(rest)
		h.Seats[seat].Won += amount
		h.sidePots = h.sidePots || rest != " from pot"
		return ok && strings.HasPrefix(rest, " from ")
	}
	if rest, found := strings.CutPrefix(s, cashedOutFor); found {
		amount, _, ok := cutAmount(rest) // already net of the fee that follows
		h.Seats[seat].CashOut += amount
		h.cashedOut.add(seat)
		return ok
	}
	return strings.HasPrefix(s, "shows [") && h.action(seat, s)
}
