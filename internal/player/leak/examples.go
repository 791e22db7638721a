package leak

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/review"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// AddHands gives each leak its price and the most instructive hands among the latest
// WindowHands, and orders the leaks by price. It looks further back, within a
// leak's own window, only while that leak has too few examples.
func AddHands(leaks []Leak, newestFirst iter.Seq[*facts.Facts]) {
	var searches []*search
	for i := range leaks {
		if s := newSearch(&leaks[i]); s != nil {
			searches = append(searches, s)
		}
	}
	if len(searches) == 0 {
		return
	}
	active := slices.Clone(searches)
	var seen, judged int64
	for f := range newestFirst {
		seen++
		latest := seen <= WindowHands
		if latest && f.Judged() {
			judged++
		}
		active = slices.DeleteFunc(active, func(s *search) bool {
			s.consider(f, latest)
			hasEnough := seen >= WindowHands && len(s.best) == maxExamples
			return hasEnough || seen >= min(s.leak.Hands, furthestExample)
		})
		if len(active) == 0 {
			break
		}
	}
	for _, s := range searches {
		s.finish(judged)
	}
	orderByLoss(searches)
}

// A search collects one leak's examples, and what its mistakes cost.
type search struct {
	leak  *Leak
	habit *habit
	stat  *stats.Definition
	side  side
	best  []candidate // the most instructive first
	loss  int64
}

type candidate struct {
	hand    facts.Facts
	merit   float64
	verdict decision.Decision // zero unless the mistake is priced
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

func (s *search) consider(f *facts.Facts, latest bool) {
	d := s.habit.detector(s.side)
	relevant := d.uncounted || s.movedBy(f)
	if !relevant || !s.habit.gauge.Range(f).Judged() {
		return
	}
	verdict, modelled := s.habit.verdict(f)
	if !modelled {
		s.keep(f, d.merit(f), decision.Decision{})
		return
	}
	if verdict.Verdict != decision.Mistake {
		return
	}
	if latest && (d.slip(&verdict) || d.widerSlip != nil && d.widerSlip(&verdict)) {
		s.loss += int64(verdict.Loss)
	}
	if d.slip(&verdict) {
		const overAnyGuess = 1000
		s.keep(f, overAnyGuess+float64(verdict.Loss), verdict)
	}
}

// movedBy reports whether a hand moved the statistic the wrong way.
func (s *search) movedBy(f *facts.Facts) bool {
	c := s.stat.In(f)
	return s.side == above && c.Done > 0 || s.side == below && c.Done < c.Chances
}

func (s *search) keep(f *facts.Facts, merit float64, verdict decision.Decision) {
	if merit <= 0 {
		return
	}
	// Of equals the newer stays, and one starting hand makes its point once.
	if s.habit.weight == preflop && f.Start != poker.NoStart {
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
		s.best = slices.Insert(s.best[:min(len(s.best), maxExamples-1)], at, candidate{*f, merit, verdict})
	}
}

// merit is positive for a hand that shows the leak, and higher for a better example.
func (d *detector) merit(f *facts.Facts) (merit float64) {
	for _, made := range d.shows {
		merit = max(merit, made(f))
	}
	return merit
}

func (s *search) finish(judgedHands int64) {
	if s.loss > 0 {
		s.leak.LossPer100 = new(review.Per100(s.loss, judgedHands))
	}
	s.leak.Examples, s.leak.ExampleHands = []string{}, []Example{}
	for i := range s.best {
		f := &s.best[i].hand
		e := Example{
			HandID: f.ID, Site: f.Site.String(), PlayedAt: f.PlayedAt(),
			Position: f.Position.String(), Hand: f.HandName(), NetBB: stats.NetBlinds(f),
		}
		if d := &s.best[i].verdict; d.Verdict == decision.Mistake {
			e.Better, e.Loss = new(d.Better.String()), new(decision.Blinds(d.Loss))
		}
		s.leak.Examples = append(s.leak.Examples, f.ID)
		s.leak.ExampleHands = append(s.leak.ExampleHands, e)
	}
}

// orderByLoss puts the leaks before the flop in order of what they cost, in the
// places that their severities earned. Later leaks have no price, and stay put.
func orderByLoss(searches []*search) {
	priced := slices.DeleteFunc(slices.Clone(searches), func(s *search) bool { return s.habit.weight != preflop })
	byLoss := slices.SortedStableFunc(slices.Values(priced), func(a, b *search) int { return cmp.Compare(b.loss, a.loss) })
	leaks := make([]Leak, len(byLoss))
	for i, s := range byLoss {
		leaks[i] = *s.leak
	}
	for i, s := range priced {
		*s.leak = leaks[i]
	}
}
