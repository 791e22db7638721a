package table

import (
	"cmp"
	"slices"
	"strings"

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
		s.grid.findSaid(s.said)
		s.log = findLog(s.grid)
		switch {
		case s.log != nil:
			s.layout = ClockLog
		case isList(s):
			undated = append(undated, s)
		default:
			faults[s] = r.readWide(s)
		}
		if s.grid.full && (s.hasLayout() || slices.Contains(undated, s)) {
			return new(tooManyCells().At(r.file, 0))
		}
	}
	alone := len(undated) == 1 && !slices.ContainsFunc(sheets, (*sheet).hasLayout)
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
	if slices.ContainsFunc(sheets, (*sheet).hasLayout) {
		return nil
	}
	return cmp.Or(first, new(r.noHeader(sheets)))
}

// noHeader is the problem of a file with no layout. It names the columns that the closest row lacks.
func (r *reading) noHeader(sheets []*sheet) problem.Problem {
	const shape = "a results table has a header with date, player and place, and one row per player and night"
	for lacking := 1; lacking <= 2; lacking++ {
		for _, s := range sheets {
			if s.nearMiss != nil && len(s.nearMiss.missing()) == lacking {
				p := problem.New(MissingColumn, "the header has no %s column; %s, and the columns option can say which is which",
					strings.Join(s.nearMiss.missing(), " or "), shape)
				return s.locate(p, r.file, s.nearMiss.line)
			}
		}
	}
	return problem.New(problem.UnknownFormat, "the file is not a .tdt save, a JSON night or a results table; %s", shape).At(r.file, 0)
}
