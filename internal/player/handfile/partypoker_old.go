package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// This file reads the files of partypoker's older clients, which leave out a
// newcomer's seat and a tournament's blinds.

const partyWins = " wins "

func (h *partyPokerHand) oldBody(lines []string, i int) (int, *problem.Problem) {
	for s := range h.Seats {
		if h.Seats[s].Stack == 0 {
			h.Seats[s].Stack = poker.UnknownStack // listed before buying in
		}
	}
	end, p := h.playToEnd(lines, i, h.oldPlay)
	if p != nil {
		return end, p
	}
	if cutInAmount(lines[1], lines[end-1]) {
		return 0, truncated()
	}
	if h.Tournament && !h.posted(poker.BigBlind) {
		if p := h.postSilentBlinds(); p != nil {
			return 0, p
		}
	}
	h.trustPostedBlinds()
	return end, nil
}

// cutInAmount reports whether the last line stops short of the currency's code,
// in a hand whose header shows that amounts have one.
func cutInAmount(header, last string) bool {
	_, won, found := cutLast(last, partyWins)
	return found && !strings.Contains(won, " ") && (strings.Contains(header, " USD ") || strings.Contains(header, " EUR "))
}

// oldPlay reads a line one sentence at a time, since the Mac client runs them
// together: "name does not show cards.name wins $1,10 USD".
func (h *partyPokerHand) oldPlay(line string) *problem.Problem {
	for line != "" {
		seat, rest := h.cutPlayer(line)
		end := len(line) - len(rest) + h.sentenceLength(rest)
		if p := h.sentence(line[:end], seat, rest[:len(rest)-len(line[end:])]); p != nil {
			return p
		}
		line = line[end:]
	}
	return nil
}

// sentenceLength finds where another player's name follows with no space.
func (h *partyPokerHand) sentenceLength(s string) int {
	const sittingOut = " is sitting out" // which has no full stop
	if strings.HasPrefix(s, sittingOut) {
		return len(sittingOut)
	}
	for i := 1; i < len(s) && s[i-1] != ':'; i++ { // after a colon comes chat
		if s[i] != '.' || isDigit(s[i-1]) {
			continue
		}
		if seat, _ := h.cutPlayer(s[i+1:]); seat != poker.NoSeat {
			return i + 1
		}
	}
	return len(s)
}

func (h *partyPokerHand) sentence(line string, seat int, rest string) *problem.Problem {
	if seat == poker.NoSeat {
		seat, rest = h.seatNewcomer(line)
	}
	if seat != poker.NoSeat && (h.action(seat, rest) || h.win(seat, rest)) {
		return nil
	}
	if strings.HasPrefix(line, "Trny:") || h.level(line) {
		return nil
	}
	return h.tableEvent(line, rest)
}

// level reads "Blinds-Antes(1,250/2,500 -250)", or "Stakes(200/400)" in a limit game.
func (h *partyPokerHand) level(line string) bool {
	name, stakes, _ := strings.Cut(line, "(")
	if name != "Blinds" && name != "Blinds-Antes" && name != "Stakes" && name != "Stakes-Antes" {
		return false
	}
	stakes, _, _ = strings.Cut(stakes, "-")
	var ok bool
	h.SmallBlind, h.BigBlind, ok = localBlinds(stakes)
	if strings.HasPrefix(name, "Stakes") {
		h.Game.Limit = poker.FixedLimit
		h.halveLimitStakes()
	}
	return ok
}

func (h *partyPokerHand) win(seat int, s string) bool {
	s, found := strings.CutPrefix(s, partyWins)
	if !found {
		return false
	}
	amount, rest, ok := cutLocalNumber(strings.TrimPrefix(s[symbolLength(s):], " "))
	ok = ok && !startsWithStrayLetter(rest)
	if ok {
		h.Seats[seat].Won += amount
		h.showed.add(seat)
		h.paid = true
	}
	return ok
}

// seatNewcomer seats a player who acts before the flop without being listed, in
// the first free seat after the last to act.
func (h *partyPokerHand) seatNewcomer(line string) (seat int, rest string) {
	if h.street != poker.Preflop || strings.Contains(line, ": ") || strings.HasPrefix(line, dealtTo) {
		return poker.NoSeat, line
	}
	for _, verb := range [...]string{" posts ", " folds", " checks", " calls [", " raises [", " is all-In"} {
		at := strings.Index(line, verb)
		if at < 0 {
			continue
		}
		number := h.Button + 1
		if len(h.Actions) > 0 {
			number = h.Seats[h.lastAction().Seat].Number + 1
		}
		for h.seatNumbered(number) != poker.NoSeat {
			number++
		}
		if h.addSeat(number, line[:at], poker.UnknownStack) {
			return len(h.Seats) - 1, line[at:]
		}
	}
	return poker.NoSeat, line
}

// postSilentBlinds adds a tournament's blinds, which go unsaid. If they are put
// on the wrong players, the pot cannot balance, unless a lost fold makes the
// table seem heads-up.
func (h *partyPokerHand) postSilentBlinds() *problem.Problem {
	playing := h.showed
	var antes [poker.MaxSeats]poker.Money
	for _, a := range h.Actions {
		playing.add(int(a.Seat))
		if a.Kind == poker.Ante {
			antes[a.Seat] += a.Amount
		}
	}
	first := poker.NoSeat // to act
	if h.dealtFrom < len(h.Actions) {
		first = int(h.Actions[h.dealtFrom].Seat)
	}
	small := h.NextSeat(h.Button, playing.has)
	big := h.NextSeat(h.Seats[small].Number, playing.has)
	switch headsUp := h.NextSeat(h.Seats[big].Number, playing.has) == small; {
	case headsUp && len(h.Seats) > 2 && !h.posted(poker.Ante):
		return problem.New(poker.IllegalAction, "Of %d players only two act, so there is no telling who had the blinds.", len(h.Seats))
	case headsUp && first != small:
		small, big = big, small
	case !headsUp && first == big: // the small blind is dead
		small, big = poker.NoSeat, small
	}
	post := func(seat int, kind poker.Kind, blind poker.Money) {
		amount := min(blind, h.Seats[seat].Stack-antes[seat])
		h.Actions = slices.Insert(h.Actions, h.dealtFrom, poker.Action{Seat: uint8(seat), Kind: kind, Amount: amount})
	}
	post(big, poker.BigBlind, h.BigBlind)
	if small != poker.NoSeat {
		post(small, poker.SmallBlind, h.SmallBlind)
	}
	return nil
}
