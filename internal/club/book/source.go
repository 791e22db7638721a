package book

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A source is a night as one format knows it: every copy with one source id.
type source struct {
	id       string
	format   night.Format
	copies   []*Copy // distinct, the best first
	edits    []int   // indexes into the log
	position position
	faces    []face
}

// gather groups the copies into sources, in order of play.
func (ix *Index) gather() []*source {
	byID := make(map[string]*source, len(ix.copies))
	var sources []*source
	for _, c := range ix.copies {
		if byID[c.source] == nil {
			byID[c.source] = &source{id: c.source, format: c.night.Format}
			sources = append(sources, byID[c.source])
		}
		byID[c.source].copies = append(byID[c.source].copies, &Copy{ID: c.id, Night: c.night})
	}
	for i := range ix.edits {
		for _, s := range ix.edits[i].targets(byID) {
			s.edits = append(s.edits, i)
		}
	}
	for _, s := range sources {
		slices.SortFunc(s.copies, compareCopies)
		s.copies = slices.CompactFunc(s.copies, func(x, y *Copy) bool { return x.ID == y.ID })
		ix.describe(s)
	}
	slices.SortFunc(sources, func(x, y *source) int { return x.position.compare(y.position) })
	return sources
}

// compareCopies puts first the copy that stands unless the organiser picks.
func compareCopies(x, y *Copy) int {
	m, n := x.Night, y.Night
	if order := cmp.Or(
		trueFirst(m.Format == night.Live, n.Format == night.Live),
		trueFirst(m.Finished, n.Finished),
		trueFirst(!m.Overlong(), !n.Overlong()), // or the refused save would win by its later end
		trueFirst(conclusive(m), conclusive(n)),
		trueFirst(m.Size() >= night.MinPlayers, n.Size() >= night.MinPlayers),
		trueFirst(hasExactEnd(m), hasExactEnd(n)),
		n.End.Compare(m.End),
		cmp.Compare(len(n.Results), len(m.Results)),
		cmp.Compare(formatRank(m.Format), formatRank(n.Format)),
	); order != 0 {
		return order
	}
	return cmp.Or(
		cmp.Compare(facts(n), facts(m)), cmp.Compare(x.ID, y.ID),
		// An id does not cover these, as the first release did not read them.
		cmp.Compare(len(n.KnockedOut), len(m.KnockedOut)), slices.CompareFunc(m.KnockedOut, n.KnockedOut, night.CompareKnockouts),
		cmp.Compare(n.Season, m.Season), trueFirst(m.Repeated, n.Repeated),
		// Of equal copies, show night.tdt and not night.copy.tdt.
		cmp.Compare(len(m.File), len(n.File)), cmp.Compare(m.File, n.File), cmp.Compare(m.Line, n.Line),
	)
}

// conclusive reports whether n is the last word on a real tournament: it has a
// winner, or else says that it went on to another day.
func conclusive(n *night.Night) bool { return !n.Practice && n.Finished != n.Continued }

func trueFirst(x, y bool) int { return bit(y) - bit(x) }

// hasExactEnd reports whether n's end can be set against that of another format.
func hasExactEnd(n *night.Night) bool { return !n.End.IsZero() && !n.WallClock }

func formatRank(f night.Format) int { return max(0, slices.Index(night.Formats[:], f)) }

// facts measures how much a copy records, so that a table sent again with more
// columns replaces the barer one.
func facts(n *night.Night) int {
	count := bit(n.BuyIn != nil) + bit(n.PrizePool != nil) + bit(n.Field > 0)
	for i := range n.Results {
		r := &n.Results[i]
		count += bit(r.Place > 0) + bit(r.Spent != nil) + bit(r.Winnings != nil)
		count += bit(r.Rebuys > 0) + bit(r.AddOns > 0) + bit(r.Knockouts > 0)
	}
	return count
}

// A position is a night's place in the history.
type position struct {
	date  string
	start time.Time
	label string
	id    string
}

func positionOf(n *night.Night, date, id string) position {
	label := n.Label
	if label == "" && n.Format != night.TDT {
		label = n.ID
	}
	return position{date, n.Start, night.NameKey(label), id}
}

func (p position) compare(q position) int {
	if order := cmp.Or(cmp.Compare(p.date, q.date), p.start.Compare(q.start)); order != 0 {
		return order
	}
	return cmp.Or(compareNaturally(p.label, q.label), cmp.Compare(p.id, q.id))
}

// compareNaturally puts "game 2" before "game 10".
func compareNaturally(x, y string) int {
	const digits = "0123456789"
	for x != "" && y != "" {
		restX, restY := strings.TrimLeft(x, digits), strings.TrimLeft(y, digits)
		if restX == x || restY == y {
			if x[0] != y[0] {
				return cmp.Compare(x[0], y[0])
			}
			x, y = x[1:], y[1:]
			continue
		}
		numberX := strings.TrimLeft(strings.TrimSuffix(x, restX), "0")
		numberY := strings.TrimLeft(strings.TrimSuffix(y, restY), "0")
		if order := cmp.Or(cmp.Compare(len(numberX), len(numberY)), cmp.Compare(numberX, numberY)); order != 0 {
			return order
		}
		x, y = restX, restY
	}
	return cmp.Compare(len(x), len(y))
}
