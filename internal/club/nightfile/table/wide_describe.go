package table

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/replay"
)

// taken returns the role of each column that has one.
func (w *wide) taken() map[int]Role {
	taken := map[int]Role{w.dateColumn: roles[colDate]}
	for role, col := range w.ofNight {
		taken[col] = roles[role]
	}
	for _, e := range w.entrants {
		taken[e.at] = results
		if e.place > 0 {
			taken[e.at] = finisher
		}
		for role, col := range e.extras {
			taken[col] = roles[role]
		}
	}
	return taken
}

func (w *wide) describe() []Column {
	if !w.flipped {
		return w.grid.describe(w.head, w.taken())
	}
	taken := map[int]Role{w.head: roles[colPlayer]}
	if w.hasPlacesAcross() {
		taken[w.head] = roles[colPlace]
	} else if surnames := w.surnameRow(); surnames >= 0 {
		taken[w.head], taken[surnames] = roles[colFirstName], roles[colLastName]
	}
	for row := range w.dates {
		taken[row] = results
	}
	return w.grid.describe(w.dateColumn, taken)
}

// noteUnread names the sheet's own rows that gave nothing, but for sums and titles.
func (w *wide) noteUnread(s *sheet) {
	titleRow, lacks := w.head, "has no date with a year"
	if w.flipped {
		titleRow, lacks = w.dateColumn, "is not a player's results"
	}
	rows, taken, results := w.grid.rows, w.taken(), w.resultColumns()
	for row := titleRow + 1; row < len(rows) && len(s.notes) < maxNotes; row++ {
		_, used := w.dates[row]
		if w.flipped {
			_, used = taken[row]
		}
		hasResult := slices.ContainsFunc(results, func(col int) bool { return isResultCell(w.grid.at(row, col).text) })
		start := rows[row][slices.IndexFunc(rows[row], func(c cell) bool { return c.text != "" })].text
		if !used && hasResult && !isTotal(start) && !slices.Equal(rows[row], rows[titleRow]) {
			s.note(w.grid.lines[row], problem.New(replay.UnreadLine,
				"the row that starts with %s %s, and was left unread", problem.Excerpt(start), lacks))
		}
	}
}

// isResultCell is false for a blank, and for a title such as "Place" or "Game 2".
func isResultCell(text string) bool {
	_, isTitle := columnTitled(withoutDigits(text))
	return !isNobody(text) && !isTitle
}
