package table

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// A title does not always tell what a column holds. These checks look at its cells.

// findPaidRebuys moves rebuys and add-ons that are money to the columns for that.
func (s *sheet) findPaidRebuys() {
	for count, money := range map[column]column{colRebuys: colRebuysPaid, colAddOns: colAddOnsPaid} {
		settled := slices.ContainsFunc(s.headers, func(h *header) bool { return h.has(money) || h.said[h.at[count]] != "" })
		if settled || !holdsMoney(s.rows, count) {
			continue
		}
		for _, r := range s.rows {
			r.set(money, r.get(count))
			r.set(count, cell{})
		}
		for _, h := range s.headers {
			h.at[money], h.likely[money], h.at[count] = h.at[count], h.likely[count], -1
		}
	}
}

// holdsMoney reports whether a column of rebuys or add-ons gives what they cost.
// Nobody rebuys ten times on every night that they rebuy at all, and a figure far
// above the buy-in is chips.
func holdsMoney(rows []*row, col column) bool {
	const tooOften, mostBuyIns = 10, 20
	priced, largest, buyIn := false, 0, 0.0
	for _, r := range rows {
		text := r.cells[col]
		if text == "" {
			continue
		}
		times, _ := parseWhole(text)
		if 0 < times && times < tooOften {
			return false
		}
		paid, _ := new(notation.Amounts).Read(r.cells[colBuyIn], r.numeric[colBuyIn])
		priced = priced || notation.IsPrice(text)
		largest, buyIn = max(largest, times), max(buyIn, paid)
	}
	isChips := buyIn > 0 && float64(largest) > mostBuyIns*buyIn
	return priced || largest >= tooOften && !isChips
}

// dropMisfits leaves unread each column whose title was only likely, and whose
// cells show it to be something else. So does money for rebuys with no buy-in to
// add it to.
func (r *reading) dropMisfits(s *sheet) {
	for col := range columnCount {
		if slices.ContainsFunc(s.headers, func(h *header) bool { return h.likely[col] }) && !r.fits(s.rows, col) {
			s.drop(col)
		}
	}
	if !slices.ContainsFunc(s.headers, func(h *header) bool { return h.has(colBuyIn) || h.has(colSpent) }) {
		s.drop(colRebuysPaid)
		s.drop(colAddOnsPaid)
	}
}

func (s *sheet) drop(col column) {
	for _, r := range s.rows {
		r.set(col, cell{})
	}
	for _, h := range s.headers {
		h.at[col] = -1
	}
}

// fits reports whether every cell of a column could be what its title suggests.
func (r *reading) fits(rows []*row, col column) bool {
	largest := 0
	pools := make(map[[2]string]float64)
	for _, row := range rows {
		c := cellReader{row: row, amounts: &r.amounts}
		switch {
		case col == colKnockouts:
			c.share(col)
		case !slices.Contains(moneyColumns, col):
			largest = max(largest, c.count(col))
		default:
			amount, key := c.amount(col), [2]string{row.cells[colDate], row.cells[colNight]}
			if amount != nil && col == colPool {
				pools[key] = cmp.Or(pools[key], *amount)
			}
			if amount != nil && (*amount < 0 || col == colPool && *amount != pools[key]) {
				return false
			}
		}
		if c.fault != nil {
			return false
		}
	}
	return col != colField || night.MinPlayers <= largest && largest <= night.MaxPlayers
}
