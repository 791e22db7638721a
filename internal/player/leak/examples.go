package leak

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// AddExamples gives each leak the most instructive hands among the latest
// WindowHands. It looks further back, within a leak's own window, only while
// that leak has too few.
func AddExamples(leaks []Leak, newestFirst iter.Seq[*facts.Facts]) {
	var searches []*search
	for i := range leaks {
		if s := newSearch(&leaks[i]); s != nil {
			searches = append(searches, s)
		}
	}
	if len(searches) == 0 {
		return
	}
	active, seen := slices.Clone(searches), int64(0)
	for f := range newestFirst {
		seen++
		active = slices.DeleteFunc(active, func(s *search) bool {
			s.consider(f)
			return seen >= s.leak.Hands || seen >= WindowHands && len(s.best) == maxExamples
		})
		if len(active) == 0 {
			break
		}
	}
	for _, s := range searches {
		s.finish()
	}
}

// A search collects one leak's examples.
type search struct {
	leak  *Leak
	habit *habit
	stat  *stats.Definition
	side  side
	best  []candidate // the most instructive first
}

type candidate struct {
	hand  facts.Facts
	merit float64
}

func newSearch(l *Leak) *search {
	for i := range habits {
		for _, s := range [...]side{above, below} {
			if habits[i].detector(s).id == l.ID {
				return &search{leak: l, habit: &habits[i], stat: habits[i].gauge.Definition(), side: s}
			}
		}
	}
	return nil
}

func (s *search) consider(f *facts.Facts) {
	merit := s.merit(f)
	if merit <= 0 {
		return
	}
	// Of equals the newer stays, and one starting hand makes its point once.
	if s.habit.weight == preflop && f.Start != facts.NoStart {
		if same := slices.IndexFunc(s.best, func(c candidate) bool { return c.hand.Start == f.Start }); same >= 0 {
			if merit <= s.best[same].merit {
				return
			}
			s.best = slices.Delete(s.best, same, same+1)
		}
	}
	at := len(s.best)
	for at > 0 && merit > s.best[at-1].merit {
		at--
	}
	if at < maxExamples {
		s.best = slices.Insert(s.best[:min(len(s.best), maxExamples-1)], at, candidate{*f, merit})
	}
}

// merit is positive for a hand that shows the leak, and higher for a better example.
func (s *search) merit(f *facts.Facts) (merit float64) {
	d, c := s.habit.detector(s.side), s.stat.In(f)
	counts := s.side == above && c.Done > 0 || s.side == below && c.Done < c.Chances
	if !counts && !d.elsewhere {
		return 0
	}
	for _, made := range d.shows {
		merit = max(merit, made(f))
	}
	if merit > 0 && !s.habit.gauge.Range(f).Judged() {
		return 0
	}
	return merit
}

func (s *search) finish() {
	s.leak.Examples, s.leak.ExampleHands = []string{}, []Example{}
	for i := range s.best {
		f := &s.best[i].hand
		e := Example{
			HandID: f.ID, Site: f.Site.String(), PlayedAt: time.Unix(f.Time, 0).UTC(),
			Position: f.Position.String(), NetBB: stats.Blinds(f),
		}
		if hand := cmp.Or(f.Start.String(), f.OmahaCards.String()); hand != "" {
			e.Hand = &hand
		}
		s.leak.Examples, s.leak.ExampleHands = append(s.leak.Examples, f.ID), append(s.leak.ExampleHands, e)
	}
}
