package handfile

import (
	"cmp"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A partyHand reads the body of a hand in the style that partypoker began and
// 888poker follows: streets under "** Dealing Flop **", amounts in brackets and
// in the player's locale, and no line for an uncalled bet.
type partyHand struct {
	*draft

	deck      *deck
	badCards  bool    // some were not in the deck's language
	showed    seatSet // those whose cards are mentioned at the end
	paid      bool    // a pot has been awarded
	cardsOut  bool    // the hole cards have been dealt
	dealtFrom int     // how many actions came before the deal
}

const partySummary = "** Summary **"

// table reads the lines from lines[i] on that describe the table and its seats.
func (h *partyHand) table(lines []string, i int) (next int, p *problem.Problem) {
	for ; i < len(lines); i++ {
		line := lines[i]
		if number, rest, isSeat := cutSeatNumber(line); isSeat {
			if p := h.seat(number, rest, line); p != nil {
				return i, p
			}
			continue
		}
		if len(h.Seats) > 0 {
			break
		}
		h.setButton(line)
		h.PlayMoney = h.PlayMoney || isPlayMoney(line)
	}
	if h.PlayMoney || h.Tournament { // whose chips carry a symbol too
		h.Currency = poker.Currency{}
	}
	return i, nil
}

// seat reads "name ( $1.66 USD )".
func (h *partyHand) seat(number int, s, line string) *problem.Problem {
	open := strings.LastIndexByte(s, '(')
	stack, closed := strings.CutSuffix(s[open+1:], ")")
	amount, ok := localAmount(stack)
	if open < 0 || !closed || !ok {
		return malformed("seat", line)
	}
	name := trim(s[:open])
	if name == "" {
		return problem.New(problem.Malformed, "The site saved this hand without the players' names, so there is no telling who did what.")
	}
	if !h.addSeat(number, name, amount) {
		return malformed("seat", line)
	}
	if len(h.Seats) == 1 {
		h.Currency = currencyIn(stack)
	}
	return nil
}

// playToEnd reads a hand that has no closing line. Once a pot is awarded, it
// ends with the last line about a player.
func (h *partyHand) playToEnd(lines []string, i int, play func(line string) *problem.Problem) (int, *problem.Problem) {
	for ; i < len(lines) && !h.paid; i++ {
		if p := cmp.Or(play(lines[i]), h.checkLength()); p != nil {
			return i, p
		}
	}
	if !h.paid {
		return 0, truncated()
	}
	end := i
	for ; i < len(lines); i++ {
		if !h.aboutPlayer(lines[i]) && !awardsPot(lines[i]) {
			if isChat(lines[i]) || containsAny(lines[i], tableTalk) {
				continue
			}
			break
		}
		if p := cmp.Or(play(lines[i]), h.checkLength()); p != nil {
			return i, p
		}
		end = i + 1
	}
	return end, nil
}

func (h *partyHand) aboutPlayer(line string) bool {
	seat, _ := h.cutPlayer(line)
	if seat == poker.NoSeat {
		seat, _ = h.cutPlayer(withoutRunout(line))
	}
	return seat != poker.NoSeat
}

// awardsPot is true of "name wins $3 from the side pot 1", whoever is named.
func awardsPot(line string) bool {
	return strings.Contains(line, partyWins) && containsAny(line, []string{" from the main pot", " from the side pot"}) && !isChat(line)
}

// isChat is true of "name: anything", and of the "(Hi: Jd, Jc)" under a show.
func isChat(line string) bool {
	speaker, _, found := strings.Cut(line, ": ")
	return found && !strings.Contains(speaker, " ")
}

// withoutRunout drops what 888poker puts before a name in "First runout name collected".
func withoutRunout(line string) string {
	if rest, found := strings.CutPrefix(line[strings.IndexByte(line, ' ')+1:], "runout "); found {
		return rest
	}
	return line
}

// tableEvent reads a line that is no player's action. rest is the line without
// any name that it starts with.
func (h *partyHand) tableEvent(line, rest string) *problem.Problem {
	if name, found := strings.CutPrefix(line, "** Dealing "); found {
		return h.heading(name, line)
	}
	if name, found := strings.CutPrefix(line, dealtTo); found {
		seat, cards := h.cutPlayer(name)
		if seat == poker.NoSeat {
			return malformed("deal", line)
		}
		h.Hero = seat
		h.show(seat, h.cards(cards))
		return nil
	}
	if !hasDigit(rest) && startsWithAny(rest, []string{" posts", " calls", " bets", " raises"}) {
		return malformed("amount", line)
	}
	if !isChat(rest) {
		h.remark(line, rest)
	}
	return nil
}

// heading reads what follows "** Dealing ".
func (h *partyHand) heading(s, line string) *problem.Problem {
	name, cards, _ := strings.Cut(s, " **")
	if name == "down cards" {
		h.cardsOut, h.dealtFrom = true, len(h.Actions)
		return nil
	}
	street, known := boardStreet(name)
	if board := h.cards(cards); !known || !h.badCards && !h.dealBoard(street, board) {
		return malformed("board", line)
	}
	h.street = max(h.street, street)
	return nil
}

// cards reads the first "[ Td, 3s ]" in s.
func (h *partyHand) cards(s string) poker.Cards {
	_, s, _ = strings.Cut(s, "[")
	s, _, _ = strings.Cut(s, "]")
	cards, ok := h.deck.parse(s)
	h.badCards = h.badCards || !ok
	return cards
}
