package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A starsHand reads the body of a hand in the style that PokerStars began and
// most sites follow: seats, then play under "*** STREET ***" lines, then a
// summary. A site with words of its own embeds it.
type starsHand struct {
	*draft
	cashedOut seatSet // those who sold their share of the pot
	sidePots  bool    // someone collected from a main or side pot
	unsettled seatSet // those who chose a cash-out whose amount is yet to come
	mucked    bool
	boardLost bool // a street's heading lacks cards, which the summary may have
}

const summaryMark = "*** SUMMARY ***"

var starsStyleEnds = []string{summaryMark}

func (d *draft) starsStyleBody(lines []string) (int, *problem.Problem) {
	h := starsHand{draft: d}
	return h.body(lines, h.play)
}

// body reads everything under the header, with play for the lines between the
// seats and the summary.
func (h *starsHand) body(lines []string, play func(line string) *problem.Problem) (int, *problem.Problem) {
	i, p := h.table(lines, 1)
	if p == nil {
		i, p = h.playUntil(summaryMark, lines, i, play)
	}
	if p != nil {
		return i, p
	}
	if h.Hero != poker.NoSeat && h.unsettled.has(h.Hero) {
		return 0, problem.New(poker.Unbalanced, "You chose to cash out, and no line gives the amount.")
	}
	return h.summary(lines, i+1)
}

// table reads the lines from lines[i] on that describe the table and its seats.
func (h *starsHand) table(lines []string, i int) (next int, p *problem.Problem) {
	if i < len(lines) && (h.setButton(lines[i]) || strings.HasPrefix(lines[i], "Table")) {
		if h.Site != poker.GGPoker && isPlayMoney(lines[i]) {
			h.PlayMoney, h.Currency = true, poker.Currency{}
		}
		i++
	}
	for ; i < len(lines); i++ {
		number, rest, ok := cutSeatNumber(lines[i])
		if !ok && !h.remarkAmongSeats(lines[i:]) {
			break
		}
		if ok && !h.seat(number, rest) && !strings.HasSuffix(rest, " will be allowed to play after the button") {
			return i, malformed("seat", lines[i])
		}
	}
	return i, nil
}

// remarkAmongSeats takes lines[0] for a remark if a seat comes after it.
func (h *starsHand) remarkAmongSeats(lines []string) bool {
	if len(lines) < 2 || isHeading(lines[0]) {
		return false
	}
	_, _, seatFollows := cutSeatNumber(lines[1])
	if actor, _ := h.cutPlayer(lines[1]); actor != poker.NoSeat {
		return false // a player called "Seat 9"
	}
	if seatFollows && !h.setButton(lines[0]) {
		_, words := h.cutPlayer(lines[0])
		h.remark(lines[0], words)
	}
	return seatFollows
}

// seat reads "name (1500 in chips, $5 bounty) is sitting out". Names hold
// brackets too, so it looks for the last that opens a stack.
func (h *starsHand) seat(number int, s string) bool {
	for open := len(s); ; {
		open = strings.LastIndexByte(s[:open], '(')
		if open < 1 {
			return false
		}
		stack, rest, ok := cutPrice(s[open+1:])
		if ok && s[open-1] == ' ' && endsStack(rest) {
			if !h.addSeat(number, s[:open-1], stack) {
				return false
			}
			// WPN's mark proves nothing: it stays on players who are back and raising.
			seat := len(h.Seats) - 1
			h.Seats[seat].Away = h.Site != poker.WPN && (strings.HasSuffix(rest, " is sitting out") || strings.HasSuffix(rest, unibetAway))
			if strings.HasSuffix(rest, " [hero]") {
				h.markHero(seat)
			}
			return true
		}
	}
}

func endsStack(s string) bool {
	switch s {
	case ")", ").", ") is sitting out", ")" + unibetAway:
		return true
	}
	return strings.HasPrefix(s, " in chips") || startsWithAny(s, []string{", ", ") [", " in Chips"})
}

