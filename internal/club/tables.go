package club

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// maxTabled is the results that one change works into tables beside the current
// one: enough for all of the largest club's seasons, unless they overlap.
const maxTabled = 2 * maxResults

// A wholeTable is a season's standings over the nights that could be scored.
type wholeTable struct {
	Table
	// Failure is why the first of the others could not.
	Failure *refusal.Error `json:"failure,omitempty"`
}

func tableOf(s season, nights []league.Tournament) wholeTable {
	standings, err := s.Now.StandingsOfTheRest(nights)
	failure, _ := errors.AsType[*refusal.Error](err) // the only kind there is
	return wholeTable{Table{SeasonID: jsonval.OrNull(s.Saved.ID), Standings: standings}, failure}
}

// tables works out the current table, and then those of the seasons that the
// public may choose, the latest first.
func (d *draft) tables(nights []league.Tournament) []wholeTable {
	current := d.seasons.current()
	tables, room := []wholeTable{tableOf(current, nights)}, maxTabled
	others := d.seasons
	if d.published {
		others = others.withAllNights()
	}
	for _, s := range slices.Backward(others) {
		if s.id() == current.id() || !d.site.lists(s.id()) {
			continue
		}
		size := 0
		for _, n := range nights {
			if s.Now.Covers(n) {
				size += len(n.Results)
			}
		}
		if size <= room {
			tables = append(tables, tableOf(s, nights))
			room -= size
		}
	}
	return tables
}

// A heading is a stored table without its nights and rows.
type heading struct {
	wholeTable
	First int `json:"first"` // in rowList and resultList
	Count int `json:"count"`
}

// writeTables keeps each player's results apart, so that a brief read skips them.
func writeTables(w *shelf.Writer, tables []wholeTable) {
	ids := map[string]int{"": 0} // as a Choice has the current one
	headings := make([]heading, len(tables))
	var rows []league.Standing
	for i, t := range tables {
		ids[*cmp.Or(t.SeasonID, new(AllNights))] = i
		headings[i] = heading{wholeTable: t, First: len(rows), Count: len(t.Rows)}
		headings[i].Rows, headings[i].Nights = nil, nil
		rows = append(rows, t.Rows...)
	}
	w.Value(idsOf(headingList), ids)
	writeAll(w, headingList, headings)
	w.List(tableNightList, len(tables), func(i int) any { return tables[i].Nights })
	w.List(resultList, len(rows), func(i int) any { return rows[i].Results })
	w.List(rowList, len(rows), func(i int) any {
		rows[i].Results = []league.SeasonResult{}
		return &rows[i]
	})
}

// storedTable returns a table with its rows apart, or no rows if it is not stored.
func storedTable(ctx context.Context, s shelf.Shelf, season string, brief bool) (wholeTable, list[league.Standing], error) {
	ids, err := shelf.Value[map[string]int](ctx, upgradedOrEmpty(s), idsOf(headingList))
	i, stored := ids[season]
	if err != nil || !stored {
		return wholeTable{}, nil, err
	}
	h, err := itemAt[heading](ctx, s, headingList, i)
	if err != nil {
		return wholeTable{}, nil, err
	}
	rows := storedRows{heading: h}
	rows.rows, err = shelf.Open[league.Standing](ctx, s, rowList)
	if err != nil || brief {
		return h.wholeTable, rows, err
	}
	rows.results, err = shelf.Open[[]league.SeasonResult](ctx, s, resultList)
	if err == nil {
		h.Nights, err = itemAt[[]league.SeasonNight](ctx, s, tableNightList, i)
	}
	return h.wholeTable, rows, err
}

type storedRows struct {
	heading heading
	rows    *shelf.List[league.Standing]
	results *shelf.List[[]league.SeasonResult] // nil for a brief read
}

func (l storedRows) Len() int { return l.heading.Count }

func (l storedRows) At(ctx context.Context, i int) (row league.Standing, size int, err error) {
	row, size, err = l.rows.At(ctx, l.heading.First+i)
	if err != nil || l.results == nil {
		return row, size, err
	}
	results, more, err := l.results.At(ctx, l.heading.First+i)
	row.Results = results
	return row, size + more, err
}

// briefRows are rows in memory, without their results.
type briefRows []league.Standing

func (l briefRows) Len() int { return len(l) }

func (l briefRows) At(ctx context.Context, i int) (league.Standing, int, error) {
	row := l[i]
	row.Results = []league.SeasonResult{}
	return inMemory[league.Standing]{row}.At(ctx, 0)
}
