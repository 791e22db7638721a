package table

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// A header knows where each column is.
type header struct {
	line   int
	titles []cell
	at     [columnCount]int   // -1 where the table has no such column
	likely [columnCount]bool  // the title is one of likelyTitles
	said   map[int]Role       // what the organiser says of columns
	order  notation.DateOrder // from a title such as "Date (dd/mm/yyyy)"
	clash  *problem.Problem   // two columns have the same title

	examples []string // the first cell that is filled in each column
}

func readHeader(line int, cells []cell, said map[int]Role) *header {
	h := &header{line: line, titles: cells, said: said}
	var keys []string // of the filled cells, which may be few and far apart
	var positions []int
	for i, c := range cells {
		if c.text != "" && said[i] == "" {
			keys, positions = append(keys, titleKey(c.text)), append(positions, i)
		}
	}
	for col := range columnCount {
		h.at[col] = -1
		if !h.takeSaid(col) {
			h.takeTitled(col, keys, positions)
		}
	}
	h.pairNames(cells)
	for col := range columnCount {
		h.takeLikely(col, keys, positions)
	}
	if i := h.at[colDate]; 0 <= i && i < len(cells) {
		h.order = orderInTitle(cells[i].text)
	}
	return h
}

func (h *header) takeSaid(col column) bool {
	for i, role := range h.said {
		if role != roles[col] {
			continue
		}
		if h.at[col] >= 0 {
			h.clash = problem.New(AmbiguousColumn, "two columns are said to be the %s; name only one, by its letter", role)
		}
		h.at[col] = max(h.at[col], i)
	}
	return h.at[col] >= 0
}

func (h *header) takeTitled(col column, keys []string, positions []int) {
	for _, title := range titles[col] {
		if i := slices.Index(keys, title); i >= 0 {
			h.at[col] = positions[i]
			if slices.Contains(keys[i+1:], title) {
				h.clash = problem.New(AmbiguousColumn, "two columns are called %s; rename the one that is not the night's results, "+
					"or set the columns option, such as %s=%s", problem.Excerpt(h.titles[positions[i]].text), letter(positions[i]), roles[col])
			}
			return
		}
	}
}

func (h *header) takeLikely(col column, keys []string, positions []int) {
	for _, title := range likelyTitles[col] {
		i := slices.Index(keys, title)
		if h.at[col] >= 0 || i < 0 || slices.Contains(keys[i+1:], title) || slices.Contains(h.at[:], positions[i]) {
			continue
		}
		if !strings.HasSuffix(title, entries) || max(h.at[colRebuys], h.at[colRebuysPaid]) < 0 {
			h.at[col], h.likely[col] = positions[i], true
		}
	}
}

// pairNames settles which columns make up the name. Beside a first name alone,
// a plain "name" is the surname, and beside a surname alone the first name.
func (h *header) pairNames(cells []cell) {
	player, first, last := &h.at[colPlayer], &h.at[colFirstName], &h.at[colLastName]
	if *player < 0 || h.said[*player] != "" {
		return
	}
	plain := slices.Contains([]string{"name", "namn", "naam", "nom", "nombre", "nome"}, titleKey(cells[*player].text))
	switch {
	case plain && *first >= 0 && *last < 0:
		*last, *player = *player, -1
	case plain && *last >= 0 && *first < 0:
		*first, *player = *player, -1
	}
}

// missing names the columns that every table needs and this one lacks.
func (h *header) missing() []string {
	var names []string
	for _, col := range []column{colDate, colPlayer, colPlace} {
		if h.at[col] < 0 && (col != colPlayer || h.at[colFirstName] < 0) {
			names = append(names, titles[col][0])
		}
	}
	return names
}

// holdsData is a quick way to tell that a row is not another header.
func (h *header) holdsData(cells []cell) bool {
	i := h.at[colPlace]
	return i < len(cells) && hasDigit(cells[i].text)
}

// isData reports whether the header is the first row of a table that has none,
// which the organiser has described by its columns' letters.
func (h *header) isData() bool {
	i := h.at[colPlace]
	return h.said[i] != "" && i < len(h.titles) && isPlace(h.titles[i].text)
}

func (h *header) pick(line int, cells []cell) *row {
	h.examples = withExamples(h.examples, cells)
	r := &row{line: line}
	for col, i := range h.at {
		if 0 <= i && i < len(cells) {
			r.cells[col], r.numeric[col] = cells[i].text, cells[i].numeric
		}
	}
	if r.cells[colPlayer] == "" {
		r.cells[colPlayer] = strings.TrimSpace(r.cells[colFirstName] + " " + r.cells[colLastName])
	}
	return r
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }
