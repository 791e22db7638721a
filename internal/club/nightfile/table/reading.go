package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// A reading is how one file writes its dates and amounts.
type reading struct {
	file    string
	options Options
	dates   dates
	amounts notation.Amounts
}

func newReading(file string, options Options) *reading {
	return &reading{file: file, options: options, dates: dates{order: options.DateOrder}}
}

// read turns a file's sheets into nights.
func (r *reading) read(sheets []*sheet) Result {
	result := Result{Batch: r.nights(sheets)}
	for _, s := range sheets {
		if s.layout == "" && s.columns == nil && s.grid != nil {
			s.columns = s.grid.describe(s.grid.titleRow(), nil)
		}
		described := s.describe()
		if len(described.Columns)+len(s.notes) == 0 {
			continue
		}
		result.Sheets = append(result.Sheets, described)
		if len(result.Nights) == 0 {
			continue
		}
		if p := unreadNote(described.Columns); s.layout != "" && p != nil {
			s.note(0, p)
		} else if s.layout == "" && len(s.notes) == 0 {
			s.note(0, problem.New(UnreadSheet, "nothing was read; if it holds results of its own, save it as a separate file"))
		}
		for _, note := range s.notes {
			result.Note(s.locate(&note, r.file, note.Line))
		}
	}
	return result
}

func (r *reading) nights(sheets []*sheet) night.Batch {
	// Beside a plain table, the other sheets are what is worked out from it.
	if !slices.ContainsFunc(sheets, func(s *sheet) bool { return s.header != nil }) {
		if p := r.findLayouts(sheets); p != nil {
			return night.Refuse(*p)
		}
	}
	tables := slices.DeleteFunc(slices.Clone(sheets), func(s *sheet) bool { return s.layout == "" })
	for _, s := range tables {
		if s.header != nil && s.header.clash != nil {
			return night.Refuse(s.locate(s.header.clash, r.file, s.header.line))
		}
		if s.layout == Rows {
			s.rows = resultRows(s.rows)
			s.findPaidRebuys()
		}
		r.learnAmounts(s.rows)
	}
	if p := r.dates.settle(r.file, tables); p != nil {
		return night.Refuse(*p)
	}
	var batch night.Batch
	for _, s := range tables {
		if s.layout == ClockLog {
			r.addLog(&batch, s)
			continue
		}
		r.dropMisfits(s)
		r.addNights(&batch, s)
	}
	switch {
	case len(batch.Nights) > night.MaxNights:
		return night.Refuse(night.TooManyNights().At(r.file, 0))
	case len(batch.Nights)+batch.Skipped == 0:
		return night.Refuse(problem.New(problem.Empty, "the table has a header but no results").At(r.file, 0))
	}
	batch.MarkRepeats()
	return batch
}

var moneyColumns = []column{colBuyIn, colSpent, colWinnings, colPool, colRebuysPaid, colAddOnsPaid}

func (r *reading) learnAmounts(rows []*row) {
	for _, row := range rows {
		for _, col := range moneyColumns {
			if row.cells[col] != "" && !row.numeric[col] {
				r.amounts.Learn(row.cells[col])
			}
		}
	}
}

// findPaidRebuys moves rebuys and add-ons that are money to the columns for
// that. Nobody rebuys ten times on every night that they rebuy at all, and a
// figure far above the buy-in is chips.
func (s *sheet) findPaidRebuys() {
	const tooOften, mostBuyIns = 10, 20
	for count, money := range map[column]column{colRebuys: colRebuysPaid, colAddOns: colAddOnsPaid} {
		priced, small, most, buyIn := false, false, 0, 0.0
		for _, r := range s.rows {
			if text := r.cells[count]; text != "" {
				times, _ := parseWhole(text)
				paid, _ := new(notation.Amounts).Read(r.cells[colBuyIn], r.numeric[colBuyIn])
				priced, small = priced || notation.IsPrice(text), small || 0 < times && times < tooOften
				most, buyIn = max(most, times), max(buyIn, paid)
			}
		}
		large := most >= tooOften && (buyIn == 0 || float64(most) <= mostBuyIns*buyIn)
		told := func(h *header) bool { return h.at[money] >= 0 || h.said[h.at[count]] != "" }
		if small || !priced && !large || slices.ContainsFunc(s.headers, told) {
			continue
		}
		for _, r := range s.rows {
			r.cells[money], r.numeric[money], r.cells[count] = r.cells[count], r.numeric[count], ""
		}
		for _, h := range s.headers {
			h.at[money], h.likely[money], h.at[count] = h.at[count], h.likely[count], -1
		}
	}
}

// dropMisfits leaves unread each column whose title was only likely, and whose
// cells show it to be something else. So does money for rebuys with no buy-in to
// add it to.
func (r *reading) dropMisfits(s *sheet) {
	for col := range columnCount {
		likely := slices.ContainsFunc(s.headers, func(h *header) bool { return h.likely[col] })
		priced := slices.ContainsFunc(s.headers, func(h *header) bool { return max(h.at[colBuyIn], h.at[colSpent]) >= 0 })
		useless := (col == colRebuysPaid || col == colAddOnsPaid) && s.layout == Rows && !priced
		if !useless && (!likely || r.fits(s.rows, col)) {
			continue
		}
		for _, row := range s.rows {
			row.cells[col] = ""
		}
		for _, h := range s.headers {
			h.at[col] = -1
		}
	}
}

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

func (r *reading) noHeader(sheets []*sheet) problem.Problem {
	const shape = "a results table has a header with date, player and place, and one row per player and night"
	for lacking := 1; lacking <= 2; lacking++ {
		for _, s := range sheets {
			if s.nearMiss != nil && len(s.nearMiss.missing()) == lacking {
				p := problem.New(MissingColumn, "the header has no %s column; %s, and the columns option can say which is which",
					strings.Join(s.nearMiss.missing(), " or "), shape)
				return s.locate(p, r.file, s.nearMiss.line)
			}
		}
	}
	return problem.New(problem.UnknownFormat, "the file is not a .tdt save, a JSON night or a results table; %s", shape).At(r.file, 0)
}
