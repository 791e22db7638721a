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
	byKey := make(map[string][]int) // where each title stands
	for i, c := range cells {
		if c.text != "" && said[i] == "" {
			key := titleKey(c.text)
			byKey[key] = append(byKey[key], i)
		}
	}
	for col := range columnCount {
		h.at[col] = -1
		h.takeSaid(col)
		if !h.has(col) {
			h.takeTitled(col, byKey)
		}
	}
	h.pairNames()
	for col := range columnCount {
		if !h.has(col) {
			h.takeLikely(col, byKey)
		}
	}
	if h.has(colDate) && h.at[colDate] < len(cells) {
		h.order = orderInTitle(cells[h.at[colDate]].text)
	}
	return h
}

func (h *header) has(col column) bool { return h.at[col] >= 0 }

func (h *header) takeSaid(col column) {
	for i, role := range h.said {
		if role != roles[col] {
			continue
		}
		if h.has(col) {
			h.clash = problem.New(AmbiguousColumn, "two columns are said to be the %s; name only one, by its letter", role)
		}
		h.at[col] = max(h.at[col], i)
	}
}

func (h *header) takeTitled(col column, byKey map[string][]int) {
	for _, key := range titles[col] {
		found := byKey[key]
		if len(found) == 0 {
			continue
		}
		i := found[0]
		h.at[col] = i
		if len(found) > 1 {
			h.clash = problem.New(AmbiguousColumn, "two columns are called %s; rename the one that is not the night's results, "+
				"or set the columns option, such as %s=%s", problem.Excerpt(h.titles[i].text), letter(i), roles[col])
		}
		return
	}
}

func (h *header) takeLikely(col column, byKey map[string][]int) {
	for _, key := range likelyTitles[col] {
		found := byKey[key]
		countsRebuys := strings.HasSuffix(key, entries) && (h.has(colRebuys) || h.has(colRebuysPaid))
		if len(found) == 1 && !slices.Contains(h.at[:], found[0]) && !countsRebuys {
			h.at[col], h.likely[col] = found[0], true
			return
		}
	}
}

// pairNames settles which columns make up the name. Beside a first name alone,
// a plain "name" is the surname, and beside a surname alone the first name.
func (h *header) pairNames() {
	player, first, last := &h.at[colPlayer], &h.at[colFirstName], &h.at[colLastName]
	if *player < 0 || h.said[*player] != "" {
		return
	}
	plain := slices.Contains([]string{"name", "namn", "naam", "nom", "nombre", "nome"}, titleKey(h.titles[*player].text))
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
		inParts := col == colPlayer && h.has(colFirstName)
		if !h.has(col) && !inParts {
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
			r.set(column(col), cells[i])
		}
	}
	if r.cells[colPlayer] == "" {
		r.cells[colPlayer] = strings.TrimSpace(r.cells[colFirstName] + " " + r.cells[colLastName])
	}
	return r
}
