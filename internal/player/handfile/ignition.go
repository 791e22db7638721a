package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

var ignitionHeaders = []string{
	"Ignition Hand #", "Bovada Hand #",
	"Bodog Hand #", "Bodog.eu Hand #", "Bodog.com Hand #", "Bodog88 Hand #", "Bodog UK Hand #", "Bodog Canada Hand #",
}

// The players have no names but their positions.
const (
	ignitionButton     = "Dealer"
	ignitionSmallBlind = "Small Blind"
	ignitionBigBlind   = "Big Blind"
	ignitionHero       = " [ME]"
)

type ignitionHand struct {
	starsHand
	previous string // line
	cardsOut bool   // the hole cards are out, so the posts are over
}

// readIgnition reads the format of Ignition, Bovada and Bodog.
//
//	Ignition Hand #1001 TBL#7 HOLDEM No Limit - 2021-03-11 22:58:57
//	Bovada Hand #1002: HOLDEM Tournament #7 TBL#1, Turbo- Level 7 (75/150) [MVS] - 2021-04-22 01:42:48 UTC
func readIgnition(d *draft, lines []string) (int, *problem.Problem) {
	h := ignitionHand{starsHand: starsHand{draft: d}}
	if p := h.header(lines[0]); p != nil {
		return 0, p
	}
	i, p := h.table(lines, 1)
	if p != nil {
		return i, p
	}
	h.nameSeats()
	if !h.Tournament && i > 1 {
		h.setCurrency(currencyOf(lines[i-1][strings.LastIndexByte(lines[i-1], '(')+1:]))
	}
	i, p = h.playUntil(summaryMark, lines, i, h.play)
	if p != nil {
		return i, p
	}
	h.trustPostedBlinds()
	return h.ownSummary(lines, i+1)
}

func (h *ignitionHand) header(line string) *problem.Problem {
	h.Site = poker.Ignition
	id, rest, _ := strings.Cut(line[strings.IndexByte(line, '#')+1:], " ")
	rest, date, _ := cutLast(rest, " - ")
	h.ID = strings.TrimSuffix(id, ":")
	if !h.setTime(date) {
		return malformed("hand's date", line)
	}
	game, level, inTournament := strings.Cut(rest, " Tournament #")
	if _, table, atTable := strings.Cut(game, "#"); atTable {
		_, game, _ = strings.Cut(table, " ")
	}
	game, _, _ = strings.Cut(game, "ZonePoker")
	if p := h.setGame(game); p != nil {
		return p
	}
	switch {
	case strings.Contains(rest, "Fixed Limit"):
		h.Game.Limit = poker.FixedLimit
	case h.Game.Variant != poker.Holdem && !strings.Contains(rest, "No Limit"), strings.Contains(rest, "Pot Limit"):
		h.Game.Limit = poker.PotLimit
	}
	h.Tournament, h.FeesUnknown = inTournament, true
	_, stakes, _ := cutLast(level, "(")
	h.SmallBlind, h.BigBlind, _ = leadingBlinds(stakes)
	h.halveLimitStakes()
	return nil
}

// nameSeats finds the hero and the button. A tournament's seats are listed in
// order, but numbered by entry.
func (h *ignitionHand) nameSeats() {
	for i := range h.Seats {
		s := &h.Seats[i]
		if name, isHero := strings.CutSuffix(s.Name, ignitionHero); isHero && trim(name) != "" {
			s.Name, h.Hero = trim(name), i
		}
		if h.Tournament {
			s.Number = i + 1
		}
		if s.Name == ignitionButton {
			h.Button = s.Number
		}
	}
}

func (h *ignitionHand) play(line string) *problem.Problem {
	if h.repeats(line) {
		return nil
	}
	name, words, named := strings.Cut(line, " : ")
	if !named {
		return h.announcement(line)
	}
	seat := h.seatNamed(trim(strings.TrimSuffix(name, ignitionHero)))
	if seat != poker.NoSeat && h.ownAction(seat, words) || startsWithAny(words, ignitionNotes) {
		return nil
	}
	h.passOver(line, seat, words)
	return nil
}

