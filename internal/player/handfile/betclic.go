package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	betclicHeader  = "*** HEADER ***"
	betclicPlayers = "*** PLAYERS ***"
)

var betclicHeaders = []string{betclicHeader}

type betclicHand struct {
	starsHand
	small, big int // the seats that are tagged as the blinds
}

// readBetclic reads what Betclic has written since it left iPoker. The total
// and the winnings hold an uncalled bet in some hands, and not in others.
//
//	*** HEADER ***
//	Hand ID: 01KE0
//	Blinds: €0.10/€0.20
//	*** PLAYERS ***
//	Seat 1: name (€20.00) [BTN Hero]
//	*** PRE-FLOP ***
//	18:05:15 - name: Raises to €0.60
func readBetclic(d *draft, lines []string) (int, *problem.Problem) {
	h := betclicHand{starsHand: starsHand{draft: d}, small: poker.NoSeat, big: poker.NoSeat}
	h.Site = poker.Betclic
	players := slices.Index(lines, betclicPlayers)
	if players < 0 {
		return 0, malformed("list of players", lines[len(lines)-1])
	}
	if p := h.header(lines[1:players]); p != nil {
		return 0, p
	}
	i, p := h.table(lines, players+1)
	if p != nil {
		return i, p
	}
	h.readTags(lines[players+1 : i])
	i, p = h.playUntil(summaryMark, lines, i, h.play)
	if p != nil {
		return i, p
	}
	return h.results(lines, i+1)
}

func (h *betclicHand) header(lines []string) *problem.Problem {
	field := func(name string) string {
		for _, line := range lines {
			if value, found := strings.CutPrefix(line, name); found {
				return trim(value)
			}
		}
		return ""
	}
	h.ID = field("Hand ID:")
	game, blinds := field("Game Type:"), field("Blinds:")
	if game == "" {
		game = "NL Hold'em" // the cards dealt would give another game away
	}
	currency := currencyIn(blinds)
	h.Tournament = currency == poker.Currency{} && !strings.HasPrefix(field("Game Mode:"), "Cash")
	if !h.Tournament {
		h.setCurrency(currency)
	}
	if p := h.setStakes(game, blinds, blinds); p != nil {
		return p
	}
	if date := field("Date & Time:"); !h.setTime(date) {
		return malformed("hand's date", date)
	}
	if total := field("Total Pot:"); !addPrice(&h.total, total) {
		return malformed("pot's total", total)
	}
	if rake := field("Rake:"); rake != "" && !addPrice(&h.Fees, rake) {
		return malformed("rake", rake)
	}
	return nil
}

// readTags reads the "[BTN SB Hero]" that ends a seat's line.
func (h *betclicHand) readTags(lines []string) {
	for _, line := range lines {
		number, _, _ := cutSeatNumber(line)
		seat := h.seatNumbered(number)
		_, tags, _ := cutLast(line, ") [")
		if seat == poker.NoSeat || !strings.HasSuffix(tags, "]") {
			continue
		}
		for tag := range strings.SplitSeq(tags[:len(tags)-1], " ") {
			switch tag {
			case "BTN":
				h.Button = number
			case "SB":
				h.small = seat
			case "BB":
				h.big = seat
			case "Hero":
				h.markHero(seat)
			}
		}
	}
}

func (h *betclicHand) play(line string) *problem.Problem {
	const stamp = len("18:05:15 - ")
	if len(line) > stamp && line[2] == ':' && line[stamp-3:stamp] == " - " {
		line = line[stamp:]
	}
	seat, rest := h.cutPlayer(line)
	if seat != poker.NoSeat && h.ownAction(seat, strings.TrimPrefix(rest[1:], " ")) {
		return nil
	}
	return h.tableEvent(line, rest)
}

func (h *betclicHand) ownAction(seat int, s string) bool {
	switch verb, rest := cutWord(s); verb {
	case "Folds":
		h.act(seat, poker.Fold, 0)
	case "Checks":
		h.act(seat, poker.Check, 0)
	case "Calls":
		return h.wager(seat, poker.Call, rest)
	case "Bets":
		return h.wager(seat, poker.Bet, rest)
	case "Raises":
		return h.raise(seat, rest)
	case "Posts":
		return h.ownPost(seat, rest)
	default:
		if !startsWithAny(s, []string{"[", "shows [", "mucks ["}) {
			return false
		}
		h.showBracketed(seat, s)
	}
	return true
}

// ownPost tells a newcomer's blinds from the table's by the seats' tags.
func (h *betclicHand) ownPost(seat int, s string) bool {
	switch post, amount := cutWord(s); {
	case post == "Ante":
		return h.wager(seat, poker.Ante, amount)
	case post == "Straddle":
		return h.straddle(seat, amount)
	case post == "SB" && seat == h.small:
		return h.wager(seat, poker.SmallBlind, amount)
	case post == "SB":
		return h.wager(seat, poker.DeadBlind, amount)
	case post == "BB" && seat == h.big:
		return h.tableBigBlind(seat, amount)
	default:
		return post == "BB" && h.wager(seat, poker.BigBlind, amount)
	}
}

// results reads the summary, whose closing row of dashes may be missing: it is
// whole once it accounts for the pot.
//
//	name wins 1st side pot of 610
//	name finished 1st and wins 10.00 EUR
func (h *betclicHand) results(lines []string, i int) (int, *problem.Problem) {
	for ; i < len(lines); i++ {
		seat, rest := h.cutPlayer(lines[i])
		if seat == poker.NoSeat {
			break
		}
		pot, amount, _ := strings.Cut(rest, " of ")
		won := strings.HasPrefix(pot, " wins ") && strings.Contains(pot, " pot") && addPrice(&h.Seats[seat].Won, amount)
		placed := h.Tournament && strings.HasPrefix(rest, " finished ")
		if !won && !placed {
			h.remark(lines[i], rest)
		}
	}
	closed := slices.ContainsFunc(lines[i:], func(line string) bool { return strings.HasPrefix(line, "---") })
	if !closed && h.awarded()+h.Fees < h.total {
		return 0, truncated()
	}
	return i, nil
}
