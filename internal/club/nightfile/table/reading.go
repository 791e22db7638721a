package table

import (
	"slices"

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
		if !s.hasLayout() && s.columns == nil && s.grid != nil {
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
		if p := unreadNote(described.Columns); s.hasLayout() && p != nil {
			s.note(0, p)
		} else if !s.hasLayout() && len(s.notes) == 0 {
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
	tables := slices.DeleteFunc(slices.Clone(sheets), func(s *sheet) bool { return !s.hasLayout() })
	for _, s := range tables {
		if s.header != nil && s.header.clash != nil {
			return night.Refuse(s.locate(s.header.clash, r.file, s.header.line))
		}
		if s.layout == Rows {
			s.rows = onlyResults(s.rows)
			s.findPaidRebuys()
		}
		r.learnAmounts(s.rows)
	}
	if p := r.dates.settle(r.file, tables); p != nil {
		return night.Refuse(*p)
	}
	var batch night.Batch
	for _, s := range tables {
		switch s.layout {
		case ClockLog:
			r.addLog(&batch, s)
		case Rows:
			r.dropMisfits(s)
			r.addNights(&batch, s)
		default:
			r.addNights(&batch, s)
		}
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
