// Package table reads results from CSV and xlsx files, as spreadsheets in any
// locale save them.
//
// A table with one row per player and night is read as it streams by. A file
// that has none is held as a grid, and layout.go tries the other ways that clubs
// keep results. All but a clock's log end as rows like those of a table.
//
// A row that cannot be read takes its whole night with it, since a night that
// lacks a player would give wrong numbers. The other nights still count.
package table

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// Codes for problems that only tables have.
const (
	MissingColumn   problem.Code = "missing_column"
	AmbiguousColumn problem.Code = "ambiguous_column"
	AmbiguousLayout problem.Code = "ambiguous_layout"
	MissingDate     problem.Code = "missing_date"
	HiddenSheet     problem.Code = "hidden_sheet"
)

// Codes for notes, which cost no night.
const (
	UnreadColumn  problem.Code = "unread_column"
	UnreadSheet   problem.Code = "unread_sheet"
	DateFromName  problem.Code = "date_from_name"
	PlacesAssumed problem.Code = "places_assumed"
	AbsentAssumed problem.Code = "absent_assumed"
)

const (
	maxRows      = 500_000   // in a file
	maxColumns   = 1024      // cells further right are not looked at
	maxCell      = 1024      // bytes of a cell that are looked at
	maxTitle     = 100       // bytes in a column's title
	maxTitleRows = 100       // filled rows above the header
	maxHeaders   = 20        // different ones on a sheet whose columns are described
	maxGrid      = 2_000_000 // rows times columns, of all that is not a plain table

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
	title   string // of its night
	fault   *problem.Problem
}

// A sheet collects the rows of one table as they stream by.
type sheet struct {
	name string // empty for CSV
	said Columns

	header   *header
	headers  []*header // the different ones so far
	nearMiss *header   // the title row that came closest to being a header
	titles   int
	rows     []*row
	order    notation.DateOrder // from a title

	grid    *grid // if set, it is filled for as long as there is no header
	layout  Layout
	columns []Column          // as described by a layout that has no header
	notes   []problem.Problem // on how it was read
}

// add takes the next row, and returns it if it is kept as data.
func (s *sheet) add(line int, cells []cell) *row {
	switch {
	case filled(cells) == 0:
		return nil
	case s.header == nil:
		s.grid.add(line, cells)
		if !s.findHeader(line, cells) || !s.header.isData() {
			return nil
		}
	case !s.header.holdsData(cells) && s.header.clash == nil && s.repeatsHeader(line, cells):
		return nil
	}
	r := s.header.pick(line, cells)
	s.rows = append(s.rows, r)
	return r
}

func (s *sheet) findHeader(line int, cells []cell) bool {
	if s.titles >= maxTitleRows {
		return false
	}
	s.titles++
	h := readHeader(line, slices.Clone(cells), s.said.in(cells))
	if len(h.missing()) == 0 {
		s.useHeader(h)
		return true
	}
	if s.nearMiss == nil || len(h.missing()) < len(s.nearMiss.missing()) {
		s.nearMiss = h
	}
	return false
}

// repeatsHeader finds where tables are joined together, perhaps with their
// columns in another order. Letters describe only the first.
func (s *sheet) repeatsHeader(line int, cells []cell) bool {
	if slices.Equal(cells, s.header.titles) {
		return true
	}
	h := readHeader(line, slices.Clone(cells), s.said.byTitle(cells))
	if len(h.missing()) > 0 {
		return false
	}
	s.useHeader(h)
	return true
}

func (s *sheet) useHeader(h *header) {
	s.header, s.layout, s.order = h, Rows, h.order
	if len(s.headers) < maxHeaders {
		s.headers = append(s.headers, h)
	}
}

// gaveUp reports whether more rows can change nothing.
func (s *sheet) gaveUp() bool {
	return s.header == nil && s.titles >= maxTitleRows && (s.grid == nil || s.grid.full)
}

func (s *sheet) format() night.Format {
	if s.layout == Rows {
		return night.Table
	}
	return night.Grid
}

func (s *sheet) note(line int, p *problem.Problem) { s.notes = append(s.notes, p.At("", line)) }

func filled(cells []cell) (count int) {
	for _, c := range cells {
		if c.text != "" {
			count++
		}
	}
	return count
}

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

func tooManyRows() *problem.Problem {
	return problem.New(problem.TooLarge, "the table has more than the limit of %d rows; split it by season", maxRows)
}
