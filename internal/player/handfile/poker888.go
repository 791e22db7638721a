package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	poker888Title     = " Hand History for Game "
	poker888Collected = " collected ["
	betfair           = "Betfair Poker"
)

var (
	poker888Headers = []string{"***** "}
	poker888Ends    = []string{poker888Collected[1:]}
)

// is888Header takes any brand for one of 888's many, but for the one other site
// that copied the line.
func is888Header(rest string) bool {
	return strings.Contains(rest, poker888Title) && !strings.HasPrefix(rest, betfair)
}

type poker888Hand struct{ partyHand }

// read888 reads 888poker's format. Every amount is the chips added.
//
//	***** 888poker Hand History for Game 1001 *****
//	$0.01/$0.02 Blinds No Limit Holdem - *** 28 01 2020 16:57:06
//	Tournament #7 $10 + $1 - Table #9 8 Max (Real Money)
//
// Nothing says which language the cards are in, so it tries each in turn. If
// none fits, the betting still counts.
func read888(d *draft, lines []string) (end int, p *problem.Problem) {
	for i := range decks {
		d.clear()
		h := poker888Hand{partyHand{draft: d, deck: &decks[i]}}
		end, p = h.read(lines)
		if p != nil || !h.badCards {
			return end, p
		}
	}
	d.forgetCards()
	return end, nil
}

func (h *poker888Hand) read(lines []string) (int, *problem.Problem) {
	if len(lines) < 3 {
		return 0, truncated()
	}
	_, id, _ := strings.Cut(lines[0], poker888Title)
	h.Site, h.FeesUnknown = poker.Poker888, true
	h.ID, _, _ = strings.Cut(id, " ")
	h.Tournament = strings.HasPrefix(lines[2], "Tournament #")
	if p := h.header(lines[1]); p != nil {
		return 1, p
	}
	i, p := h.table(lines, 2)
	if p != nil {
		return i, p
	}
	i, p = h.playToEnd(lines, i, h.play)
	if p == nil && !h.cardsOut {
		return 0, cancelled() // nobody would post the big blind
	}
	return i, p
}

func (h *poker888Hand) header(line string) *problem.Problem {
	stakes, rest, _ := strings.Cut(line, " Blinds ")
	game, date, _ := strings.Cut(rest, " - ***")
	var ok bool
	h.SmallBlind, h.BigBlind, ok = localBlinds(stakes)
	if !ok {
		return malformed("header's stakes", line)
	}
	wall, ok := parseDayFirst(trim(date))
	if !ok {
		return malformed("hand's date", line)
	}
	h.Time = h.clock.at(wall, "")
	return h.setGame(game)
}

func (h *poker888Hand) play(line string) *problem.Problem {
	seat, rest := h.cutPlayer(line)
	if seat == poker.NoSeat {
		seat, rest = h.cutPlayer(withoutRunout(line))
	}
	if seat != poker.NoSeat && (h.action(seat, rest) || h.collect(seat, rest)) {
		return nil
	}
	return h.tableEvent(line, rest)
}

func (h *poker888Hand) collect(seat int, s string) bool {
	s, found := strings.CutPrefix(s, poker888Collected)
	if !found {
		return false
	}
	s, _, closed := strings.Cut(s, "]")
	amount, ok := localAmount(s)
	if ok && closed {
		h.Seats[seat].Won += amount
		h.paid = true
	}
	return ok && closed
}
