package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

var wpnHeaders = []string{"Game Hand #", "Hand #"}

// isWPNHeader rules out the "Hand #1:" with which PokerStars numbers an archive.
func isWPNHeader(rest string) bool {
	return strings.HasPrefix(strings.TrimLeft(rest, digits), " - ")
}

type wpnHand struct{ starsHand }

// readWPN reads what the Winning Poker Network has written since 2019:
// PokerStars' style, with no colon after names.
//
//	Hand #1001 - Holdem (No Limit) - $0.02/$0.05 - 2024/02/04 17:01:51 UTC
//	Game Hand #1002 - Any Title Tournament #7 - Holdem(No Limit) - Level 2 (600.00/1200.00)- 2024/02/04 17:01:51 UTC
func readWPN(d *draft, lines []string) (int, *problem.Problem) {
	h := wpnHand{starsHand{draft: d}}
	if p := h.header(lines[0]); p != nil {
		return 0, p
	}
	end, p := h.body(lines, h.play)
	if p != nil {
		return end, p
	}
	if h.Game.Limit == poker.FixedLimit {
		h.trustPostedBlinds()
	}
	if h.awarded() == 0 {
		return end, h.winnersInSummary(lines[:end])
	}
	return end, nil
}

func (h *wpnHand) header(line string) *problem.Problem {
	h.Site = poker.WPN
	id, rest, _ := strings.Cut(line[strings.IndexByte(line, '#')+1:], " - ")
	rest, date, _ := cutLast(rest, "- ")
	h.ID = id
	if !h.setTime(date) {
		return malformed("hand's date", line)
	}
	game, stakes, _ := cutLast(trim(rest), " - ")
	if title, name, titled := cutLast(game, " - "); titled {
		game, h.Tournament = name, strings.Contains(title, "Tournament #")
	}
	if h.Tournament {
		_, stakes, _ = strings.Cut(stakes, "(")
	} else {
		h.setCurrency(currencyOf(stakes))
	}
	if p := h.setStakes(game, stakes, line); p != nil {
		return p
	}
	h.halveLimitStakes()
	return nil
}

func (h *wpnHand) play(line string) *problem.Problem {
	seat, rest := h.cutPlayer(line)
	if seat != poker.NoSeat && (h.ownAction(seat, rest[1:]) || h.action(seat, rest[1:]) || h.award(seat, rest[1:])) {
		return nil
	}
	if strings.HasPrefix(line, "Main pot ") || strings.HasPrefix(line, "Side pot") {
		return nil // a running total
	}
	return h.tableEvent(line, rest)
}

func (h *wpnHand) ownAction(seat int, s string) bool {
	if rest, found := strings.CutPrefix(s, "posts "); found {
		rest, dead := strings.CutPrefix(rest, "dead ")
		amount, _, ok := cutWager(rest)
		switch {
		case ok && dead && amount < h.BigBlind:
			h.act(seat, poker.DeadBlind, amount)
		case ok:
			h.postBoth(seat, amount)
		}
		return ok
	}
	rest, capped := strings.CutPrefix(s, "caps ")
	if !capped || !h.wager(seat, poker.Bet, rest) && !h.raise(seat, rest) {
		return false
	}
	h.lastAction().AllIn = true
	return true
}

// winnersInSummary reads "Seat 2: name did not show and won $9.00", which is
// all that is said of a pot won without a showdown.
func (h *wpnHand) winnersInSummary(lines []string) *problem.Problem {
	for i := len(lines) - 1; lines[i] != summaryMark; i-- {
		number, rest, _ := cutSeatNumber(lines[i])
		seat := h.seatNumbered(number)
		if seat == poker.NoSeat {
			continue
		}
		if _, won, found := strings.Cut(strings.TrimPrefix(rest, h.Seats[seat].Name), " and won "); found {
			h.Seats[seat].Won, _, _ = cutAmount(won)
		}
	}
	if h.awarded() < h.total {
		return truncated()
	}
	return nil
}
