package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// resultRows leaves out the rows that are no player's result, and fills in the
// dates of a table that gives each only once, as merged cells do.
func resultRows(rows []*row) []*row {
	rows = slices.DeleteFunc(rows, (*row).isRemark)
	if inBlocks(rows) {
		for i := 1; i < len(rows); i++ {
			if r, above := rows[i], rows[i-1]; r.cells[colDate] == "" {
				r.cells[colDate], r.numeric[colDate] = above.cells[colDate], above.numeric[colDate]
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

func isAbsent(place string) bool { return isOneOf(place, "dnp", "dns", "absent", "noshow") }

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
	return isTotal(date) || date == "" && (isTotal(player) || isTotal(r.cells[colNight])) ||
		!hasDigit(place) && (date != "" && place == "" || len(night.Words(player+r.cells[colNight])) == 0)
}

func isTotal(text string) bool {
	return isOneOf(text, "total", "totals", "grandtotal", "subtotal", "sum", "summe", "gesamt", "summa", "totalt", "totaal", "totale")
}

// mentions reports whether text has any of the words.
func mentions(text string, words ...string) bool {
	return slices.ContainsFunc(night.Words(text), func(word string) bool { return slices.Contains(words, word) })
}

func isOneOf(text string, keys ...string) bool {
	return text != "" && slices.Contains(keys, strings.Join(night.Words(text), ""))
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

// A group is the rows of one night.
type group struct {
	date string // empty if unreadable
	rows []*row
}

// groupRows sorts rows into nights by date and label. A row whose date is
// unreadable joins the neighbouring night that seems to lack it, so that the
// night does not count a player short.
func groupRows(rows []*row, d *dates) []*group {
	var groups []*group
	byKey := make(map[[2]string]*group)
	join := func(r *row, date, key string) *group {
		k := [2]string{key, night.NameKey(r.cells[colNight])}
		if byKey[k] == nil {
			byKey[k] = &group{date: date}
			groups = append(groups, byKey[k])
		}
		byKey[k].rows = append(byKey[k].rows, r)
		return byKey[k]
	}
	var runs []*strays
	run := &strays{}
	for _, r := range rows {
		date, p := d.read(r)
		r.fault = cmp.Or(r.fault, p)
		if p != nil {
			run.rows = append(run.rows, r)
			continue
		}
		g := join(r, date, date)
		if len(run.rows) > 0 {
			run.below = g
			runs, run = append(runs, run), &strays{}
		}
		run.above = g
	}
	for _, run := range append(runs, run) {
		for _, r := range run.rows {
			if !run.place(r) {
				join(r, "", "?"+r.cells[colDate])
			}
		}
	}
	return groups
}

// strays are consecutive rows with unreadable dates, and the nights around them.
type strays struct {
	rows         []*row
	above, below *group
}

// place gives r to the neighbours it may belong to, and reports whether any.
func (s *strays) place(r *row) (placed bool) {
	if s.above != nil && s.above == s.below {
		s.above.rows = append(s.above.rows, r)
		return true
	}
	if len(s.rows) >= night.MinPlayers {
		return false // a night of their own
	}
	for _, g := range []*group{s.above, s.below} {
		if g != nil && g.lacks(r) {
			g.rows, placed = append(g.rows, r), true
		}
	}
	return placed
}

func (g *group) lacks(stray *row) bool {
	if label := stray.cells[colNight]; label != "" && label != g.rows[0].cells[colNight] {
		return false
	}
	if g.rows[len(g.rows)-1].fault != nil || len(g.rows) > night.MaxPlayers {
		return true // lost already
	}
	return !slices.ContainsFunc(g.rows, func(r *row) bool {
		return r.cells[colPlayer] == stray.cells[colPlayer] || r.cells[colPlace] == stray.cells[colPlace]
	})
}
