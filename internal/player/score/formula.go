package score

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/leak"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// The components, in the order they are shown.
const (
	preflop = iota
	postflop
	river
	leaks
	result
	componentCount
)

// components gives each one's points before any bonus, and its most. Damping
// pulls toward half of the most.
var components = [componentCount]struct {
	name      string
	base, max float64
}{
	preflop:  {"preflop", 20, 40},
	postflop: {"postflop", 25, 40},
	river:    {"river", 15, 30},
	leaks:    {"leaks", 30, 30},
	result:   {"result", 30, 60},
}

// terms are the frequencies that earn a bonus for being near their reference.
// The slope is the points lost for each percentage point of distance.
var terms = [...]term{
	{"vpip", preflop, 10, 1},
	{"pfr_ratio", preflop, 10, 0.4},
	{"three_bet", preflop, 10, 2},
	{"cbet", postflop, 15, 0.5},
	{"won_showdown", river, 15, 1},
}

type term struct {
	stat         string
	component    int
	bonus, slope float64
}

func (t *term) points(value, reference float64) float64 {
	return max(0, t.bonus-float64(t.slope*math.Abs(value-reference)))
}

// evidence is all that the components depend on.
type evidence struct {
	hands       int64
	frequencies [len(terms)]frequency
	leaks       leak.Severities
	winRate     stats.Estimate
}

// A frequency is a term's statistic, and its reference in percent.
type frequency struct {
	stats.Count
	reference float64
}

func (s *sample) evidence(track facts.Track, open leak.Severities, winRate stats.Estimate) evidence {
	fixed, tenths := stats.ReferenceFor(track, stats.FullTable), float64(10*s.Hands)
	return evidence{hands: s.Hands, leaks: open, winRate: winRate, frequencies: [...]frequency{
		{s.Spot(facts.VPIP), float64(s.vpipReference) / tenths},
		{s.PFRRatio(), float64(fixed.PFRRatio) / 10},
		{s.Spot(facts.ThreeBet), float64(s.threeBetReference) / tenths},
		{s.Spot(facts.CBet), float64(fixed.CBet) / 10},
		{s.Spot(facts.WonShowdown), float64(fixed.WonShowdown) / 10},
	}}
}

// bonus is what a term earns: nothing, if its statistic had no chance.
func (e *evidence) bonus(i int) float64 {
	f := &e.frequencies[i]
	if f.Chances == 0 {
		return 0
	}
	return terms[i].points(f.Percent().Value, f.reference)
}

func (e *evidence) leakPoints() float64 {
	return float64(highLeakPoints*e.leaks.High + mediumLeakPoints*e.leaks.Medium + lowLeakPoints*e.leaks.Low)
}

// points is a number for each component.
type points [componentCount]float64

// unbounded returns the components before they are held to their limits.
func (e *evidence) unbounded() (p points) {
	for i := range p {
		p[i] = components[i].base
	}
	for i := range terms {
		p[terms[i].component] += e.bonus(i)
	}
	p[leaks] -= e.leakPoints()
	p[result] += float64(pointsPerWinRate * e.winRate.Value)
	return p
}

func (p points) bounded() points {
	for i := range p {
		p[i] = min(max(p[i], 0), components[i].max)
	}
	return p
}

// damped pulls the components of a short session toward their midpoints.
func (p points) damped(hands int64) points {
	if hands >= fullHands {
		return p
	}
	for i := range p {
		midpoint := float64(components[i].max / 2)
		p[i] = midpoint + (p[i]-midpoint)*float64(max(hands, floorHands))/fullHands
	}
	return p
}

func (e *evidence) points() points { return e.unbounded().bounded().damped(e.hands) }

func (p points) sum() (sum float64) {
	for _, x := range p {
		sum += x
	}
	return sum
}

func (p points) shown() Components {
	return Components{
		Preflop: stats.Round(p[preflop]), Postflop: stats.Round(p[postflop]), River: stats.Round(p[river]),
		Leaks: stats.Round(p[leaks]), Result: stats.Round(p[result]),
	}
}

// scaled turns the components' points into the score's, rounding half up.
func scaled(sum float64) int {
	// An exact half can come out a hair short in floats, and must still go up.
	const half = 0.5 + 1e-9
	return int(math.Floor(float64(scale*sum) + half))
}

// stepLimit is the most that a session can move the score toward its target.
// A short one may not drag it far toward the middle, where damping has put it.
func stepLimit(score, target int, hands int64) int {
	towardStart := score > Start && target < score || score < Start && target > score
	if !towardStart || hands >= fullHands {
		return maxStep
	}
	return int((maxStep*max(hands, floorHands) + fullHands/2) / fullHands)
}

// step returns the score after a session.
func step(score, target int, hands int64) int {
	limit := stepLimit(score, target, hands)
	return min(max(target, score-limit), score+limit)
}
