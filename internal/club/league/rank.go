package league

import (
	"cmp"
	"slices"
	"strings"
)

// A tally is one player's line in the table after some number of nights.
type tally struct {
	*player
	played      []entry // oldest first
	counted     []int   // indexes in played, best first
	total       float64
	beforeDrops float64 // the total, had every night counted
	adjusted    float64
	wins        int
	knockouts   float64
	bestNight   float64
	places      []int // best first; filled in when a tie-break asks
	qualified   bool
	rank        int      // 0 without one
	brokenBy    TieBreak // what set the player apart from another on the same points
}

// table ranks the players as they stood after the season's first nights.
func (l *ledger) table(nights int) []*tally {
	table := make([]*tally, 0, len(l.players))
	for _, p := range l.players {
		if t := l.tally(p, nights); t != nil {
			table = append(table, t)
		}
	}
	slices.SortFunc(table, func(a, b *tally) int {
		if order, _ := l.season.order(a, b); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)), cmp.Compare(a.id, b.id))
	})
	for i, t := range table {
		if !t.qualified {
			break
		}
		t.rank = i + 1
		if i == 0 {
			continue
		}
		above := table[i-1]
		order, by := l.season.order(above, t)
		if order == 0 {
			t.rank = above.rank
		}
		t.brokenBy, above.brokenBy = by, cmp.Or(above.brokenBy, by)
	}
	return table
}

// order is negative when a stands above b. It names the tie-break, if one decided.
func (s *Season) order(a, b *tally) (int, TieBreak) {
	switch {
	case a.qualified && !b.qualified:
		return -1, ""
	case b.qualified && !a.qualified:
		return 1, ""
	case a.total != b.total:
		return cmp.Compare(b.total, a.total), ""
	}
	for _, t := range s.TieBreaks {
		if order := t.breaker().order(a, b); order != 0 {
			return order, t
		}
	}
	return 0, ""
}

// tally returns nil for a player who had no part in the season yet.
func (l *ledger) tally(p *player, nights int) *tally {
	end, _ := slices.BinarySearchFunc(p.entries, nights, func(e entry, night int) int { return e.night - night })
	t := &tally{player: p, played: p.entries[:end], qualified: end >= l.season.MinNights}
	present := end > 0
	for _, a := range p.adjustments {
		if nights == len(l.nights) || a.Date == nil || *a.Date < l.nights[nights].Date {
			t.adjusted += a.Points
			present = true
		}
	}
	if !present {
		return nil
	}
	for _, e := range t.played {
		t.beforeDrops += e.Points
		t.knockouts += e.knockouts
		if e.Place == 1 {
			t.wins++
		}
	}
	t.counted = l.season.counting(t.played, nights)
	// Summed best first, the same results give the same total in any order.
	for _, i := range t.counted {
		t.total += t.played[i].Points
	}
	if len(t.counted) > 0 {
		t.bestNight = tidy(t.played[t.counted[0]].Points)
	}
	t.beforeDrops = tidy(t.beforeDrops + t.adjusted)
	t.total, t.adjusted, t.knockouts = tidy(t.total+t.adjusted), tidy(t.adjusted), tidy(t.knockouts)
	return t
}

// counting returns the indexes of the entries that count, best first. Of equal
// nights the earlier counts.
func (s *Season) counting(played []entry, nights int) []int {
	best := make([]int, len(played))
	for i := range best {
		best[i] = i
	}
	slices.SortFunc(best, func(a, b int) int {
		return cmp.Or(cmp.Compare(played[b].Points, played[a].Points), a-b)
	})
	keep := len(played)
	switch {
	case s.BestNights > 0:
		keep = min(keep, s.BestNights)
	case s.DropWorst > 0:
		// A missed night is a zero: it is dropped after a loss of points and before a gain.
		drop, losses := min(s.DropWorst, max(nights-1, 0)), 0
		for _, e := range played {
			if e.Points < 0 {
				losses++
			}
		}
		missed := nights - len(played)
		keep -= min(drop, losses) + max(0, drop-losses-missed)
	}
	return best[:keep]
}
