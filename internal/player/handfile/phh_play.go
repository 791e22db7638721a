package handfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/equity"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A phhPlay follows the chips, because PHH gives no amount for a call and
// need not say who won.
type phhPlay struct {
	*draft
	put, onStreet         [poker.MaxSeats]poker.Money
	acted, folded, mucked seatSet // acted is for this street
}

func (t *phhPlay) seat(h *phhHand) {
	players := len(h.Stacks)
	for i, stack := range h.Stacks {
		name := "p" + strconv.Itoa(i+1)
		if len(h.Players) > 0 {
			name = cmp.Or(h.Players[i], name)
		}
		t.addSeat(i+1, name, phhMoney(stack))
	}
	t.Button = players
	poster := func(i int) int {
		if players == 2 {
			return 1 - i // heads-up, the lists are the other way round
		}
		return i
	}
	for i, ante := range h.Antes {
		t.post(poster(i), poker.Ante, phhMoney(ante))
	}
	for i, blind := range h.Blinds {
		switch amount := phhMoney(blind); {
		case amount < 0: // a newcomer's post
			t.post(poster(i), poker.BigBlind, -amount)
		case i == 0:
			t.SmallBlind = amount
			t.post(poster(i), poker.SmallBlind, amount)
		case i == 1:
			t.BigBlind = amount
			t.post(poster(i), poker.BigBlind, amount)
		default:
			t.post(i, poker.Straddle, amount)
		}
	}
	t.BigBlind = cmp.Or(t.BigBlind, phhMoney(h.MinBet), phhMoney(h.SmallBet))
}

func (t *phhPlay) behind(seat int) poker.Money { return t.Seats[seat].Stack - t.put[seat] }

func (t *phhPlay) post(seat int, kind poker.Kind, amount poker.Money) {
	if amount != 0 {
		t.pay(seat, kind, min(amount, t.behind(seat)))
	}
}

func (t *phhPlay) pay(seat int, kind poker.Kind, amount poker.Money) {
	t.act(seat, kind, amount)
	t.put[seat] += amount
	if kind != poker.Ante {
		t.onStreet[seat] += amount
	}
	if !kind.Post() {
		t.acted.add(seat)
	}
}

func (t *phhPlay) play(actions []string) *problem.Problem {
	for _, action := range actions {
		text, _, _ := strings.Cut(action, "#")
		if words := strings.Fields(text); len(words) > 0 && !t.deal(words) && !t.move(words) {
			return malformed("PHH action", action)
		}
		if p := t.checkLength(); p != nil {
			return p
		}
	}
	return nil
}

// player reads "p3".
func (t *phhPlay) player(word string) (seat int, ok bool) {
	number, rest, _ := cutNumber(word[1:])
	return number - 1, word[0] == 'p' && rest == "" && number >= 1 && number <= len(t.Seats)
}

// deal reads "d dh p1 AhKd" and "d db 7c2s9h".
func (t *phhPlay) deal(words []string) bool {
	switch {
	case len(words) == 4 && words[0] == "d" && words[1] == "dh":
		seat, ok := t.player(words[2])
		if cards := phhCards(words[3]); ok && cards.Len() > 0 {
			t.show(seat, cards)
			t.dealt.add(seat)
		}
		return ok
	case len(words) == 3 && words[0] == "d" && words[1] == "db" && t.street < poker.River:
		t.street, t.acted = t.street+1, 0
		clear(t.onStreet[:])
		return t.dealBoard(t.street, phhCards(words[2]))
	}
	return false
}

// move reads "p1 f", "p1 cc", "p1 cbr 60" and "p1 sm AhKd".
func (t *phhPlay) move(words []string) bool {
	seat, ok := t.player(words[0])
	if !ok || len(words) < 2 || len(words) > 3 {
		return false
	}
	switch verb, value := words[1], strings.Join(words[2:], ""); {
	case verb == "f" && value == "":
		t.pay(seat, poker.Fold, 0)
		t.folded.add(seat)
	case verb == "cc" && value == "":
		t.pay(seat, poker.Call, min(slices.Max(t.onStreet[:])-t.onStreet[seat], t.behind(seat)))
	case verb == "cbr":
		total, err := strconv.ParseFloat(value, 64)
		t.pay(seat, poker.Raise, phhMoney(total)-t.onStreet[seat])
		return err == nil && total > 0
	case verb == "sm" && strings.Trim(value, "?") == "":
		t.mucked.add(seat)
	case verb == "sm":
		t.show(seat, phhCards(value)) // "-" stands for the cards dealt
	default:
		return false
	}
	return true
}

