package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const partyExportHeader = "***** Hand History For Game "

var (
	partyPokerHeaders = []string{partyExportHeader, "***** Hand History for Game "}
	partyPokerEnds    = []string{partySummary, partyWins}
)

type partyPokerHand struct {
	partyHand
	cashedOut seatSet
}

// readPartyPoker reads partypoker's export, which ends in a summary, and the
// files of its older clients, which end with the winner.
//
//	***** Hand History For Game 1752693794183abc *****
//	600/1200 Tourney Texas Holdem Game Table (NL) (MTT Tournament #7) (Buyin $10.0 + $1.0) - Wed Jul 16 15:21:11 EDT 2025
//
//	***** Hand History for Game 1001 *****
//	$25 USD NL Texas Hold'em - Sunday, December 9, 14:34:49 CET 2012
func readPartyPoker(d *draft, lines []string) (int, *problem.Problem) {
	if len(lines) < 2 {
		return 0, truncated()
	}
	h := partyPokerHand{partyHand: partyHand{draft: d, deck: &decks[0]}}
	h.Site, h.Uncalled, h.FeesUnknown = poker.PartyPoker, poker.UncalledInside, true
	h.ID, _, _ = strings.Cut(lines[0][len(partyExportHeader):], " ")
	if p := h.header(lines[1]); p != nil {
		return 1, p
	}
	i, p := h.table(lines, 2)
	if p != nil {
		return i, p
	}
	end, p := h.body(lines, i)
	if p == nil && h.badCards {
		h.forgetCards()
	}
	return end, p
}

func (h *partyPokerHand) body(lines []string, i int) (int, *problem.Problem) {
	if !strings.HasPrefix(lines[0], partyExportHeader) && !strings.Contains(lines[1], " Game Table") {
		return h.oldBody(lines, i)
	}
	i, p := h.playUntil(partySummary, lines, i, h.play)
	if p != nil {
		return i, p
	}
	h.trustPostedBlinds()
	h.forfeit(h.cashedOut)
	return h.summary(lines, i+1)
}

func (h *partyPokerHand) header(line string) *problem.Problem {
	game, date, _ := cutLast(line, " - ")
	wall, zone, ok := parseWrittenDate(trim(date))
	if !ok {
		return malformed("hand's date", line)
	}
	h.Time = h.clock.at(wall, zone)
	h.Tournament = containsAny(game, partyTournamentSigns)

	// The first word may be the stakes, or the most that a player may buy in for.
	if first, rest, _ := strings.Cut(game, " "); hasDigit(first) {
		if small, big, ok := localBlinds(first); ok {
			h.SmallBlind, h.BigBlind = small, big
		}
		game = rest
	}
	game, _, _ = strings.Cut(game, "Trny:")
	if end := strings.IndexByte(game, ')'); end >= 0 {
		game = game[:end]
	}
	if p := h.setGame(game); p != nil {
		return p
	}
	h.halveLimitStakes()
	return nil
}

var partyTournamentSigns = []string{"Tourney ", "Trny:", " Buy-in", "Tournament #"}

func (h *partyPokerHand) play(line string) *problem.Problem {
	seat, rest := h.cutPlayer(line)
	if seat != poker.NoSeat && (h.action(seat, rest) || h.cashOut(seat, rest)) || strings.HasPrefix(line, "Creating ") {
		return nil
	}
	return h.tableEvent(line, rest)
}

func (h *partyPokerHand) cashOut(seat int, s string) bool {
	if amount, found := strings.CutPrefix(s, " Cashout Amount is "); found {
		h.cashedOut.add(seat)
		return addPrice(&h.Seats[seat].CashOut, amount)
	}
	return strings.HasPrefix(s, " Cash-out Premium ") || strings.HasPrefix(s, " probabil")
}

// summary reads the pots and then a line for each seat, in order.
//
//	Main Pot: $1.09 Rake: $0.05
//	name balance $13.12, bet $0.57, collected $1.09, net +$0.52[ 9s, 4d ] [ a pair of nines -- 9s,9d,Jc,8d,6s ]
func (h *partyPokerHand) summary(lines []string, i int) (int, *problem.Problem) {
	for listed := 0; listed < len(h.Seats); i++ {
		if i == len(lines) {
			return 0, truncated()
		}
		line := lines[i]
		seat, rest := h.cutPlayer(line)
		switch {
		case strings.HasPrefix(line, "Main Pot: "):
			if _, rake, found := strings.Cut(line, "Rake: "); found && addPrice(&h.Fees, rake) {
				h.FeesUnknown = false
			}
			continue
		case strings.HasPrefix(line, "Board: "):
			continue
		case seat == poker.NoSeat:
			seat = listed // a player who has since left goes by another name here
		}
		if !h.outcome(seat, rest) {
			return i, malformed("summary", line)
		}
		listed++
	}
	return i, nil
}

func (h *partyPokerHand) outcome(seat int, s string) bool {
	_, s, _ = strings.Cut(s, ", ")
	if strings.HasSuffix(s, "]") {
		h.show(seat, h.cards(s))
	}
	if !strings.HasPrefix(s, "bet ") {
		return strings.HasPrefix(s, "lost ") || strings.HasPrefix(s, "sits out") || strings.HasPrefix(s, "didn't bet")
	}
	_, s, _ = strings.Cut(s, ", collected ")
	collected, rest, ok := cutAmount(s)
	h.Seats[seat].Won = max(0, collected-h.Seats[seat].CashOut)
	return ok && strings.HasPrefix(rest, ", ")
}
