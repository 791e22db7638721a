package leak

import (
	"cmp"
	"math"
	"slices"
)

// A Watched is a statistic that lies outside its healthy range, though by no
// more than luck may explain.
type Watched struct {
	ID        string  `json:"id" doc:"The leak that it would become."`
	Stat      string  `json:"stat" doc:"A key of stats."`
	Label     string  `json:"label" doc:"The statistic's name in words, with the seat if it has one."`
	Direction string  `json:"direction" enum:"high,low" doc:"The side of the range that the statistic is on."`
	Value     float64 `json:"value" doc:"The statistic over the window, in the hands that the detector judges."`
	Count     int64   `json:"count" doc:"Times done in the window."`
	Chances   int64   `json:"chances" doc:"Times it came up in the window."`
	Range     Range   `json:"range" doc:"The healthy range for the tables, stacks and prices played."`
}

// Watch returns the statistics that are outside their range but not proven to
// be, the nearest to proof first.
func (f *Finder) Watch() []Watched {
	type suspect struct {
		Watched
		errors float64
	}
	var suspects []suspect
	for i := range habits {
		h, total := &habits[i], &f.windows[i].total
		s := f.side(i, 0)
		if s == inside || f.states[i].side != inside || !h.detector(s).exists() {
			continue
		}
		d := h.gauge.Definition()
		suspects = append(suspects, suspect{errors: total.standardErrors(s), Watched: Watched{
			ID: h.detector(s).id, Stat: d.Name, Label: h.gauge.Label(), Direction: s.String(),
			Value: d.Unit.Show(total.Percent().Value), Count: total.Done, Chances: total.Chances, Range: total.shownRange(d.Unit),
		}})
	}
	slices.SortStableFunc(suspects, func(a, b suspect) int { return cmp.Compare(b.errors, a.errors) })
	watch := make([]Watched, len(suspects))
	for i := range suspects {
		watch[i] = suspects[i].Watched
	}
	return watch
}

// standardErrors is how far the statistic lies beyond one end of its range.
func (s *stretch) standardErrors(at side) float64 {
	end, high := s.Healthy()
	if at == above {
		end = high
	}
	return math.Abs(s.Percent().Value-end) / math.Sqrt(end*(100-end)/float64(s.Chances))
}
