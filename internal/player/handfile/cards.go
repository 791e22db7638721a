package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// boardStreet returns the street called "Flop", "Turn" or "River".
func boardStreet(name string) (poker.Street, bool) {
	for street := poker.Flop; street <= poker.River; street++ {
		if strings.EqualFold(name, street.String()) {
			return street, true
		}
	}
	return poker.Preflop, false
}

const maxRuns = 10

// dealBoard adds a street's cards, given alone or after the earlier ones, to the
// first board that waits for them. If none does, they start another run.
func (d *draft) dealBoard(street poker.Street, cards poker.Cards) bool {
	before := (street - 1).BoardCards()
	run := slices.IndexFunc(d.Boards, func(board poker.Cards) bool { return board.Len() == before })
	board := d.Board().First(before)
	if run < 0 {
		run = len(d.Boards)
	} else {
		board = d.Boards[run]
	}
	if cards.Len() == street.BoardCards() {
		board = poker.Cards{}
	}
	for _, card := range cards.Slice() {
		board.Add(card)
	}
	if board.Len() != street.BoardCards() || run == maxRuns {
		return false
	}
	d.setBoard(run, board)
	return true
}

// setBoard records the cards out so far in one run of the board, counted from 0.
func (d *draft) setBoard(run int, cards poker.Cards) {
	for len(d.Boards) <= run {
		d.Boards = append(d.Boards, poker.Cards{})
	}
	d.Boards[run] = cards
}

// show records a player's cards, unless more of them are known already.
func (d *draft) show(seat int, cards poker.Cards) {
	if cards.Len() > d.Seats[seat].Cards.Len() {
		d.Seats[seat].Cards = cards
	}
}

// showBracketed is show for the first "[Ah Kd]" in s, if it holds cards.
func (d *draft) showBracketed(seat int, s string) {
	if cards, ok := bracketedCards(s[:strings.IndexByte(s, ']')+1]); ok {
		d.show(seat, cards)
	}
}

// forgetCards leaves a hand whose cards cannot be trusted with only its betting.
func (d *draft) forgetCards() {
	d.Boards = d.Boards[:0]
	for i := range d.Seats {
		d.Seats[i].Cards = poker.Cards{}
	}
}

// bracketedCards reads every card in "[2d 3c Kd] [Ks]".
func bracketedCards(s string) (all poker.Cards, ok bool) {
	for {
		open := strings.IndexByte(s, '[')
		if open < 0 {
			return all, all.Len() > 0
		}
		length := strings.IndexByte(s[open:], ']')
		if length < 0 {
			return poker.Cards{}, false
		}
		cards, ok := poker.ParseCards(s[open+1 : open+length])
		if !ok {
			return poker.Cards{}, false
		}
		for _, c := range cards.Slice() {
			if !all.Add(c) {
				return poker.Cards{}, false
			}
		}
		s = s[open+length:]
	}
}
