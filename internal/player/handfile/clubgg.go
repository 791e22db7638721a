package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A clubGGHand is GGPoker's format as its club app writes it. With two boards,
// a street is printed once for each, with all its betting.
type clubGGHand struct {
	starsHand
	section poker.Street // under whose heading the lines are; Preflop under any other
	runs    [poker.River + 1]int
	printed map[streetLine]bool // under each street's first heading
}

type streetLine struct {
	street poker.Street
	text   string
}

// isClubGG knows the app by its ids, such as ring_1001.
func isClubGG(id string) bool { return strings.Contains(id, "_") }

func (d *draft) clubGGBody(lines []string) (int, *problem.Problem) {
	h := clubGGHand{starsHand: starsHand{draft: d}, printed: map[streetLine]bool{}}
	return h.body(lines, h.play)
}

func (h *clubGGHand) play(line string) *problem.Problem {
	if isHeading(line) {
		return h.ownHeading(line)
	}
	key := streetLine{h.section, line}
	switch {
	case h.section == poker.Preflop:
		return h.starsHand.play(line)
	case h.runs[h.section] == 1:
		h.printed[key] = true
		return h.starsHand.play(line)
	case h.printed[key]:
		return nil
	}
	before := len(h.Actions)
	p := h.starsHand.play(line)
	if len(h.Actions) > before {
		return problem.New(poker.IllegalAction, "The betting is printed for each board, and this line is under only one: %s.", problem.Excerpt(line))
	}
	return p
}

func (h *clubGGHand) ownHeading(line string) *problem.Problem {
	name, cards, _ := strings.Cut(line[len("*** "):], " ***")
	h.section, _ = boardStreet(name)
	if h.section == poker.Preflop {
		return h.heading(line)
	}
	h.runs[h.section]++
	if h.runs[h.section] > maxRuns {
		return malformed("board", line)
	}
	return h.openStreet(h.section, h.runs[h.section]-1, cards, line)
}
