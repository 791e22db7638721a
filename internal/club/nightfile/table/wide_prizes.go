package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// A column of prizes often has no title, or only "Prize", and belongs to the
// place or player next to it. Its side is how far it stands from that entrant.
const (
	before = -1
	after  = +1
)

// prizeColumns is a set of such columns.
type prizeColumns map[int]bool

// findPrizes gives each entrant the money beside it, unless that could be the neighbour's.
func (w *wide) findPrizes(s *sheet) {
	prizes := w.prizeColumns()
	if len(prizes) == 0 {
		return
	}
	side, known := w.sideOf(prizes)
	if !known {
		s.note(w.line(w.head, w.dateColumn), problem.New(UnreadColumn,
			"the money between the results could belong to the player on either side, or be no prize, so it was left unread; "+
				`title it, as in "1st prize", or with "Prize" and "Place" in a row under the names`))
	}
	for _, e := range w.entrants {
		if col, has := e.extras[colWinnings]; has && !prizes[col] {
			continue // its own has a title
		}
		delete(e.extras, colWinnings)
		if known && prizes[e.at+side] {
			e.extras[colWinnings] = e.at + side
		}
	}
}

func (w *wide) prizeColumns() prizeColumns {
	prizes := make(prizeColumns)
	for _, e := range w.entrants {
		for _, col := range []int{e.at + before, e.at + after} {
			if w.isUntitled(col) && w.hasLoss(col) {
				return nil // they are profits
			}
			if w.holdsPrizes(col) {
				prizes[col] = true
			}
		}
	}
	// One column after the last place, or after players who have none between them, could be anybody's.
	last := w.entrants[len(w.entrants)-1].at + after
	sideBySide := last-w.entrants[0].at == len(w.entrants)
	if (w.hasPlacesAcross() || sideBySide) && len(prizes) == 1 && len(w.entrants[0].extras) == 0 && w.saidOfColumn(last) == "" {
		delete(prizes, last)
	}
	return prizes
}

func (w *wide) holdsPrizes(col int) bool {
	title, said := w.text(w.head, col), w.saidOfColumn(col)
	if w.hasPlacesAcross() {
		return said == roles[colWinnings] || said == "" && isTitleOf(colWinnings, title) || w.isBareMoney(col)
	}
	return !w.flipped && (said == roles[colWinnings] && title == "" || w.isBareMoney(col))
}

func (w *wide) isBareMoney(col int) bool { return w.isUntitled(col) && w.mostly(col, notation.IsPrice) }

// isUntitled reports whether nothing says what a column is, not even a second row of titles.
func (w *wide) isUntitled(col int) bool {
	hasSubtitle := w.head+1 < w.nights[0] && isName(w.text(w.head+1, col))
	return col >= 0 && col != w.dateColumn && w.text(w.head, col) == "" && !hasSubtitle && w.saidOfColumn(col) == ""
}

var withoutMinus = strings.NewReplacer("-", "", "−", "", "(", "", ")", "")

func (w *wide) hasLoss(col int) bool {
	return slices.ContainsFunc(w.nights, func(row int) bool {
		text := w.text(row, col)
		return !notation.IsPrice(text) && notation.IsPrice(withoutMinus.Replace(text))
	})
}

// sideOf tells the side by which one pays the better places more.
func (w *wide) sideOf(prizes prizeColumns) (side int, known bool) {
	hasRoomBefore := func(e entrant) bool {
		col := e.at + before
		isFilled := func(row int) bool { return !isNobody(w.text(row, col)) }
		return prizes[col] || w.isUntitled(col) && !slices.ContainsFunc(w.nights, isFilled)
	}
	fitsBefore, fitsAfter := w.paysInOrder(prizes, before, w.arePoints), w.paysInOrder(prizes, after, w.arePoints)
	if len(w.entrants) < 2 || !hasRoomBefore(w.entrants[0]) || !hasRoomBefore(w.entrants[1]) {
		// Bare money that is out of order may be the pot, or what was spent.
		isBare := func(e entrant) bool { return prizes[e.at+after] && w.isUntitled(e.at+after) }
		countsDown := w.entrants[0].place > w.entrants[len(w.entrants)-1].place
		doubtful := slices.ContainsFunc(w.entrants, isBare) || countsDown && fitsBefore
		return after, fitsAfter || !doubtful
	}
	first, last := w.entrants[0].at+before, w.entrants[len(w.entrants)-1].at+after
	switch {
	case fitsAfter && (!fitsBefore || !prizes[first]):
		return after, true
	case fitsAfter:
		// Prizes before their places are also in order when each is moved up one.
		return before, !prizes[last] && !w.couldBePool(first, prizes)
	}
	return before, fitsBefore
}

// paysInOrder reports whether, with the prizes on one side, most nights pay
// nobody who was absent and nobody more than a player who did better.
func (w *wide) paysInOrder(prizes prizeColumns, side int, asPoints bool) bool {
	type payment struct {
		place  int
		amount float64
	}
	paid, inOrder := 0, 0
	for _, row := range w.nights {
		var payments []payment
		total, toAbsent := 0.0, false
		for i, place := range w.placesOn(row, asPoints) {
			amount := 0.0
			if col := w.entrants[i].at + side; prizes[col] {
				amount = w.amountAt(row, col)
			}
			total += amount
			if place > 0 {
				payments = append(payments, payment{place, amount})
			} else if amount > 0 {
				toAbsent = true
			}
		}
		if total == 0 {
			continue
		}
		paid++
		moreFirst := func(a, b payment) int { return cmp.Compare(b.amount, a.amount) }
		slices.SortFunc(payments, func(a, b payment) int { return cmp.Or(a.place-b.place, moreFirst(a, b)) })
		if !toAbsent && slices.IsSortedFunc(payments, moreFirst) {
			inOrder++
		}
	}
	return 2*inOrder > paid
}

// couldBePool reports whether an untitled column is about the sum of the other prizes on some night.
func (w *wide) couldBePool(col int, prizes prizeColumns) bool {
	const leastPaidOut = 0.8 // of a pool; the rest is rake
	return w.isUntitled(col) && slices.ContainsFunc(w.nights, func(row int) bool {
		pool, others := w.amountAt(row, col), 0.0
		for _, e := range w.entrants {
			if prizes[e.at+after] {
				others += w.amountAt(row, e.at+after)
			}
		}
		return pool > 0 && leastPaidOut*pool <= others && night.Cents(others) <= pool
	})
}

// amountAt returns 0 for a cell that is no amount.
func (w *wide) amountAt(row, col int) float64 {
	c := w.at(row, col)
	if c.text == "" {
		return 0
	}
	amount, _ := new(notation.Amounts).Read(c.text, c.numeric)
	return amount
}
