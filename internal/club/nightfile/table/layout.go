package table

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// A Layout is how a sheet sets out its results.
type Layout string

// The layouts.
const (
	Rows          Layout = "rows" // one for each player and night
	PlacesAcross  Layout = "places_across"
	PlayersAcross Layout = "players_across"
	NightsAcross  Layout = "nights_across"
	ClockLog      Layout = "clock_log"
)

// findLayouts gives a layout, and rows, to each sheet that has results in it.
// If none has, it says why.
func (r *reading) findLayouts(sheets []*sheet) *problem.Problem {
	var undated []*sheet
	faults := make(map[*sheet]*problem.Problem)
	for _, s := range sheets {
		if len(s.grid.rows) == 0 {
			if s.grid.full {
				faults[s] = tooManyCells()
			}
			continue
		}
		s.grid.listen(s.said)
		switch {
		case findLog(s.grid) != nil:
			s.layout = ClockLog
		case isList(s):
			undated = append(undated, s)
		default:
			faults[s] = r.readAcross(s)
		}
		if s.grid.full && (s.layout != "" || slices.Contains(undated, s)) {
			return new(tooManyCells().At(r.file, 0))
		}
	}
	isRead := func(s *sheet) bool { return s.layout != "" }
	alone := len(undated) == 1 && !slices.ContainsFunc(sheets, isRead)
	for _, s := range undated {
		faults[s] = r.readList(s, alone)
	}
	var first *problem.Problem
	for _, s := range sheets {
		if p := faults[s]; p != nil {
			s.note(p.Line, problem.New(UnreadSheet, "nothing was read: %s", p.Message))
			first = cmp.Or(first, new(s.locate(p, r.file, p.Line)))
		}
	}
	if slices.ContainsFunc(sheets, isRead) {
		return nil
	}
	return cmp.Or(first, new(r.noHeader(sheets)))
}

func tooManyCells() *problem.Problem {
	return problem.New(problem.TooLarge, "a file that is not a plain table is limited to %d cells; split it by season", maxGrid)
}
