package handfile

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A roundList is a hand's play as it is being written in Open Hand History.
type roundList []roundObject

func (l *roundList) open(street string, cards []string) {
	*l = append(*l, roundObject{ID: len(*l), Street: street, Cards: cards, Actions: []actionObject{}})
}

// deal opens a street with the cards that it adds to board, if those are known.
func (l *roundList) deal(street poker.Street, board poker.Cards) {
	var cards []string
	if board.Len() >= street.BoardCards() {
		cards = board.Strings()[(street - 1).BoardCards():street.BoardCards()]
	}
	l.open([...]string{poker.Flop: "Flop", poker.Turn: "Turn", poker.River: "River"}[street], cards)
}

func (l roundList) add(a actionObject) {
	round := &l[len(l)-1]
	a.Number = len(round.Actions) + 1
	round.Actions = append(round.Actions, a)
}

// play adds actions up to the first for which until is true, and returns the rest.
func (l roundList) play(rest []poker.Action, until func(poker.Action) bool) []poker.Action {
	for ; len(rest) > 0 && !until(rest[0]); rest = rest[1:] {
		a := rest[0]
		words := ohhKinds[a.Kind]
		if a.Kind == poker.BigBlind && slices.ContainsFunc(l[0].Actions, func(o actionObject) bool { return o.Action == words }) {
			words = ohhExtraBlind
		}
		l.add(actionObject{Player: new(int(a.Seat)), Action: words, Amount: decimal(a.Amount), AllIn: a.AllIn})
	}
	return rest
}

func roundObjects(h *poker.Hand) []roundObject {
	var l roundList
	l.open("Preflop", nil)
	rest := l.play(h.Actions, func(a poker.Action) bool { return !a.Kind.Post() || a.Street != poker.Preflop })
	if h.HouseMoney > 0 {
		l.add(actionObject{Action: ohhAddToPot, Amount: decimal(h.HouseMoney)})
	}
	l.add(actionObject{Player: new(h.Hero), Action: "Dealt Cards", Cards: h.Seats[h.Hero].Cards.Strings()})
	for street := poker.Preflop; street <= poker.River && (len(rest) > 0 || h.Board().Len() >= street.BoardCards()); street++ {
		if street != poker.Preflop {
			l.deal(street, h.Board())
		}
		rest = l.play(rest, func(a poker.Action) bool { return a.Street != street })
	}
	// Another run repeats the streets from where it parts from the first.
	for _, board := range h.Boards {
		for street := poker.Flop; street <= poker.River && board.Len() >= street.BoardCards(); street++ {
			if n := street.BoardCards(); board.First(n) != h.Board().First(n) {
				l.deal(street, board)
			}
		}
	}
	for i, s := range h.Seats {
		if s.Cards.Len() == 0 || i == h.Hero && (!s.Live() || !h.Showdown()) {
			continue
		}
		if l[len(l)-1].Street != "Showdown" {
			l.open("Showdown", nil)
		}
		l.add(actionObject{Player: new(i), Action: "Shows Cards", Cards: s.Cards.Strings()})
	}
	return l
}
