package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

var coinPokerHeaders = []string{"CoinPoker Hand #"}

type coinPokerHand struct {
	starsHand
	autoBlinds [poker.MaxSeats]poker.Money // posts that a later "raises X to Y" leaves out of Y
}

// readCoinPoker reads PokerStars' style, with some words of CoinPoker's own.
// A third stake is the ante.
//
//	CoinPoker Hand #1001: NLH (₮0.05/₮0.10) 2026/08/10 16:52:33 CEST
func readCoinPoker(d *draft, lines []string) (int, *problem.Problem) {
	h := coinPokerHand{starsHand: starsHand{draft: d}}
	h.Tournament = len(lines) > 1 && strings.HasPrefix(lines[1], "Tournament '")
	if p := h.header(lines[0]); p != nil {
		return 0, p
	}
	end, p := h.body(lines, h.play)
	if p == nil {
		h.shareSplash()
		h.forfeit(h.cashedOut)
	}
	return end, p
}

func (h *coinPokerHand) header(line string) *problem.Problem {
	h.Site = poker.CoinPoker
	id, rest, _ := strings.Cut(line[len(coinPokerHeaders[0]):], ":")
	rest, date, _ := cutLast(rest, ")")
	h.ID = id
	if !h.setTime(strings.TrimLeft(date, " -")) {
		return malformed("hand's date", line)
	}
	game, stakes, _ := cutLast(rest, "(")
	if strings.Contains(game, "Tournament #") {
		game, h.Tournament = gameAfterTitle(game), true
	}
	if !h.Tournament {
		h.Currency = poker.NewCurrency("USDT") // whatever symbol stands for it, or none
	}
	return h.setStakes(game, stakes, line)
}

func (h *coinPokerHand) play(line string) *problem.Problem {
	seat, rest := h.cutPlayer(line)
	if seat != poker.NoSeat {
		if verb, ok := strings.CutPrefix(rest, ": "); ok && h.ownAction(seat, verb) || !ok && h.ownAward(seat, rest[1:]) {
			return nil
		}
	}
	if s, found := strings.CutPrefix(strings.TrimPrefix(line, "MEGA "), "SPLASH dropped "); found && addPrice(&h.HouseMoney, s) {
		return nil
	}
	return h.tableEvent(line, rest)
}

func (h *coinPokerHand) ownAction(seat int, s string) bool {
	switch verb, rest := cutWord(s); verb {
	case "ALLIN":
		return h.wager(seat, poker.Bet, rest)
	case "RETURN":
		return addPrice(&h.Seats[seat].Returned, rest)
	case "STRADDLE":
		return h.wager(seat, poker.Straddle, rest)
	case "AUTOBB":
		return addPrice(&h.autoBlinds[seat], rest) && h.wager(seat, poker.BigBlind, rest)
	case "posts":
		return h.ownPost(seat, strings.TrimPrefix(rest, "auto "))
	case "raises":
		if !h.raise(seat, rest) {
			return h.wager(seat, poker.Raise, rest) // before 2026, an all-in had one amount
		}
		if h.street == poker.Preflop {
			h.lastAction().Amount += h.autoBlinds[seat]
		}
		return true
	}
	return h.action(seat, s)
}

// ownPost sees through the blind that is printed in full for a player whom the
// ante has put all-in.
func (h *coinPokerHand) ownPost(seat int, s string) bool {
	broke := slices.ContainsFunc(h.Actions, func(a poker.Action) bool { return a.AllIn && int(a.Seat) == seat })
	if !h.post(seat, s) {
		return false
	}
	if broke {
		h.lastAction().Amount = 0
	}
	return true
}

// ownAward counts a cash-out once, though it is printed for each pot.
func (h *coinPokerHand) ownAward(seat int, s string) bool {
	return h.cashedOut.has(seat) && strings.HasPrefix(s, cashedOutFor) || h.award(seat, s)
}

// shareSplash pays the house's money to the winners. Their stacks in the next
// hand show it, though their "collected" lines leave it out.
func (h *coinPokerHand) shareSplash() {
	if h.HouseMoney > 0 && h.awarded()+h.Fees+h.HouseMoney <= h.total {
		h.shareAmongWinners(h.HouseMoney)
	}
}
