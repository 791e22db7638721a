package table

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// onlyResults leaves out the rows that are no player's result, and fills in the
// dates of a table that gives each only once, as merged cells do.
func onlyResults(rows []*row) []*row {
	rows = slices.DeleteFunc(rows, (*row).isRemark)
	if inBlocks(rows) {
		for i := 1; i < len(rows); i++ {
			if r, above := rows[i], rows[i-1]; r.cells[colDate] == "" {
				r.set(colDate, above.get(colDate))
				r.cells[colNight] = cmp.Or(r.cells[colNight], above.cells[colNight])
			}
		}
	}
	fillLabels(rows)
	return slices.DeleteFunc(rows, func(r *row) bool {
		if r.cells[colPlace] == "" {
			return r.cells[colDate] == "" || r.cells[colPlayer] == "" && r.fault == nil
		}
		return isAbsent(r.cells[colPlace])
	})
}

// fillLabels carries a night's label down its rows, in a table that gives each
// label only once.
func fillLabels(rows []*row) {
	given := make(map[[2]string]bool)
	for _, r := range rows {
		key := [2]string{r.cells[colDate], r.cells[colNight]}
		if given[key] {
			return
		}
		given[key] = r.cells[colNight] != ""
	}
	for i := 1; i < len(rows); i++ {
		if r, above := &rows[i].cells, &rows[i-1].cells; r[colDate] == above[colDate] {
			r[colNight] = cmp.Or(r[colNight], above[colNight])
		}
	}
}

// isRemark reports whether the row is a total, a footnote or a ruled line.
func (r *row) isRemark() bool {
	date, player, place := r.cells[colDate], r.cells[colPlayer], r.cells[colPlace]
	if _, isDate := notation.ScanDate(date, r.numeric[colDate]); isDate {
		return place == "" && isTotal(player)
	}
	if isTotal(date) || date == "" && (isTotal(player) || isTotal(r.cells[colNight])) {
		return true
	}
	isFootnote := date != "" && place == ""
	isRuled := !hasDigit(place) && len(night.Words(player+r.cells[colNight])) == 0
	return isFootnote || isRuled
}

// inBlocks reports whether no night repeats its date from one row to the next.
// In any other table, a row without a date is a slip.
func inBlocks(rows []*row) bool {
	for i := 1; i < len(rows); i++ {
		r, above := &rows[i].cells, &rows[i-1].cells
		if r[colDate] != "" && r[colDate] == above[colDate] && r[colNight] == above[colNight] {
			return false
		}
	}
	return true
}
