package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// action reads what follows a player's name, and reports whether it knew the words.
func (h *partyHand) action(seat int, s string) bool {
	s, spaced := strings.CutPrefix(strings.TrimSuffix(s, "."), " ")
	if !spaced {
		return false
	}
	switch verb, rest := cutWord(s); verb {
	case "folds":
		h.act(seat, poker.Fold, 0)
		return true
	case "checks":
		h.act(seat, poker.Check, 0)
		return true
	case "calls":
		return h.wager(seat, poker.Call, rest)
	case "bets":
		return h.wager(seat, poker.Bet, rest)
	case "raises":
		return h.wager(seat, poker.Raise, rest) || h.raiseTo(seat, rest)
	case "is":
		rest, allIn := strings.CutPrefix(rest, "all-In")
		if allIn && rest == "" && len(h.Actions) > 0 && int(h.lastAction().Seat) == seat {
			h.lastAction().AllIn = true // the export says so in a line of its own
		}
		return allIn && (rest == "" || h.wager(seat, poker.Bet, trim(rest)))
	case "posts":
		return h.post(seat, rest)
	case "shows", "mucks", "doesn't":
		h.showed.add(seat)
		if strings.Contains(rest, "[") {
			h.show(seat, h.cards(rest))
		}
		return true
	}
	return false
}

// inBrackets returns the text of "[$2]" or "(2)", or else "".
func inBrackets(s string) string {
	if n := len(s); n > 2 && (s[0] == '[' && s[n-1] == ']' || s[0] == '(' && s[n-1] == ')') {
		return s[1 : n-1]
	}
	return ""
}

// wager reads the chips added, in brackets.
func (h *partyHand) wager(seat int, kind poker.Kind, s string) bool {
	amount, ok := localAmount(inBrackets(s))
	if ok {
		h.act(seat, kind, amount)
	}
	return ok
}

// raiseTo reads "X to Y".
func (h *partyHand) raiseTo(seat int, s string) bool {
	_, s, _ = strings.Cut(s, " to ")
	total, ok := localAmount(s)
	if ok {
		h.actTo(seat, poker.Raise, total)
	}
	return ok
}

func (h *partyHand) post(seat int, s string) bool {
	open := strings.IndexAny(s, "[(")
	if open < 1 {
		return false
	}
	amounts := inBrackets(s[open:])
	switch s[:open] {
	case "ante ":
		return h.wager(seat, poker.Ante, s[open:])
	case "small blind ":
		if h.Site == poker.PartyPoker && h.posted(poker.BigBlind) {
			return h.wager(seat, poker.BigBlind, s[open:]) // a newcomer's, which is live
		}
		return h.wager(seat, h.smallBlindKind(), s[open:])
	case "big blind ":
		if len(h.Actions) > 0 && int(h.lastAction().Seat) == seat && h.lastAction().Kind == poker.BigBlind {
			h.lastAction().Kind = poker.DeadBlind // the small one of a player who owes both
		}
		return h.wager(seat, poker.BigBlind, s[open:])
	case "straddle ":
		return h.wager(seat, poker.Straddle, s[open:])
	case "big blind + dead ":
		both, ok := localAmount(amounts)
		if ok {
			h.trustPostedBlinds()
			h.postBoth(seat, both)
		}
		return ok
	case "dead blind ":
		first, second, _ := strings.Cut(amounts, "+")
		dead, okDead := localAmount(first)
		live, okLive := localAmount(second)
		h.act(seat, poker.DeadBlind, dead)
		if live > 0 {
			h.act(seat, poker.BigBlind, live)
		}
		return okDead && okLive
	}
	return false
}
