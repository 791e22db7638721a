package stats

import (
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
			group := by.group(c.place)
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
			summary := t.summary(someSeats || by == ByPosition)
			result.Groups = append(result.Groups, TableGroup{Key: by.key(group), Hands: t.Hands, Stats: summary})
		}
	}
	result.Hands, result.Stats = total.Hands, total.summary(someSeats)
	return result, nil
}

// group keeps the part of p that tells groups apart.
func (by GroupBy) group(p place) place {
	switch by {
	case ByPosition:
		return place{position: p.position}
	case ByStake:
		return place{stake: p.stake}
	case BySite:
		return place{site: p.site}
	case ByPlayers:
		return place{players: p.players}
	case ByDepth:
		return place{depth: p.depth}
	case ByMonth:
		return place{month: p.month}
	case ByYear:
		return place{month: p.month - p.month%12}
	default:
		return place{}
	}
}

// key names a group as a filter takes it.
func (by GroupBy) key(group place) string {
	switch by {
	case ByPosition:
		return group.position.String()
	case ByStake:
		return group.stake.String()
	case BySite:
		return group.site.String()
	case ByPlayers:
		return strconv.Itoa(int(group.players))
	case ByDepth:
		return group.depth.String()
	case ByMonth:
		return group.monthName()
	default:
		return strconv.Itoa(int(group.month / 12))
	}
}
