package score

import (
	"fmt"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/leak"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// An Explanation says how the latest session moved the score.
type Explanation struct {
	_ struct{} `nullable:"true"`

	Summary       string  `json:"summary" doc:"The whole of it in a few sentences."`
	PreviousScore int     `json:"previous_score" doc:"The score before the session."`
	Change        int     `json:"change" doc:"How far the session moved it."`
	Damped        bool    `json:"damped" doc:"Under 30 hands, so the components were pulled toward their midpoints."`
	DampingFactor float64 `json:"damping_factor" doc:"0.2 to 1; 1 is no damping."`
	Capped        bool    `json:"capped" doc:"The score stopped short of the target."`
	Cap           int     `json:"cap" doc:"The most that the session could move the score in that direction."`
	Parts         []Part  `json:"parts" nullable:"false" doc:"Each component, explained."`
}

// A Part explains one component.
type Part struct {
	Component  string    `json:"component" enum:"preflop,postflop,river,leaks,result" doc:"Its key in components."`
	Points     float64   `json:"points" doc:"After damping."`
	Raw        float64   `json:"raw" doc:"Before damping."`
	Max        float64   `json:"max" doc:"The most it can earn."`
	PointsLost float64   `json:"points_lost" doc:"Max less points. Each is worth five on the score's scale."`
	Summary    string    `json:"summary" doc:"What was measured, in words."`
	Measures   []Measure `json:"measures" nullable:"false" doc:"What the component is made of."`
}

// A Measure is one input of a component.
type Measure struct {
	Stat       string   `json:"stat" doc:"A key of stats, or open_leaks."`
	Value      *float64 `json:"value" doc:"Null with no chance, which earns no bonus."`
	Count      *int64   `json:"count" doc:"Times done; null for a win rate and for leaks."`
	Chances    int64    `json:"chances" doc:"Times it came up; hands, for a win rate and for leaks."`
	Reference  float64  `json:"reference" doc:"The value that earns full points."`
	PointsLost float64  `json:"points_lost" doc:"Before damping. Preflop's three can lose 10 between them at no cost."`
}

func explain(s *Session, e *evidence, usual stats.Summary) *Explanation {
	before := s.Score - s.Change
	x := &Explanation{
		PreviousScore: before, Change: s.Change, Damped: s.Damped, Capped: s.Capped,
		DampingFactor: stats.Round(float64(min(max(s.Hands, floorHands), fullHands)) / fullHands),
		Cap:           stepLimit(before, s.Target, s.Hands), Parts: e.parts("bb_per_100", usual),
	}
	x.Summary = x.summarise(s)
	return x
}

func (x *Explanation) summarise(s *Session) string {
	text := fmt.Sprintf("Your latest session was worth %d, so your score ", s.Target)
	switch {
	case s.Change > 0:
		text += fmt.Sprintf("rose from %d to %d.", x.PreviousScore, s.Score)
	case s.Change < 0:
		text += fmt.Sprintf("fell from %d to %d.", x.PreviousScore, s.Score)
	default:
		text += "stayed there."
	}
	if x.Damped {
		text += fmt.Sprintf(" It had under %d hands, so its points were pulled toward the middle.", fullHands)
	}
	switch {
	case x.Capped && x.Cap < maxStep:
		text += fmt.Sprintf(" A session that short moves the score at most %d toward %d.", x.Cap, Start)
	case x.Capped:
		text += fmt.Sprintf(" One session moves the score by at most %d.", x.Cap)
	}
	return text
}

// parts explains the components. winRate names the statistic behind the result,
// and usual, which may be nil, holds the player's statistics over all hands.
func (e *evidence) parts(winRate string, usual stats.Summary) []Part {
	raw, final := e.unbounded().bounded(), e.points()
	parts := make([]Part, componentCount)
	for i, c := range components {
		parts[i] = Part{
			Component: c.name, Points: stats.Round(final[i]), Raw: stats.Round(raw[i]),
			Max: c.max, PointsLost: stats.Round(c.max - final[i]),
		}
	}
	for i := range terms {
		parts[terms[i].component].add(e.explainTerm(i, usual[terms[i].stat]))
	}

	parts[leaks].add(Measure{
		Stat: "open_leaks", Value: new(float64(e.leaks.Total())), Chances: e.hands, PointsLost: components[leaks].max - raw[leaks],
	}, e.leaksInWords())

	best := (components[result].max - components[result].base) / pointsPerWinRate
	parts[result].add(Measure{
		Stat: winRate, Value: e.winRate.Shown(stats.BlindsPer100), Chances: e.hands, Reference: best,
		PointsLost: stats.Round(components[result].max - raw[result]),
	}, fmt.Sprintf("%s %+.1f bb/100, full points from %+.0f.", stats.Lookup(winRate).Label, e.winRate.Value, best))
	return parts
}

func (p *Part) add(m Measure, sentence string) {
	p.Measures = append(p.Measures, m)
	p.Summary = strings.TrimSpace(p.Summary + " " + sentence)
}

func (e *evidence) explainTerm(i int, usual stats.Statistic) (Measure, string) {
	f, stat := &e.frequencies[i], stats.Lookup(terms[i].stat)
	m := Measure{
		Stat: stat.Name, Value: f.Percent().Shown(stat.Unit), Count: new(f.Done), Chances: f.Chances,
		Reference: stat.Unit.Show(f.reference), PointsLost: stats.Round(terms[i].bonus - e.bonus(i)),
	}
	if m.Value == nil {
		return m, stat.Label + " did not come up, so no bonus."
	}
	// A percentage of a few chances would pass for a habit.
	measured := fmt.Sprintf("%d of %d", f.Done, f.Chances)
	switch {
	case f.Chances >= leak.MinChances:
		measured += " (" + stat.Unit.Format(*m.Value) + ")"
	case usual.Chances >= leak.MinChances:
		measured += " (usually " + stat.Unit.Format(*usual.Value) + ")"
	}
	return m, fmt.Sprintf("%s %s, full points at %s.", stat.Label, measured, stat.Unit.Format(m.Reference))
}

func (e *evidence) leaksInWords() string {
	var kinds []string
	for i, n := range [...]int{e.leaks.High, e.leaks.Medium, e.leaks.Low} {
		if n > 0 {
			kinds = append(kinds, fmt.Sprintf("%d %s", n, [...]string{"high", "medium", "low"}[i]))
		}
	}
	if len(kinds) == 0 {
		return "No open leak."
	}
	return "Open leaks: " + strings.Join(kinds, ", ") + "."
}
