package leak

import (
	"cmp"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A Finder follows one track's leaks from session to session.
type Finder struct {
	track   facts.Track
	missing int64
	windows [habitCount]window
	states  [habitCount]state
	history []Episode
	open    []finding // after the latest session, heaviest first
}

type state struct {
	side    side
	episode int // an index into history, unless side is inside
}

// A finding is an open detector.
type finding struct {
	habit     int
	detector  *detector
	cost      float64
	coveredBy *detector // the heavier one that is listed in its place
}

// NewFinder returns a Finder that has seen no session. It names no leak that some
// missing hands could explain, whenever and however they were played.
func NewFinder(track facts.Track, missing int64) *Finder {
	return &Finder{track: track, missing: missing}
}

// EndSession takes the track's next session, which ended at a Unix time, and
// counts the leaks that are listed after it.
func (f *Finder) EndSession(end, hands int64, readings *stats.Readings) Severities {
	f.open = f.open[:0]
	for i := range habits {
		w := &f.windows[i]
		w.push(stretch{hands: hands, Reading: readings[habits[i].gauge]})
		if s := f.judge(i, end); s != inside {
			cost := w.total.misplayedPer100() * habits[i].weight
			f.open = append(f.open, finding{habit: i, detector: habits[i].detector(s), cost: cost})
		}
	}
	slices.SortStableFunc(f.open, func(a, b finding) int { return cmp.Compare(b.cost, a.cost) })
	f.coverOverlaps()
	return f.severities()
}

// judge opens or closes a habit's leak, and returns where it then stands.
func (f *Finder) judge(i int, end int64) side {
	st := &f.states[i]
	if st.side != inside && f.side(i, closeZ) != st.side {
		f.history[st.episode].Closed = new(time.Unix(end, 0).UTC())
		st.side = inside
	}
	if st.side != inside {
		return st.side
	}
	if s := f.side(i, openZ); s != inside && habits[i].detector(s).exists() {
		d := habits[i].detector(s)
		*st = state{side: s, episode: len(f.history)}
		f.history = append(f.history, Episode{
			ID: d.id, Stat: habits[i].gauge.Definition().Name, Direction: s.String(), Title: d.title, Opened: time.Unix(end, 0).UTC(),
		})
	}
	return st.side
}

// side returns the side of its range that a habit's interval at z is on.
func (f *Finder) side(i int, z float64) side {
	return f.windows[i].total.side(z, f.missing*max(1, habits[i].perHand))
}

// coverOverlaps makes one fault one leak: the heaviest sign of it. What overlaps
// a covered sign goes with it, so limping is not also listed as too few steals.
func (f *Finder) coverOverlaps() {
	for i := range f.open {
		for _, heavier := range f.open[:i] {
			if heavier.detector.faults&f.open[i].detector.faults != 0 {
				f.open[i].coveredBy = cmp.Or(heavier.coveredBy, heavier.detector)
				break
			}
		}
	}
}

func (f *Finder) severities() (n Severities) {
	for _, found := range f.open {
		if found.coveredBy != nil {
			continue
		}
		switch severityOf(found.cost) {
		case High:
			n.High++
		case Medium:
			n.Medium++
		case Low:
			n.Low++
		}
	}
	return n
}

// History returns every episode so far, in the order they opened.
func (f *Finder) History() []Episode {
	history := jsonval.List(f.history)
	for _, found := range f.open {
		if found.coveredBy != nil {
			history[f.states[found.habit].episode].CoveredBy = new(found.coveredBy.id)
		}
	}
	return history
}
