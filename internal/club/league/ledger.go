package league

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// A ledger is a season's scored nights, arranged by player.
type ledger struct {
	season  Season
	nights  []*Tournament // the season's own, oldest first
	players []*player
	byID    map[string]*player
	notes   notebook
	failure *refusal.Error // of the first night that was left out

	attendance map[string]int // by id, so that each player's entries are allocated once
}

type player struct {
	id, name    string
	entries     []entry // oldest first
	adjustments []Adjustment
}

// An entry is one player's night.
type entry struct {
	ResultPoints
	night     int // index in the ledger's nights
	knockouts float64
}

func newLedger(s Season, r *rule, nights []Tournament) (*ledger, *refusal.Error) {
	all, err := byDate(nights)
	if err != nil {
		return nil, err
	}
	sc := newScorer(s, r)
	covered := slices.DeleteFunc(slices.Clone(all), func(n *Tournament) bool { return !s.Covers(*n) })
	l := &ledger{season: s, byID: map[string]*player{}, attendance: attendance(covered), notes: sc.notes}
	for _, n := range covered {
		scored, err := sc.score(n)
		if err != nil {
			l.failure = cmp.Or(l.failure, err)
			l.notes.add(n.ID, NoteUnscored)
			continue
		}
		l.addNight(n, scored)
	}
	l.addAdjustments(all)
	for _, id := range s.DoubleNights {
		if !slices.ContainsFunc(l.nights, func(n *Tournament) bool { return n.ID == id }) {
			l.notes.add(id, NoteUnknownNight)
		}
	}
	return l, nil
}

// byDate orders nights by date, and keeps the caller's order within a day.
func byDate(nights []Tournament) ([]*Tournament, *refusal.Error) {
	sorted := make([]*Tournament, len(nights))
	for i := range nights {
		n := &nights[i]
		if !isDate(n.Date) {
			return nil, refusal.New(refusal.Invalid, InvalidNight,
				"night %s cannot be scored: %s is not a date", problem.Excerpt(n.ID), problem.Excerpt(n.Date))
		}
		sorted[i] = n
	}
	slices.SortStableFunc(sorted, func(a, b *Tournament) int { return cmp.Compare(a.Date, b.Date) })
	return sorted, nil
}

func attendance(nights []*Tournament) map[string]int {
	counts := map[string]int{}
	for _, n := range nights {
		for i := range n.Results {
			counts[n.Results[i].PlayerID]++
		}
	}
	return counts
}

func (l *ledger) player(id string) *player {
	p := l.byID[id]
	if p == nil {
		p = &player{id: id, entries: make([]entry, 0, l.attendance[id])}
		l.byID[id] = p
		l.players = append(l.players, p)
	}
	return p
}

func (l *ledger) addNight(n *Tournament, scored []ResultPoints) {
	index, repeated := len(l.nights), false
	l.nights = append(l.nights, n)
	for i := range n.Results {
		res := &n.Results[i]
		p := l.player(res.PlayerID)
		p.name = res.Name
		e := entry{ResultPoints: scored[i], night: index, knockouts: res.Knockouts}
		if len(p.entries) == 0 || p.entries[len(p.entries)-1].night != index {
			p.entries = append(p.entries, e)
			continue
		}
		// A merge has joined two results of one night.
		repeated = true
		kept := &p.entries[len(p.entries)-1]
		if cmp.Or(cmp.Compare(e.Place, kept.Place), cmp.Compare(kept.Points, e.Points), cmp.Compare(kept.knockouts, e.knockouts)) < 0 {
			*kept = e
		}
	}
	if repeated {
		l.notes.add(n.ID, NoteRepeatedPlayer)
	}
}

// addAdjustments looks through all the club's nights for the name of a player
// who has points in the season without having played in it.
func (l *ledger) addAdjustments(all []*Tournament) {
	var names map[string]string
	for _, a := range l.season.Adjustments {
		if l.byID[a.PlayerID] == nil {
			if names == nil {
				names = latestNames(all)
			}
			name, known := names[a.PlayerID]
			if !known {
				l.notes.add("", NoteUnknownPlayer)
				continue
			}
			l.player(a.PlayerID).name = name
		}
		p := l.byID[a.PlayerID]
		p.adjustments = append(p.adjustments, a)
	}
}

func latestNames(nights []*Tournament) map[string]string {
	names := map[string]string{}
	for _, n := range nights {
		for _, r := range n.Results {
			names[r.PlayerID] = r.Name
		}
	}
	return names
}
