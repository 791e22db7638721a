// Package table reads results tables, one row per player and night, from CSV
// and xlsx files as spreadsheets in any locale save them.
//
// A row that cannot be read takes its whole night with it, since a night that
// lacks a player would give wrong numbers. The other nights still count.
package table

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// Codes for problems that only tables have.
const (
	MissingColumn   problem.Code = "missing_column"
	AmbiguousColumn problem.Code = "ambiguous_column"
	AmbiguousDate   problem.Code = "ambiguous_date"
	AmbiguousNumber problem.Code = "ambiguous_number"
	HiddenSheet     problem.Code = "hidden_sheet"
)

const (
	maxRows      = 500_000 // in a file
	maxColumns   = 1024    // cells further right are not looked at
	maxCell      = 1024    // bytes of a cell that are looked at
	maxTitle     = 100     // bytes in a column's title
	maxTitleRows = 100     // filled rows above the header

	maxUnpacked = 128 << 20  // bytes of XML in a workbook
	maxText     = 32 << 20   // bytes in its cells, a shared string counting each time it is used
	maxToken    = 1 << 20    // bytes in one XML tag or run of text
	maxHeld     = 1_000_000  // shared texts and other tags that are not cells
	maxCells    = 10_000_000 // stored in a workbook
	maxArea     = 50_000_000 // those and the gaps before them
	maxSheets   = 1000
)

// A cell is text, or a number that a workbook stores free of any locale.
type cell struct {
	text    string
	numeric bool
}

// A row holds the cells of the columns that mean something.
type row struct {
	line    int
	cells   [columnCount]string
	numeric [columnCount]bool
	fault   *problem.Problem
}

// A sheet collects the rows of one table as they stream by.
type sheet struct {
	name string // empty for CSV

	header   *header
	nearMiss *header // the title row that came closest to being a header
	titles   int
	rows     []*row
}

// add takes the next row, and returns it if it is kept as data.
func (s *sheet) add(line int, cells []cell) *row {
	if !slices.ContainsFunc(cells, func(c cell) bool { return c.text != "" }) || s.gaveUp() {
		return nil
	}
	// Tables joined together repeat the header, perhaps in another order.
	if s.header == nil || !s.header.holdsData(cells) {
		h := readHeader(line, cells)
		if len(h.missing()) == 0 && (s.header == nil || s.header.clash == nil) {
			s.header = h
			return nil
		}
		if s.header == nil {
			s.titles++
			if s.nearMiss == nil || len(h.missing()) < len(s.nearMiss.missing()) {
				s.nearMiss = h
			}
			return nil
		}
	}
	r := s.header.pick(line, cells)
	s.rows = append(s.rows, r)
	return r
}

func (s *sheet) gaveUp() bool { return s.header == nil && s.titles >= maxTitleRows }

// locate places a problem, naming the sheet where there is one.
func (s *sheet) locate(p *problem.Problem, file string, line int) problem.Problem {
	if s.name != "" {
		p = problem.New(p.Code, "on sheet %s, %s", problem.Excerpt(s.name), p.Message)
	}
	return p.At(file, line)
}

// newCell trims text, and unwraps the ="..." that keeps a spreadsheet from
// reformatting it.
func newCell(text string, numeric bool) cell {
	text = strings.TrimSpace(text[:min(len(text), maxCell)])
	if len(text) > 2 && strings.HasPrefix(text, `="`) && strings.HasSuffix(text, `"`) {
		text = text[2 : len(text)-1]
	}
	return cell{text, numeric}
}

// A reading is how one file writes its dates and amounts.
type reading struct {
	file    string
	dates   dates
	amounts amounts
}

// read turns the sheets that have a header into nights.
func (r *reading) read(sheets []*sheet) night.Batch {
	tables := slices.DeleteFunc(slices.Clone(sheets), func(s *sheet) bool { return s.header == nil })
	if len(tables) == 0 {
		return night.Refuse(r.noHeader(sheets))
	}
	for _, s := range tables {
		if s.header.clash != nil {
			return night.Refuse(s.locate(s.header.clash, r.file, s.header.line))
		}
		s.rows = resultRows(s.rows)
		r.amounts.learn(s.rows)
	}
	if p := r.dates.settle(r.file, tables); p != nil {
		return night.Refuse(*p)
	}
	var batch night.Batch
	for _, s := range tables {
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

func (r *reading) noHeader(sheets []*sheet) problem.Problem {
	const shape = "a results table has a header with date, player and place, and one row per player and night"
	for lacking := 1; lacking <= 2; lacking++ {
		for _, s := range sheets {
			if s.nearMiss != nil && len(s.nearMiss.missing()) == lacking {
				p := problem.New(MissingColumn, "the header has no %s column; %s", strings.Join(s.nearMiss.missing(), " or "), shape)
				return s.locate(p, r.file, s.nearMiss.line)
			}
		}
	}
	return problem.New(problem.UnknownFormat, "the file is not a .tdt save, a JSON night or a results table; %s", shape).At(r.file, 0)
}

func tooManyRows() *problem.Problem {
	return problem.New(problem.TooLarge, "the table has more than the limit of %d rows; split it by season", maxRows)
}
