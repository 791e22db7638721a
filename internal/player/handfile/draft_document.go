package handfile

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// This file holds what the readers of XML, JSON and CSV have in common.

// seatCalled returns the seat with a name that the uploader typed, or poker.NoSeat.
func (d *draft) seatCalled(name string) int {
	if seat := d.seatNamed(name); seat != poker.NoSeat {
		return seat
	}
	return slices.IndexFunc(d.Seats, func(s poker.Seat) bool { return strings.EqualFold(s.Name, name) })
}

const noCurrency = "XXX" // ISO 4217's code

// currencyCalled returns the currency with a code or a symbol, or the zero one.
func currencyCalled(name string) poker.Currency {
	name = strings.ToUpper(name)
	if name == noCurrency || len(name) > len(poker.Currency{}) {
		return poker.Currency{}
	}
	return cmp.Or(currencyOf(name), poker.NewCurrency(name))
}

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

// isoTime reads "2025-03-01T19:04:05.678Z" to the second. The zone may be an
// offset, or missing.
func (d *draft) isoTime(s string) (time.Time, bool) {
	wall, zone, ok := cutWallTime(s)
	if !ok || wall.year < 1000 || strings.Count(s[:len(s)-len(zone)], ":") != 2 {
		return time.Time{}, false
	}
	zone = strings.TrimLeft(zone, ".,0123456789 ")
	return d.clock.at(wall, zone), zone == "" || zone == "Z" || zone == "UTC" || zone[0] == '+' || zone[0] == '-'
}

// timedID is the id of a hand whose number is not unique on its site.
func timedID(number string, t time.Time) string {
	var room [24]byte
	stamp := t.AppendFormat(room[:0], "-20060102T150405Z")
	return strings.TrimSuffix(number, string(stamp)) + string(stamp)
}
