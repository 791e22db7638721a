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
	meter, active, seen := NewMeter(), slices.Clone(searches), int64(0)
	for f := range newestFirst {
		seen++
		active = slices.DeleteFunc(active, func(s *search) bool {
			s.consider(meter, f)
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
	gauge int
	side  side
	best  []candidate // the most instructive first
}

type candidate struct {
	hand  facts.Facts
	merit float64
}

func newSearch(l *Leak) *search {
	for i := range gauges {
		for _, s := range [...]side{above, below} {
			if gauges[i].detector(s).id == l.ID {
				return &search{leak: l, gauge: i, side: s}
			}
		}
	}
	return nil
}

func (s *search) consider(m *Meter, f *facts.Facts) {
	g := &gauges[s.gauge]
	d := g.detector(s.side)
	if !s.shows(d, m.stats[s.gauge], f) || !g.judges(f, m.spans(settingOf(f))[s.gauge]) {
		return
	}
	// Of equals the newer stays, and one starting hand makes its point once.
	merit := d.rank.merit(f)
	if d.rank.byCards() && f.Start != facts.NoStart {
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

func (s *search) shows(d *detector, stat *stats.Definition, f *facts.Facts) bool {
	if d.shows != nil {
		return d.shows(f)
	}
	c := stat.In(f)
	if s.side == above {
		return c.Done > 0
	}
	return c.Done < c.Chances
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

// The hands that show a leak, where the statistic's own chances do not.

func foldedFirstIn(f *facts.Facts) bool {
	return f.Chances.Has(facts.OpenRaise) && !f.Done.Has(facts.VPIP)
}

// foldedCheaply leaves out folds to a 3-bet, where good hands are rightly folded.
func foldedCheaply(f *facts.Facts) bool { return foldedFirstIn(f) || foldedToOneRaise(f) }

func foldedToOneRaise(f *facts.Facts) bool {
	return f.Chances.Has(facts.ThreeBet) && !f.Done.Has(facts.VPIP)
}

// calledCheaply leaves out calls of an all-in, where no raise was possible.
func calledCheaply(f *facts.Facts) bool {
	return f.Done.Has(facts.VPIP) && !f.Done.Has(facts.PFR) &&
		(f.Chances.Has(facts.ThreeBet) || f.Chances.Has(facts.OpenRaise))
}

func calledAndLost(f *facts.Facts) bool { return f.Showdown && !f.WonShowdown && f.Passive > 0 }

func foldedAfterFlop(f *facts.Facts) bool {
	return f.Chances.Has(facts.WonWhenSawFlop) && !f.Showdown && !f.Done.Has(facts.WonWhenSawFlop)
}

func lostWithoutBetting(f *facts.Facts) bool { return f.Aggressive == 0 && f.Passive > 0 && f.Net < 0 }

func betAndLost(f *facts.Facts) bool { return f.Aggressive > f.Passive && f.Net < 0 }
