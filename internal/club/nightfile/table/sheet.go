package table

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// A sheet collects the rows of one table as they stream by.
type sheet struct {
	name string // empty for CSV
	said Columns

	header   *header
	headers  []*header // the different ones so far
	nearMiss *header   // the title row that came closest to being a header
	searched int       // filled rows that were tried as the header
	rows     []*row
	order    notation.DateOrder // from a title

	grid    *grid // if set, it is filled for as long as there is no header
	layout  Layout
	log     *clockLog         // with that layout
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
	if s.searched >= maxTitleRows {
		return false
	}
	s.searched++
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
	return s.header == nil && s.searched >= maxTitleRows && (s.grid == nil || s.grid.full)
}

func (s *sheet) hasLayout() bool { return s.layout != "" }

func (s *sheet) format() night.Format {
	if s.layout == Rows {
		return night.Table
	}
	return night.Grid
}

func (s *sheet) note(line int, p *problem.Problem) { s.notes = append(s.notes, p.At("", line)) }

// locate places a problem, naming the sheet where there is one.
func (s *sheet) locate(p *problem.Problem, file string, line int) problem.Problem {
	if s.name != "" {
		p = problem.New(p.Code, "on sheet %s, %s", problem.Excerpt(s.name), p.Message)
	}
	return p.At(file, line)
}