// play reads one line between the seats and the summary.
func (h *starsHand) play(line string) *problem.Problem {
	seat, rest := h.cutPlayer(line)
	if seat != poker.NoSeat {
		if verb, ok := strings.CutPrefix(rest, ": "); ok && h.action(seat, verb) || !ok && h.award(seat, rest[1:]) {
			return nil
		}
	}
	return h.tableEvent(line, rest)
}

// tableEvent reads a line that is no player's action. rest is the line without
// any name that it starts with.
func (h *starsHand) tableEvent(line, rest string) *problem.Problem {
	switch {
	case strings.HasPrefix(line, dealtTo):
		return h.deal(line)
	case isHeading(line):
		return h.heading(line)
	case strings.HasPrefix(line, uncalledBet):
		return h.uncalled(line)
	case line == "Hand cancelled":
		return cancelled()
	}
	for _, words := range [...]string{"Cash Drop to Pot : total ", "Hold-up to Pot: total ", "Escape to Pot: total ", "STP added: ", "STP Added: "} {
		if s, found := strings.CutPrefix(line, words); found && addPrice(&h.HouseMoney, s) {
			return nil
		}
	}
	h.remark(line, rest)
	return nil
}

const (
	dealtTo     = "Dealt to "
	uncalledBet = "Uncalled bet ("
)

func (h *starsHand) deal(line string) *problem.Problem {
	if line[len(line)-1] != ']' {
		return nil // GGPoker lists opponents without their cards
	}
	seat, rest := h.cutPlayer(line[len(dealtTo):])
	if h.seatNamed(line[len(dealtTo):]) != poker.NoSeat {
		return nil // the bracket is part of the name
	}
	if seat == poker.NoSeat {
		return malformed("deal", line)
	}
	cards, ok := bracketedCards(rest)
	if !ok {
		return nil // hidden, as in "[X X]"
	}
	h.show(seat, cards)
	h.dealt.add(seat)
	if !h.heroMarked {
		h.Hero = seat
	}
	return nil
}

func isHeading(line string) bool {
	return strings.HasPrefix(line, "*** ") && strings.Contains(line[len("*** "):], " ***")
}

// heading reads "*** TURN *** [2d 3c Kd] [Ks]". A board that is run again is
// headed "SECOND RIVER" or "RIVER 2".
func (h *starsHand) heading(line string) *problem.Problem {
	name, cards, _ := strings.Cut(line[len("*** "):], " ***")
	run := 0
	if first, second, found := strings.Cut(name, " "); found {
		run, name = slices.Index([]string{"FIRST", "SECOND", "THIRD"}, first), second
		if run < 0 {
			run, name = slices.Index([]string{"1", "2", "3"}, second), first
		}
	}
	street, known := boardStreet(name)
	if run < 0 || !known {
		return nil // the showdown's heading proves nothing: GGPoker prints it in every hand
	}
	return h.openStreet(street, run, cards, line)
}

// openStreet takes the cards of a heading. Converters may give only the new
// card, or none.
func (h *starsHand) openStreet(street poker.Street, run int, cards, line string) *problem.Problem {
	h.street = max(h.street, street)
	switch board, ok := bracketedCards(cards); {
	case ok && board.Len() >= street.BoardCards():
		h.setBoard(run, board)
	case !ok && strings.Trim(cards, " []") != "":
		return malformed("board", line)
	case !h.dealBoard(street, board):
		h.boardLost = true
	}
	return nil
}

func (h *starsHand) uncalled(line string) *problem.Problem {
	amount, rest, ok := cutPrice(line[len(uncalledBet):])
	seat := h.seatNamed(strings.TrimPrefix(rest, ") returned to "))
	if !ok || seat == poker.NoSeat {
		return malformed("uncalled bet", line)
	}
	h.Seats[seat].Returned += amount
	return nil
}