// phhCards reads "AhKd". It gives no cards if any is hidden.
func phhCards(s string) poker.Cards {
	var cards jsonCards
	for card := range slices.Chunk([]byte(s), 2) {
		cards = append(cards, string(card))
	}
	return cards.known()
}

// findHero goes by name, or else takes the only player whose cards are dealt face up.
func (t *phhPlay) findHero(name string) *problem.Problem {
	if t.seatCalled(name) == poker.NoSeat && t.dealt.count() == 1 {
		t.markHero(t.dealt.first())
		return nil
	}
	p := t.heroByName(name, "A PHH file does not say which player you are.")
	t.heroMarked = p == nil
	return p
}

// award prefers the results that are given, since only they allow for rake.
func (t *phhPlay) award(h *phhHand) *problem.Problem {
	switch {
	case !t.playedOut():
		return problem.New(problem.Truncated, "The actions of this PHH hand stop before its end.")
	case len(h.Finish) > 0 && !slices.ContainsFunc(t.Seats, func(s poker.Seat) bool { return s.Stack == poker.UnknownStack }):
		t.Uncalled, t.FeesUnknown = poker.UncalledInside, true
		for seat, stack := range h.Finish {
			t.Seats[seat].Won = phhMoney(stack) - t.behind(seat)
		}
	case len(h.Winnings) > 0:
		t.FeesUnknown = true
		for seat, won := range h.Winnings {
			t.Seats[seat].Won = phhMoney(won)
		}
	default:
		return t.awardByCards()
	}
	return nil
}

func (t *phhPlay) playedOut() bool {
	live, withChips, waiting := 0, 0, false
	for seat := range t.Seats {
		if t.folded.has(seat) {
			continue
		}
		live++
		if t.behind(seat) > 0 {
			withChips, waiting = withChips+1, waiting || !t.acted.has(seat)
		}
	}
	return live == 1 || t.street == poker.River && (withChips < 2 || !waiting)
}

func (t *phhPlay) awardByCards() *problem.Problem {
	// Only a replay gives the pots, so a copy is replayed with none of them paid out.
	t.Uncalled = poker.UncalledOutside
	unpaid := t.Clone()
	for seat := range unpaid.Seats {
		unpaid.Seats[seat].Forfeits = true
	}
	if p := unpaid.Replay(); p != nil {
		return p
	}
	for pot := range unpaid.Pots() {
		winners := t.bestHands(seatSet(pot.Seats))
		if len(winners) == 0 {
			return problem.New(poker.Unbalanced, "This PHH hand does not show who won. Add its winnings or finishing_stacks.")
		}
		for i, seat := range winners {
			share := pot.Amount / poker.Money(len(winners)-i)
			t.Seats[seat].Won, pot.Amount = t.Seats[seat].Won+share, pot.Amount-share
		}
	}
	return nil
}

// bestHands returns those who win a pot, or nobody if the cards do not tell.
func (t *phhPlay) bestHands(contenders seatSet) (winners []int) {
	if contenders.count() > 1 {
		contenders &^= t.mucked
	}
	var seats []int
	var hands []poker.Cards
	for seat := range t.Seats {
		if contenders.has(seat) {
			seats, hands = append(seats, seat), append(hands, t.Seats[seat].Cards)
		}
	}
	if len(seats) < 2 {
		return seats
	}
	if slices.ContainsFunc(hands, func(c poker.Cards) bool { return c.Len() != t.Game.Variant.HoleCards() }) ||
		!poker.Distinct(append(hands, t.Board())...) {
		return nil
	}
	for i, seat := range seats {
		if equity.Wins(slices.Concat(hands[i:], hands[:i]), t.Board()) {
			winners = append(winners, seat)
		}
	}
	return winners
}
