package sample

import (
	"time"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func (t *table) writeHeader(number int, at time.Time) {
	event := number / handsPerTournament
	switch {
	case t.stars && t.Tournament:
		t.text("PokerStars Hand #").id("2", number).text(": Tournament #").id("3", event)
		t.text(", $9.80+$1.20 USD Hold'em No Limit - Level ").text(levels[t.level].numeral).text(" (")
	case t.stars:
		t.text("PokerStars Zoom Hand #").id("1", number).text(":  Hold'em No Limit (")
	case t.Tournament:
		t.text("Poker Hand #TM").id("2", number).text(": Tournament #").id("3", event)
		t.text(", Evening Marathon $11 Hold'em No Limit - Level").number(t.level + 1).text("(")
	default:
		t.text("Poker Hand #RC").id("1", number).text(": Hold'em No Limit (")
	}
	t.money(t.smallBlind).text("/").money(t.bigBlind).text(") - ").clock(at)
	if t.stars {
		t.text(" UTC [").clock(at.In(easternTime())).text(" ET]")
	}
	t.text("\nTable '").tableName(event).text("' ").number(t.size).text("-max Seat #").number(t.button + 1).text(" is the button\n")
	for i := range t.size {
		t.text("Seat ").number(i + 1).text(": ").name(i).text(" (").money(t.seats[i].stack).text(" in chips)\n")
	}
}

func (t *table) tableName(event int) *table {
	switch {
	case t.stars && t.Tournament:
		return t.id("3", event).text(" ").number(1 + event%40)
	case t.stars:
		return t.text("Larkspur")
	case t.Tournament:
		return t.number(1 + event%40)
	}
	return t.text("RushAndCash").number(20_000_000 + t.dice.below(1_000_000))
}

func (t *table) writeDeal() {
	t.text("*** HOLE CARDS ***\n")
	for i := range t.size {
		if i == t.hero {
			t.text("Dealt to ").name(i).text(" ").cards(t.seats[i].cards[:]).text("\n")
		} else if !t.stars {
			t.text("Dealt to ").name(i).text(" \n")
		}
	}
}

func (t *table) writeStreet() {
	board := t.community()
	t.text([...]string{poker.Flop: "*** FLOP *** ", poker.Turn: "*** TURN *** ", poker.River: "*** RIVER *** "}[t.street])
	if t.street > poker.Flop {
		t.cards(board[:len(board)-1]).text(" ")
		board = board[len(board)-1:]
	}
	t.cards(board).text("\n")
}

func (t *table) writeShows() {
	for i := range t.size {
		s := &t.seats[i]
		if s.folded {
			continue
		}
		t.name(i).text(": shows ").cards(s.cards[:])
		if t.street > poker.Preflop {
			t.text(" (").handName(t.valueOf(s)).text(")")
		}
		t.text("\n")
	}
}

func (t *table) writeSummary() {
	t.text("*** SUMMARY ***\nTotal pot ").money(t.pot).text(" | Rake ").money(t.rake)
	if !t.stars {
		t.text(" | Jackpot ").money(0).text(" | Bingo ").money(0).text(" | Fortune ").money(0).text(" | Tax ").money(0)
	}
	if t.street > poker.Preflop {
		t.text("\nBoard ").cards(t.community())
	}
	for i := range t.size {
		t.text("\nSeat ").number(i + 1).text(": ").name(i)
		switch i {
		case t.button:
			t.text(" (button)")
		case t.left(t.button, 1):
			t.text(" (small blind)")
		case t.left(t.button, 2):
			t.text(" (big blind)")
		}
		t.writeOutcome(&t.seats[i])
	}
	t.text("\n\n\n")
}

func (t *table) writeOutcome(s *seat) {
	switch {
	case s.folded && s.invested == 0:
		t.text(" folded before Flop (didn't bet)")
	case s.folded:
		t.text([...]string{" folded before Flop", " folded on the Flop", " folded on the Turn", " folded on the River"}[s.foldedOn])
	case t.live == 1:
		t.text(" collected (").money(s.won).text(")")
	case s.won > 0:
		t.text(" showed ").cards(s.cards[:]).text(" and won (").money(s.won).text(") with ").handName(s.value)
	default:
		t.text(" showed ").cards(s.cards[:]).text(" and lost with ").handName(s.value)
	}
}
