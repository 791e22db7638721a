package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	unibetHeader  = "Unibet Hand #"
	unibetSummary = "*** Summary ***"
	unibetHero    = "[Unibet_" // the account's id follows the uploader's name
)

var (
	unibetHeaders    = []string{unibetHeader}
	oldUnibetHeaders = []string{"Game #"}
	unibetEnds       = []string{unibetSummary}
)

// isOldUnibetHeader rules out the other sites that start a hand with "Game #".
func isOldUnibetHeader(rest string) bool {
	_, date, _ := cutLast(rest, " - ")
	_, dated := parseTimeFirst(date)
	return dated && strings.HasPrefix(strings.TrimLeft(rest, digits), ": Table ")
}

type unibetHand struct{ starsHand }

// readUnibet reads Unibet's own client, whose header has had two forms.
//
//	Unibet Hand #1001, Tournament #7, €1.86 + €0.14 - 10.00/20.00 - No Limit Hold'Em - Total prize €4 - UTC 18:05:11 2026/05/09
//	Game #1002: Table €4 NL - 0.02/0.04 - No Limit Hold'Em - 13:22:50 2021/04/04
func readUnibet(d *draft, lines []string) (int, *problem.Problem) {
	h := unibetHand{starsHand{draft: d}}
	if p := h.header(lines[0]); p != nil {
		return 0, p
	}
	h.PlayMoney = false // until the stacks say so, for a hand that is cut off before them
	seats := slices.Index(lines, "*** Seated players ***") + 1
	if seats == 0 {
		return 0, malformed("list of players", lines[len(lines)-1])
	}
	i, p := h.table(lines, seats)
	if p != nil {
		return i, p
	}
	if len(h.Seats) > 0 {
		h.describeTable(lines[0], lines[i-1])
	}
	i, p = h.playUntil(unibetSummary, lines, i, h.play)
	if p != nil {
		return i, p
	}
	return h.ownSummary(lines, i+1)
}

// header reads from the right, since a table's name can hold anything.
func (h *unibetHand) header(line string) *problem.Problem {
	h.Site = poker.Unibet
	id := line[strings.IndexByte(line, '#')+1:]
	h.ID = id[:len(id)-len(strings.TrimLeft(id, digits))]
	h.Tournament = strings.Contains(line, ", Tournament #")
	rest, date, _ := cutLast(line, " - ")
	wall, ok := parseTimeFirst(strings.TrimPrefix(date, "UTC "))
	if !ok {
		return malformed("hand's date", line)
	}
	h.Time = h.clock.at(wall, "")
	for game := ""; ; {
		before, field, found := cutLast(rest, " - ")
		if _, _, isStakes := leadingBlinds(field); isStakes || !found {
			return h.setStakes(game, field, line)
		}
		rest, game = before, field
	}
}

// describeTable goes by the stacks: the blinds have no currency, and the older
// header does not mark a tournament.
func (h *unibetHand) describeTable(header, seat string) {
	_, stack, _ := cutLast(strings.TrimSuffix(seat, unibetAway), "(")
	currency := currencyOf(stack)
	h.Tournament = h.Tournament || currency == poker.Currency{} && !strings.HasPrefix(header, unibetHeader)
	if !h.Tournament {
		h.setCurrency(currency)
	}
	if hero := slices.IndexFunc(h.Seats, func(s poker.Seat) bool { return strings.Contains(s.Name, unibetHero) }); hero >= 0 {
		h.markHero(hero)
	}
}

const unibetAway = " (sitting out)"

func (h *unibetHand) play(line string) *problem.Problem {
	seat, rest := h.cutPlayer(line)
	if seat != poker.NoSeat && h.ownAction(seat, rest[1:]) || strings.HasPrefix(line, "Dealt in ") {
		return nil
	}
	if s, found := strings.CutPrefix(line, "Uncalled bet returned to "); found {
		name, amount, _ := cutLast(s, ": ")
		if seat := h.seatNamed(name); seat == poker.NoSeat || !addPrice(&h.Seats[seat].Returned, amount) {
			return malformed("uncalled bet", line)
		}
		return nil
	}
	return h.tableEvent(line, rest)
}

func (h *unibetHand) ownAction(seat int, s string) bool {
	s = trim(strings.TrimSuffix(strings.TrimSuffix(s, "(timed out)"), "(disconnect)"))
	if s == "has the button" {
		h.Button = h.Seats[seat].Number
		return true
	}
	switch words, amount := cutBeforeAmount(s); words {
	case "posts big blind ":
		return h.tableBigBlind(seat, amount)
	case "posts new player's blind ", "posts missed big blind ":
		return h.wager(seat, poker.BigBlind, amount)
	case "posts missed small blind ":
		return h.wager(seat, poker.DeadBlind, amount)
	case "posts small blind ":
		return h.wager(seat, poker.SmallBlind, amount)
	}
	if s, found := strings.CutPrefix(s, "wins "); found {
		return h.win(seat, s)
	}
	return h.action(seat, s)
}

// cutBeforeAmount splits s before the first word that is an amount.
func cutBeforeAmount(s string) (words, amount string) {
	for amount = s; amount != ""; _, amount = cutWord(amount) {
		if _, _, ok := cutAmount(amount); ok {
			break
		}
	}
	return s[:len(s)-len(amount)], amount
}

// win reads "€5", "€5 from main pot" and "side pot #1, €5".
func (h *unibetHand) win(seat int, s string) bool {
	if strings.HasPrefix(s, "side pot") || strings.HasPrefix(s, "main pot") {
		_, s, _ = strings.Cut(s, ", ")
	}
	amount, pot, from := strings.Cut(s, " from ")
	return (!from || strings.Contains(pot, "pot")) && addPrice(&h.Seats[seat].Won, amount)
}

// ownSummary reads the total, and holds the hand to the net that is printed for
// each seat.
//
//	Total pot €8.08 Rake €0.51
//	Seat 3: name: bet €14.29 and won €18.07, net result: €3.78
func (h *unibetHand) ownSummary(lines []string, i int) (int, *problem.Problem) {
	if i+1 >= len(lines) {
		return 0, truncated()
	}
	total, rake, raked := strings.Cut(strings.TrimPrefix(lines[i], "Total pot "), " Rake ")
	if !addPrice(&h.total, total) || raked && !addPrice(&h.Fees, rake) {
		return i, malformed("pot's total", lines[i])
	}
	for i++; i < len(lines); i++ {
		number, rest, isSeat := cutSeatNumber(lines[i])
		if !isSeat || !strings.Contains(rest, ": bet ") {
			break
		}
		if seat := h.seatNumbered(number); seat != poker.NoSeat && !h.result(seat, rest) {
			return i, malformed("summary", lines[i])
		}
	}
	if h.awarded() == 0 && len(h.unknown) == 0 {
		return 0, problem.New(poker.Unbalanced, "The hand names no winner. Unibet stops recording when you leave the table.")
	}
	return i, nil
}

func (h *unibetHand) result(seat int, s string) bool {
	_, s, _ = cutLast(s, ": bet ")
	bet, s, betOK := cutPrice(s)
	won, s, wonOK := cutPrice(strings.TrimPrefix(s, " and won "))
	h.state(seat, won-bet)
	return betOK && wonOK && strings.HasPrefix(s, ", net result")
}
