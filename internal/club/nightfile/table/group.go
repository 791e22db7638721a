package table

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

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

// lacks reports whether a stray row could be one of this night's.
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
