package book

import (
	"cmp"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A face is how a source can be recognised in another format. A source has one
// for each copy, and more once it is corrected, so that it pairs both with the
// files that share its mistake and with those that do not.
type face struct {
	day      int64 // since 1970
	roster   uint64
	order    uint64
	finished bool
	// clock is the local start, as time since the midnight that begins day.
	clock    time.Duration
	hasClock bool
}

func (f face) startsBefore(clock time.Duration) bool { return f.hasClock && f.clock < clock }
func (f face) startsFrom(clock time.Duration) bool   { return f.hasClock && f.clock >= clock }

const day = 24 * time.Hour

// describe gives a source its faces and its position.
func (ix *Index) describe(s *source) {
	changes := ix.amendments(s.edits)
	for _, c := range s.copies {
		c.roster, c.order = ix.people.fingerprint(ix.people.tellNamesakesApart(c.Night.Results))
		date := c.Night.DateIn(ix.zone)
		for _, date := range slices.Compact([]string{cmp.Or(changes.date, date), date}) {
			f, dated := ix.faceOn(date, c.Night)
			if !dated {
				continue
			}
			f.roster, f.order, f.finished = c.roster, c.order, c.Night.Finished
			s.addFace(f)
			if order := changes.order(); order != nil {
				f.roster, f.order = ix.people.fingerprint(order)
				f.finished = true
				s.addFace(f)
			}
		}
	}
	best := s.copies[0].Night
	s.position = positionOf(best, cmp.Or(changes.date, best.DateIn(ix.zone)), s.id)
}

func (s *source) addFace(f face) {
	if len(s.faces) < nearby && !slices.Contains(s.faces, f) {
		s.faces = append(s.faces, f)
	}
}

func (ix *Index) faceOn(date string, n *night.Night) (face, bool) {
	midnight, err := time.Parse(time.DateOnly, date)
	f := face{day: dayNumber(midnight)}
	if start := n.StartIn(ix.zone); !start.IsZero() {
		_, offset := start.In(ix.zone).Zone()
		f.clock = start.Sub(midnight) + time.Duration(offset)*time.Second
		f.hasClock = -day < f.clock && f.clock < 2*day // not if the date was corrected away from it
	}
	return f, err == nil
}

func dayNumber(midnight time.Time) int64 { return midnight.Unix() / int64(day/time.Second) }

// A match is two sources, by index, that may be one night.
type match struct {
	a, b  int
	doubt doubt
}

// A doubt is what speaks against a match, the weightiest first. A match by id has none.
type doubt struct {
	byFace, otherOrder bool
	days               int64
	unfinished         int // of the two
	apart              time.Duration
}

func (d doubt) compare(e doubt) int {
	return cmp.Or(
		trueFirst(!d.byFace, !e.byFace), trueFirst(!d.otherOrder, !e.otherOrder),
		cmp.Compare(d.days, e.days), cmp.Compare(d.unfinished, e.unfinished), cmp.Compare(d.apart, e.apart),
	)
}

// compareFaces reports whether two faces of one roster may be the same night.
func compareFaces(f, g face) (doubt, bool) {
	if f.day > g.day {
		f, g = g, f
	}
	sameOrder := f.order == g.order
	apart := day
	if f.hasClock && g.hasClock {
		apart = (time.Duration(g.day-f.day)*day + g.clock - f.clock).Abs()
	}
	d := doubt{byFace: true, otherOrder: !sameOrder, days: g.day - f.day, unfinished: bit(!f.finished) + bit(!g.finished), apart: apart}
	if f.day == g.day {
		return d, true
	}
	late := g.startsBefore(lateStart) || f.startsFrom(day)
	nearMidnight := g.startsBefore(zoneSlack) || f.startsFrom(day-zoneSlack)
	if f.hasClock && g.hasClock {
		return d, apart < lateStart || late && apart < zoneSlack
	}
	return d, late || nearMidnight && sameOrder
}

// pair groups sources, given in order of play, into nights with at most one
// source of each format. The likeliest matches are made first.
func (ix *Index) pair(sources []*source) [][]*source {
	matches := slices.Concat(matchByID(sources), matchByFace(sources), ix.matchPartial(sources))
	slices.SortFunc(matches, func(x, y match) int {
		return cmp.Or(x.doubt.compare(y.doubt), cmp.Compare(x.a, y.a), cmp.Compare(x.b, y.b))
	})
	type group [len(night.Formats)]*source // by the rank of their format
	groupOf := make(map[*source]*group, len(sources))
	for _, s := range sources {
		groupOf[s] = &group{}
		groupOf[s][formatRank(s.format)] = s
	}
	for _, m := range matches {
		into, from := groupOf[sources[m.a]], groupOf[sources[m.b]]
		if slices.ContainsFunc(from[:], func(s *source) bool { return s != nil && into[formatRank(s.format)] != nil }) {
			continue
		}
		for i, s := range from {
			if s != nil {
				into[i], groupOf[s] = s, into
			}
		}
	}
	var nights [][]*source
	for _, s := range sources {
		together := slices.DeleteFunc(slices.Clone(groupOf[s][:]), func(s *source) bool { return s == nil })
		if together[0] == s {
			nights = append(nights, together)
		}
	}
	return nights
}

// matchByID finds the JSON files that hold what was also posted live.
func matchByID(sources []*source) []match {
	live := make(map[[2]string]int)
	key := func(s *source) [2]string {
		n := s.copies[0].Night
		return [2]string{n.ID, n.DateIn(time.UTC)}
	}
	for i, s := range sources {
		if s.format == night.Live {
			live[key(s)] = i
		}
	}
	var matches []match
	for j, s := range sources {
		if s.format != night.JSON {
			continue
		}
		if i, found := live[key(s)]; found {
			matches = append(matches, match{a: i, b: j})
		}
	}
	return matches
}

func matchByFace(sources []*source) []match {
	type bucket struct {
		roster uint64
		day    int64
		format int
	}
	type candidate struct {
		face
		source int
	}
	buckets := make(map[bucket][]candidate, len(sources))
	for i, s := range sources {
		for _, f := range s.faces {
			k := bucket{f.roster, f.day, formatRank(s.format)}
			buckets[k] = append(buckets[k], candidate{f, i})
		}
	}
	var matches []match
	compare := func(ours, theirs []candidate) {
		for i, f := range ours {
			for _, g := range around(theirs, i) {
				if d, ok := compareFaces(f.face, g.face); ok {
					matches = append(matches, match{f.source, g.source, d})
				}
			}
		}
	}
	for k, ours := range buckets {
		for format := k.format + 1; format < len(night.Formats); format++ {
			for date := k.day - 1; date <= k.day+1; date++ {
				compare(ours, buckets[bucket{k.roster, date, format}])
			}
		}
	}
	return matches
}

// around returns the items near index i, which keeps a date with thousands of
// nights from costing their square.
func around[T any](items []T, i int) []T {
	return items[min(max(0, i-nearby), len(items)):min(i+nearby, len(items))]
}
