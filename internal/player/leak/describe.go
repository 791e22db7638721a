package leak

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// Leaks returns the listed leaks, without examples or prices. They go by
// severity, then decisions before the outcomes that follow from them, then by cost.
func (f *Finder) Leaks() []Leak {
	listed := slices.DeleteFunc(slices.Clone(f.open), func(found finding) bool { return found.coveredBy != nil })
	slices.SortStableFunc(listed, func(a, b finding) int { return cmp.Compare(a.priority(), b.priority()) })
	leaks := make([]Leak, len(listed))
	for i, found := range listed {
		leaks[i] = f.describe(found)
	}
	return leaks
}

func (found finding) priority() int {
	priority := 2 * slices.Index([]Severity{High, Medium, Low}, severityOf(found.cost))
	if habits[found.habit].outcome {
		priority++
	}
	return priority
}

func (f *Finder) describe(found finding) Leak {
	h, d := &habits[found.habit], found.detector
	st, total := f.states[found.habit], &f.windows[found.habit].total
	unit, value := h.gauge.Definition().Unit, total.Percent().Value
	low, high := total.Healthy()
	lately := f.windows[found.habit].lately()
	l := Leak{
		ID: d.id, Stat: h.gauge.Definition().Name, Direction: st.side.String(), Severity: severityOf(found.cost), Title: d.title,
		What: fmt.Sprintf(h.does+" (%d of %d). The healthy range for your games is %s to %s.",
			percent(value), total.Done, total.Chances, percent(low), percent(high)),
		Why:    d.why,
		Advice: d.advice(f.track, 2*total.Short > total.Chances),
		Value:  unit.Show(value), Count: total.Done, Chances: total.Chances, Hands: total.hands,
		Range: total.shownRange(unit), Cost: stats.Round(found.cost),
		Positions: h.gauge.Positions(), Since: f.history[st.episode].Opened,
		Lately:  &Lately{Value: unit.Show(lately.Percent().Value), Count: lately.Done, Chances: lately.Chances, Hands: lately.hands},
		Related: []Related{}, Examples: []string{}, ExampleHands: []Example{},
	}
	for _, other := range f.open {
		if other.coveredBy == d {
			l.Related = append(l.Related, Related{ID: other.detector.id, Title: other.detector.title})
		}
	}
	return l
}

// percent keeps one decimal, unless it is zero.
func percent(x float64) string {
	return strconv.FormatFloat(math.Round(x*10)/10, 'f', -1, 64) + "%"
}

// Waiting returns the statistics that lack a sample, the nearest first. It
// leaves out spots that do not occur in the player's games.
func (f *Finder) Waiting() []Waiting {
	waiting := []Waiting{}
	for i := range habits {
		h, total := &habits[i], &f.windows[i].total
		hands, perHand := float64(total.hands), h.typical/100
		if total.Chances >= MinChances || total.Chances == 0 && hands*perHand >= absentChances {
			continue
		}
		perHand = (float64(total.Chances) + float64(perHand*priorHands)) / (hands + priorHands)
		waiting = append(waiting, Waiting{
			Stat: h.gauge.Definition().Name, Label: h.gauge.Label(), Chances: total.Chances,
			Detectors: slices.DeleteFunc([]string{h.high.id, h.low.id}, func(id string) bool { return id == "" }),
			MoreHands: roundUp(float64(MinChances-total.Chances) / perHand),
		})
	}
	slices.SortStableFunc(waiting, func(a, b Waiting) int { return cmp.Compare(a.MoreHands, b.MoreHands) })
	return waiting
}

// roundUp gives a guess no more digits than it deserves: two, in whole tens.
func roundUp(hands float64) int64 {
	n, unit := int64(math.Ceil(hands)), int64(10)
	for n > 100*unit {
		unit *= 10
	}
	return (n + unit - 1) / unit * unit
}
