package table

import (
	"fmt"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// leaveOutAbsentees takes out, and returns, the rows of a roster that have only
// a name. Until a night has a winner they are players still in, and where a place
// is missing one of them may have had it.
func (r *reading) leaveOutAbsentees(g *group) (absent []*row) {
	if !slices.ContainsFunc(g.rows, r.isBare) {
		return nil
	}
	var placed []night.Result
	field := 0
	for _, row := range g.rows {
		c := cellReader{row: row, amounts: &r.amounts}
		if place := c.place(); place > 0 {
			placed = append(placed, night.Result{Place: place})
		}
		field = max(field, c.count(colField))
		if c.flag(colContinued) {
			return nil
		}
	}
	if !isRanking(placed, field) {
		return nil
	}
	g.rows = slices.DeleteFunc(g.rows, func(row *row) bool {
		bare := r.isBare(row)
		if bare {
			absent = append(absent, row)
		}
		return bare
	})
	// What is said of the whole night may stand on any of its rows.
	for _, row := range absent {
		for _, col := range []column{colPool, colField, colPractice} {
			if first := g.rows[0]; first.cells[col] == "" {
				first.set(col, row.get(col))
			}
		}
	}
	if field > len(placed) {
		return nil // some of them played, and the size of the field counts them
	}
	return absent
}

// isBare reports whether a row shows no sign that its player played.
func (r *reading) isBare(row *row) bool {
	if !isBlank(row.cells[colPlace]) || row.fault != nil {
		return false
	}
	c := cellReader{row: row, amounts: &r.amounts}
	money := c.total(colBuyIn, colSpent, colWinnings, colRebuysPaid, colAddOnsPaid)
	return money == 0 && c.share(colKnockouts) == 0 && c.count(colRebuys) == 0 && c.count(colAddOns) == 0 && c.fault == nil
}

// isRanking reports whether places run from first, with no gap but those that a
// larger field explains.
func isRanking(placed []night.Result, field int) bool {
	slices.SortFunc(placed, func(a, b night.Result) int { return a.Place - b.Place })
	if len(placed) == 0 || placed[0].Place != 1 {
		return false
	}
	return len(placed) < field && placed[len(placed)-1].Place <= field || !night.Renumber(slices.Clone(placed))
}

func absenceNote(absent []*row) *problem.Problem {
	others := ""
	if len(absent) > 1 {
		others = fmt.Sprintf(", as on %d more rows", len(absent)-1)
	}
	return problem.New(AbsentAssumed, "%s has no place and paid nothing, so is taken to have been absent%s; "+
		"if such players did play, give their places, or the size of the field in a players column",
		problem.Excerpt(absent[0].cells[colPlayer]), others)
}