// repeats notices the site writing a line several times over. Only a check and
// a side pot can truly come twice in a row.
func (h *ignitionHand) repeats(line string) bool {
	same := line == h.previous
	h.previous = line
	return same && !strings.Contains(line, " : Check") && !strings.Contains(line, "-Side ")
}

// These lines can hold numbers, but move nothing into or out of the pot.
var ignitionNotes = []string{
	"Set dealer", "Does not show", "Showdown", "Mucks", "Table deposit", "Ranking", "Prize ", "BOUNTY PRIZE",
	"Rebuyin", "Double rebuys", "Addon", "Draw for dealer", "Player Info:", "Seating Info:",
}

func (h *ignitionHand) announcement(line string) *problem.Problem {
	switch {
	case line == "*** HOLE CARDS ***":
		h.cardsOut = true
		h.nameShortPosts()
		return nil
	case strings.HasPrefix(line, "Card dealt to table "), strings.HasPrefix(line, "Card to the table "):
		if cards, ok := bracketedCards(line); !ok || h.street == poker.River || !h.dealBoard(h.street+1, cards) {
			return malformed("board", line)
		}
		h.street++
		return nil
	case startsWithAny(line, ignitionNotes):
		return nil
	}
	return h.tableEvent(line, line)
}

// nameShortPosts decides what each "All-in" before the deal was: an ante if the
// player still owed one, or else the blind of that seat.
func (h *ignitionHand) nameShortPosts() {
	for i := range h.Actions {
		a := &h.Actions[i]
		if a.Kind != poker.Ante || !a.AllIn {
			continue
		}
		isAnte := func(b poker.Action) bool { return b.Kind == poker.Ante && !b.AllIn }
		paid := slices.ContainsFunc(h.Actions, func(b poker.Action) bool { return isAnte(b) && b.Seat == a.Seat })
		switch name := h.Seats[a.Seat].Name; {
		case !paid && slices.ContainsFunc(h.Actions, isAnte):
		case name == ignitionSmallBlind, name == ignitionButton && !h.posted(poker.SmallBlind) && h.seatNamed(ignitionSmallBlind) == poker.NoSeat:
			a.Kind = poker.SmallBlind
		default:
			a.Kind = poker.BigBlind
		}
	}
}

// ownSummary reads from lines[i] to the end of the hand. The oldest files give
// the rake there, and sometimes the board there alone.
func (h *ignitionHand) ownSummary(lines []string, i int) (int, *problem.Problem) {
	for ; i < len(lines); i++ {
		switch line := lines[i]; {
		case strings.HasPrefix(line, "Total Pot("):
			h.total, _, _ = cutAmount(line[len("Total Pot("):])
			_, rake, _ := strings.Cut(line, "| Rake (")
			if fees, rest, ok := cutAmount(rake); ok && rest == ")" {
				h.Fees, h.FeesUnknown = fees, false
			}
		case strings.HasPrefix(line, "Board ["):
			if board, ok := bracketedCards(line); ok && len(h.Boards) == 0 {
				h.setBoard(0, board)
				h.StreetsUnmarked = true
			}
		case !strings.HasPrefix(line, "Seat"):
			return i, nil
		case h.FeesUnknown && !h.Tournament && h.lacksHeroWin(line):
			return i, problem.New(poker.Unbalanced, "The summary has you win more than the play does; a line is missing.")
		}
	}
	return i, nil
}

// lacksHeroWin reads "Seat+3: UTG $13.80 [Does not show]". Without it, a side pot
// whose line is lost would pass for rake.
func (h *ignitionHand) lacksHeroWin(line string) bool {
	_, line, _ = strings.Cut(line, ": ")
	seat, rest := h.cutPlayer(line)
	if seat == poker.NoSeat || seat != h.Hero {
		return false
	}
	won, _, ok := cutAmount(trim(strings.TrimPrefix(rest, ignitionHero)))
	return ok && won > h.Seats[seat].Won
}
