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

// A doubt lists what speaks against a match, the weightiest first.
type doubt [5]int64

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
	d := doubt{1, int64(bit(!sameOrder)), g.day - f.day, int64(bit(!f.finished) + bit(!g.finished)), int64(apart)}
	if f.day == g.day {
		return d, true
	}
	late := g.hasClock && g.clock < lateStart || f.hasClock && f.clock >= day
	nearMidnight := g.hasClock && g.clock < zoneSlack || f.hasClock && f.clock >= day-zoneSlack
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
		return cmp.Or(slices.Compare(x.doubt[:], y.doubt[:]), cmp.Compare(x.a, y.a), cmp.Compare(x.b, y.b))
	})
	type seats [len(night.Formats)]*source
	seatsOf := make(map[*source]*seats, len(sources))
	for _, s := range sources {
		seatsOf[s] = &seats{}
		seatsOf[s][formatRank(s.format)] = s
	}
	for _, m := range matches {
		into, from := seatsOf[sources[m.a]], seatsOf[sources[m.b]]
		if slices.ContainsFunc(from[:], func(s *source) bool { return s != nil && into[formatRank(s.format)] != nil }) {
			continue
		}
		for i, s := range from {
			if s != nil {
				into[i], seatsOf[s] = s, into
			}
		}
	}
	var nights [][]*source
	for _, s := range sources {
		together := slices.DeleteFunc(slices.Clone(seatsOf[s][:]), func(s *source) bool { return s == nil })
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
	type shelf struct {
		roster uint64
		day    int64
		format int
	}
	type shelved struct {
		face
		source int
	}
	shelves := make(map[shelf][]shelved, len(sources))
	for i, s := range sources {
		for _, f := range s.faces {
			k := shelf{f.roster, f.day, formatRank(s.format)}
			shelves[k] = append(shelves[k], shelved{f, i})
		}
	}
	var matches []match
	compare := func(ours, theirs []shelved) {
		for i, f := range ours {
			for _, g := range around(theirs, i) {
				if d, ok := compareFaces(f.face, g.face); ok {
					matches = append(matches, match{f.source, g.source, d})
				}
			}
		}
	}
	for k, ours := range shelves {
		for format := k.format + 1; format < len(night.Formats); format++ {
			for date := k.day - 1; date <= k.day+1; date++ {
				compare(ours, shelves[shelf{k.roster, date, format}])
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
