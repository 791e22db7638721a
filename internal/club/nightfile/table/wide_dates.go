package table

import (
	"fmt"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// findDates finds the column of dates, and the nights. Above the first, a date
// with little beside it is a heading.
func (w *wide) findDates() bool {
	best, titleRow := 0, w.grid.titleRow()
	for col := range min(w.width, maxTitleRows) {
		// A column of large amounts passes for counts of days, so a later one must do much better.
		if score := w.dateScore(col, titleRow); 2*score > 3*best {
			best, w.dateColumn = score, col
		}
	}
	if best == 0 {
		return false
	}
	w.dates = make(map[int]cell)
	for row := range w.height {
		if date, dated := w.dateAt(row, w.dateColumn, titleRow); dated && (len(w.nights) > 0 || w.filledIn(row) > 2) {
			w.nights, w.dates[row] = append(w.nights, row), date
		}
	}
	return len(w.nights) > 0 && w.nights[0] > 0 && w.nights[0] <= maxTitleRows
}

// dateScore says how like the column of dates the top of a column is. Each date
// counts one. A title such as "Date" outweighs them, and the organiser outweighs that.
func (w *wide) dateScore(col, titleRow int) int {
	const sample = 2 * maxTitleRows
	const ifTitled, ifSaid = sample, 4 * sample
	said := w.saidOfColumn(col)
	isHeading := w.flipped && col < titleRow && filled(w.grid.rows[col]) == 1
	if isHeading || said != "" && said != roles[colDate] {
		return 0
	}
	dates, titled := 0, false
	for row := range sample {
		if _, dated := w.dateAt(row, col, titleRow); dated {
			dates++
		} else if dates == 0 && isTitleOf(colDate, w.text(row, col)) {
			titled = true
		}
	}
	switch {
	case dates == 0:
		return 0
	case said != "":
		return dates + ifSaid
	case titled:
		return dates + ifTitled
	}
	return dates
}

func (w *wide) dateAt(row, col, titleRow int) (cell, bool) {
	said := w.saidOfRow(row)
	if said.isDate() && col == titleRow {
		return cell{text: string(said)}, true
	}
	date, dated := dateIn(w.at(row, col))
	return date, dated && said != ignore
}

func (w *wide) filledIn(row int) (count int) {
	for col := range w.width {
		if w.text(row, col) != "" {
			count++
		}
	}
	return count
}

// lacksDates recognises nights across the top that are numbered but not dated.
func lacksDates(g *grid) *problem.Problem {
	row := g.titleRow()
	numbered := slices.IndexFunc(g.rows[row], func(c cell) bool { return hasDigit(c.text) })
	titled := slices.ContainsFunc(g.rows[row], func(c cell) bool { return isTitleOf(colPlayer, c.text) })
	if !titled || numbered < 0 || !hasDigit(g.at(row, numbered+1).text) {
		return nil
	}
	if _, dated := dateIn(g.at(row, numbered)); dated {
		return onLine(g.lines[row], problem.New(AmbiguousLayout, "the sheet has dates across the top, but no places under them"))
	}
	example := fmt.Sprintf("%s=2025-03-14,%s=2025-03-21", letter(numbered), letter(numbered+1))
	return onLine(g.lines[row], problem.New(MissingDate, "the nights across the top, such as %s, have no dates with a year; "+
		"write those as their titles, or give them with the columns option, such as %s",
		problem.Excerpt(g.rows[row][numbered].text), example))
}
