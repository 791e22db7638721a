package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// This file works out who is who in a PokerNow log.

// A likeness is how the cards that a player showed compare with "Your hand".
type likeness uint8

const (
	showedYours likeness = 1 << iota
	showedOthers
)

const noPokerNowHero = "This PokerNow file does not show which player you are."

// noteNewID reads `changed the ID from a1 to b2 because authenticated login.`
func (l *pokerNowLog) noteNewID(event string) {
	ids, changed := strings.CutPrefix(event, "changed the ID from ")
	old, rest, _ := strings.Cut(ids, " to ")
	id, _ := cutWord(rest)
	id = strings.TrimSuffix(id, ".")
	if changed && id != old {
		l.newIDs[old] = id
		delete(l.newIDs, id)
	}
}

// person returns the last id of the player who once had this one.
func (l *pokerNowLog) person(id string) string {
	const mostChanges = 8
	for range mostChanges {
		next, changed := l.newIDs[id]
		if !changed {
			break
		}
		id = next
	}
	return id
}

// seatOf finds a player whose id may have changed since the hand began.
func (l *pokerNowLog) seatOf(id string) int {
	if seat := slices.Index(l.ids, id); seat != poker.NoSeat {
		return seat
	}
	return slices.IndexFunc(l.ids, func(seated string) bool { return l.person(seated) == l.person(id) })
}

// compare notes whether entry shows the hero's cards. One card is proof.
func (l *pokerNowLog) compare(entry string, yours poker.Cards) {
	id, event := cutLogPlayer(entry)
	text, shows := strings.CutPrefix(event, "shows a ")
	cards, _ := pokerNowCards(text)
	if !shows || cards.Len() == 0 || yours.Len() == 0 {
		return
	}
	if slices.Contains(yours.Slice(), cards.Slice()[0]) {
		l.shown[l.person(id)] |= showedYours
		l.heroShowed = true
	} else {
		l.shown[l.person(id)] |= showedOthers
	}
}

// findHero goes by the cards shown anywhere in the log, and then by the name
// that the uploader gave. dealt says that the hand has a "Your hand is" row.
func (l *pokerNowLog) findHero(name string, dealt bool) *problem.Problem {
	possible := 0
	for seat, id := range l.ids {
		switch l.shown[l.person(id)] {
		case showedYours:
			l.Hero = seat
			return nil
		case 0:
			l.Hero, possible = seat, possible+1
		}
	}
	if dealt && possible == 1 {
		return nil // everyone else has shown other cards
	}
	l.Hero = poker.NoSeat
	if !dealt && l.heroShowed {
		return nil // the replay says that the hero was not dealt in
	}
	l.callRoll(name)
	l.Hero = slices.IndexFunc(l.ids, func(id string) bool { return l.named[l.person(id)] && l.shown[l.person(id)] == 0 })
	switch {
	case len(l.named) == 0:
		return l.table.askForHero(name, noPokerNowHero)
	case l.Hero == poker.NoSeat && dealt:
		return l.table.askForHero("", "The cards dealt to you were not those of "+problem.Excerpt(name)+".")
	}
	return nil
}

// callRoll lists the log's players once, and notes who ever had the name or id given.
func (l *pokerNowLog) callRoll(given string) {
	if l.named != nil {
		return
	}
	l.named = map[string]bool{}
	for i := range l.rows {
		stacks, found := strings.CutPrefix(l.rows[i].entry, playerStacks)
		if !found {
			continue
		}
		for seat := range logSeats(stacks) {
			if !seat.ok {
				continue
			}
			name, _, _ := cutLast(seat.name, idMark)
			l.table.add(name)
			if given != "" && (strings.EqualFold(given, trim(name)) || given == seat.id || given == seat.name) {
				l.named[l.person(seat.id)] = true
			}
		}
	}
}
