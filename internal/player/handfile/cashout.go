package handfile

import (
	"github.com/pokeriq/pokeriq/internal/player/equity"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// forfeit is for sites that do not say whose pot they kept after a cash-out. It
// marks the best hands among the players who cashed out.
func (d *draft) forfeit(cashedOut seatSet) {
	for seat := range d.Seats {
		if !cashedOut.has(seat) {
			continue
		}
		d.Seats[seat].Forfeits = true
		for other := range d.Seats {
			if cashedOut.has(other) && d.losesTo(seat, other) {
				d.Seats[seat].Forfeits = false
			}
		}
	}
}

// losesTo reports whether the cards shown prove that seat lost to other.
func (d *draft) losesTo(seat, other int) bool {
	mine, theirs, board := d.Seats[seat].Cards, d.Seats[other].Cards, d.Board()
	comparable := mine.Len() == theirs.Len() && (mine.Len() == 2 || mine.Len() >= 4) &&
		board.Len() == poker.River.BoardCards() && poker.Distinct(mine, theirs, board)
	return comparable && !equity.Wins([]poker.Cards{mine, theirs}, board)
}
