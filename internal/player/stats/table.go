package stats

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
)

// A GroupBy says how a table's hands are split into groups.
type GroupBy uint8

// The groupings. Days, months and years are in UTC.
const (
	Ungrouped GroupBy = iota
	ByPosition
	ByStake
	BySite
	ByPlayers
	ByDepth
	ByDay
	ByMonth
	ByYear
)

func (by GroupBy) String() string {
	return [...]string{"none", "position", "stake", "site", "players", "depth", "day", "month", "year"}[by]
}

// A TableResult is the statistics of the hands that pass a filter.
type TableResult struct {
	Hands  int64        `json:"hands" doc:"Hands that pass the filter."`
	Stats  Summary      `json:"stats" doc:"Every statistic, by name."`
	Groups []TableGroup `json:"groups" nullable:"false" doc:"The groups that have hands; empty if no grouping was asked for."`
}

// A TableGroup is the statistics of one position, stake, month or the like.
type TableGroup struct {
	Key   string  `json:"key" doc:"The group's value, written as a filter takes it."`
	Hands int64   `json:"hands" doc:"Hands in the group."`
	Stats Summary `json:"stats" doc:"Every statistic, by name."`
}

// Table returns the statistics of the hands that pass f, in total and by group.
// Unless it groups by day, it loads the hands of only those runs that f's dates cut.
func Table(runs []Run, f Filter, by GroupBy) (TableResult, error) {
	if by == ByDay {
		return tableByDay(runs, f)
	}
	groups := map[place]*measured{}
	for i := range runs {
		err := runs[i].eachCell(&f, func(c *cell) {
			group, _ := by.group(&c.place)
			if groups[group] == nil {
				groups[group] = new(measured)
			}
			groups[group].add(&c.measured)
		})
		if err != nil {
			return TableResult{}, err
		}
	}

	var total measured
	someSeats := len(f.Positions) > 0
	result := TableResult{Groups: []TableGroup{}}
	for _, group := range slices.SortedFunc(maps.Keys(groups), comparePlaces) {
		t := groups[group]
		total.add(t)
		if by != Ungrouped {
			_, name := by.group(&group)
			result.Groups = append(result.Groups, TableGroup{Key: name(group), Hands: t.Hands, Stats: t.summary(someSeats || by == ByPosition)})
		}
	}
	result.Hands, result.Stats = total.Hands, total.summary(someSeats)
	return result, nil
}

// eachCell calls visit with the run's hands that pass the filter, cell by cell.
func (r *Run) eachCell(f *Filter, visit func(*cell)) error {
	switch r.within(f) {
	case none:
		return nil
	case some:
		var cut cube
		err := r.eachHand(f, cut.note)
		for _, c := range cut.cells {
			visit(c)
		}
		return err
	default:
		sums, err := r.sections()
		if err != nil {
			return err
		}
		return readCells(sums.cells, func(c *cell) {
			if f.passes(&c.place) {
				visit(c)
			}
		})
	}
}

// group keeps the part of p that tells groups apart, and says how to name it.
func (by GroupBy) group(p *place) (place, func(place) string) {
	switch by {
	case ByPosition:
		return place{position: p.position}, func(p place) string { return p.position.String() }
	case ByStake:
		return place{stake: p.stake}, func(p place) string { return p.stake.String() }
	case BySite:
		return place{site: p.site}, func(p place) string { return p.site.String() }
	case ByPlayers:
		return place{players: p.players}, func(p place) string { return strconv.Itoa(int(p.players)) }
	case ByDepth:
		return place{depth: p.depth}, func(p place) string { return p.depth.String() }
	case ByMonth:
		return place{month: p.month}, place.monthName
	case ByYear:
		return place{month: p.month - p.month%12}, func(p place) string { return strconv.Itoa(int(p.month / 12)) }
	default:
		return place{}, nil
	}
}

func comparePlaces(a, b place) int {
	return cmp.Or(
		cmp.Compare(a.month, b.month),
		cmp.Compare(a.site, b.site),
		bytes.Compare(a.stake.Currency[:], b.stake.Currency[:]),
		cmp.Compare(a.stake.BigBlind, b.stake.BigBlind),
		cmp.Compare(a.players, b.players),
		cmp.Compare(a.position, b.position),
		cmp.Compare(a.depth, b.depth),
	)
}
