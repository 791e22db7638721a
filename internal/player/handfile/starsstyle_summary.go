package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// summary reads from lines[i] to the end of the hand. It repeats the play, so
// only the fees, mucked cards and pots that were not awarded are taken from it.
func (h *starsHand) summary(lines []string, i int) (int, *problem.Problem) {
	if i+1 >= len(lines) {
		return h.bareSummary(lines, i)
	}
	if !h.fees(lines[i]) {
		return i, malformed("pot's total", lines[i])
	}
	seats := 0
	for i++; i < len(lines); i++ {
		number, rest, isSeat := cutSeatNumber(lines[i])
		switch {
		case isSeat:
			seats++
			if h.mucked || h.cashedOut != 0 {
				h.outcome(h.seatNumbered(number), rest)
			}
		case startsWithAny(lines[i], summaryNotes):
			h.findLostBoard(lines[i])
		case seats == 0 && i+1 < len(lines) && inSummary(lines[i+1]):
			h.remark(lines[i], lines[i])
		default:
			return i, nil
		}
	}
	return i, nil
}

func (h *starsHand) findLostBoard(line string) {
	if !h.boardLost {
		return
	}
	if board, ok := bracketedCards(line); ok && strings.HasPrefix(line, "Board") {
		h.setBoard(0, board)
		h.boardLost = false
	}
}

// bareSummary reads a summary that ends at the pot's total, as converters to
// PokerStars' format write it. A cut-off file may end in the middle of an amount
// there, so the hand is whole only if the line accounts for the pot. A cash-out
// needs the seats' lines.
func (h *starsHand) bareSummary(lines []string, i int) (int, *problem.Problem) {
	if slices.Contains(alwaysListSeats, h.Site) || h.cashedOut != 0 || i == len(lines) {
		return 0, truncated()
	}
	if !h.fees(lines[i]) || h.total == 0 || h.awarded()+h.Fees != h.total {
		return 0, truncated()
	}
	return i + 1, nil
}

var alwaysListSeats = []poker.Site{poker.GGPoker, poker.WPN, poker.Winamax, poker.CoinPoker}

var summaryNotes = []string{"Board", "FIRST Board", "SECOND Board", "THIRD Board", "Hand was run", "Game ended: "}

func inSummary(line string) bool {
	_, _, isSeat := cutSeatNumber(line)
	return isSeat || startsWithAny(line, summaryNotes)
}

// fees reads "Total pot $12 | Rake $0.6 | Jackpot $0". Whatever else is listed
// came out of the pot.
func (h *starsHand) fees(line string) bool {
	rest, ok := strings.CutPrefix(line, "Total pot ")
	if !ok {
		return false
	}
	h.total, _, _ = cutAmount(rest)
	_, rest, more := strings.Cut(rest, "|")
	for more {
		var field string
		field, rest, more = strings.Cut(rest, "|")
		field = strings.TrimSuffix(field, " ")
		var fee poker.Money
		if field != " No rake" && !addPrice(&fee, field[strings.LastIndexByte(field, ' ')+1:]) {
			return false
		}
		if fee == 0 || startsWithAny(field, potParts) {
			continue
		}
		// GGPoker may list a tax that the pot is whole without: it is part of the rake.
		if strings.HasPrefix(field, " Tax ") && h.awarded()+h.Fees == h.total {
			continue
		}
		h.Fees += fee
	}
	return true
}

// potParts are what BetRivers lists among the fees that is none.
var potParts = []string{" Main pot", " Side pot", " STP "}

// outcome reads a seat's line in the summary.
func (h *starsHand) outcome(seat int, s string) {
	if seat == poker.NoSeat {
		return
	}
	player := &h.Seats[seat]
	s = strings.TrimPrefix(s, player.Name)
	if _, rest, found := strings.Cut(s, " mucked "); found {
		if cards, ok := bracketedCards(rest); ok {
			h.show(seat, cards)
		}
	}
	if !h.cashedOut.has(seat) {
		return
	}
	// The cash-out replaces the pot that the summary says was won.
	if !h.sidePots {
		player.Won = 0
	}
	var won poker.Money
	for found := true; found; {
		_, s, found = strings.Cut(s, " won (")
		if found {
			amount, _, _ := cutAmount(s)
			won += amount
		}
	}
	player.Withheld = max(0, won-player.Won)
}
