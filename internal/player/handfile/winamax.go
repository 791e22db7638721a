package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	winamaxHeader  = "Winamax Poker - "
	winamaxSummary = "Tournament summary"
)

var winamaxHeaders = []string{winamaxHeader}

func isWinamaxHeader(rest string) bool { return !strings.HasPrefix(rest, winamaxSummary) }

type winamaxHand struct {
	starsHand
	postedDead seatSet
}

// readWinamax reads PokerStars' style with no colon after names, and no line
// for an uncalled bet.
//
//	Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (0.02€/0.05€) - 2024/02/04 19:26:45 UTC
//	Winamax Poker - Tournament "Any Title" buyIn: 9€ + 1€ level: 1 - HandId: #1-2-3 - Holdem no limit (25/100/200) - 2024/02/04 19:26:45 UTC
func readWinamax(d *draft, lines []string) (int, *problem.Problem) {
	h := winamaxHand{starsHand: starsHand{draft: d}}
	if p := h.header(lines[0]); p != nil {
		return 0, p
	}
	end, p := h.body(lines, h.play)
	if h.Game.Limit == poker.FixedLimit {
		h.trustPostedBlinds()
	}
	return end, p
}

func (h *winamaxHand) header(line string) *problem.Problem {
	h.Site, h.Uncalled = poker.Winamax, poker.UncalledInside
	h.Tournament = strings.HasPrefix(line[len(winamaxHeader):], "Tournament")
	_, rest, _ := cutLast(line, "HandId: #")
	id, rest, _ := strings.Cut(rest, " - ")
	rest, date, _ := strings.Cut(rest, ") - ")
	h.ID = id
	if !h.setTime(date) {
		return malformed("hand's date", line)
	}
	game, stakes, _ := strings.Cut(rest, "(")
	if strings.Count(stakes, "/") == 2 {
		_, stakes, _ = strings.Cut(stakes, "/") // the ante comes first
	}
	if !h.Tournament {
		h.setCurrency(currencyIn(stakes))
	}
	if p := h.setStakes(game, stakes, line); p != nil {
		return p
	}
	h.halveLimitStakes()
	return nil
}

func (h *winamaxHand) play(line string) *problem.Problem {
	seat, rest := h.cutPlayer(line)
	if seat != poker.NoSeat && (h.ownAction(seat, rest[1:]) || h.action(seat, rest[1:]) || h.award(seat, rest[1:])) {
		return nil
	}
	return h.tableEvent(line, rest)
}

func (h *winamaxHand) ownAction(seat int, s string) bool {
	if h.street == poker.Preflop && h.postedDead.has(seat) && strings.HasPrefix(s, "raises ") {
		return h.raiseAfterDeadBlind(seat, s[len("raises "):])
	}
	if !strings.HasPrefix(s, "posts ") {
		return false
	}
	post, _, late := strings.Cut(s, " out of position")
	if !late {
		return false
	}
	price, small := strings.CutPrefix(post, "posts small blind ")
	amount, _, ok := cutWager(strings.TrimPrefix(price, "posts big blind "))
	switch {
	case !ok:
		return false
	case small && amount <= h.SmallBlind:
		h.act(seat, poker.DeadBlind, amount)
	case amount > 0: // both blinds can stand in the small one's line, and 0 in the other
		h.postBoth(seat, amount)
	}
	if small {
		h.postedDead.add(seat)
	}
	return true
}

// raiseAfterDeadBlind goes by the rise in "X to Y", because Y can include the
// dead money.
func (h *winamaxHand) raiseAfterDeadBlind(seat int, s string) bool {
	bet := h.BigBlind
	for _, a := range h.Actions {
		if a.Total {
			bet = max(bet, a.Amount)
		}
	}
	rise, _, ok := cutPrice(s)
	if !ok || !h.raise(seat, s) {
		return false
	}
	h.lastAction().Amount = bet + rise
	return true
}
