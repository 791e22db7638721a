package stats

import (
	"time"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
)

const (
	secondsPerHour = 3600   // the curve's stored resolution
	maxSingleHands = 50_000 // a curve of more hands is never drawn hand by hand
)

// A CurveResult is a player's winnings as they added up.
type CurveResult struct {
	Hands  int64        `json:"hands" doc:"Hands that pass the filter."`
	Points []CurvePoint `json:"points" nullable:"false" doc:"Oldest first. The curve starts from zero, which is not listed, and ends on the last hand."`
}

// A CurvePoint is the running totals after some hands, in big blinds.
type CurvePoint struct {
	Hands       int64     `json:"hands" doc:"Hands played so far."`
	At          time.Time `json:"at" doc:"When the latest of them was played."`
	Total       float64   `json:"total" doc:"Big blinds won."`
	Showdown    float64   `json:"showdown" doc:"The part won in hands that reached a showdown."`
	NonShowdown float64   `json:"non_showdown" doc:"The part won in all other hands."`
	AllIn       float64   `json:"all_in" doc:"The total, with each all-in counted at its expectation."`
}

// Curve returns up to maxPoints points, spread evenly over the hands that pass
// f. It goes hour by hour, from the sums of each run that f does not split. If
// that gives under half the points and the hands are few, it goes hand by hand.
func Curve(runs []Run, f Filter, maxPoints int) (CurveResult, error) {
	c := curve{filter: &f}
	for i := range runs {
		if err := c.addRun(&runs[i]); err != nil {
			return CurveResult{}, err
		}
	}
	steps := c.hours
	if c.hands <= maxSingleHands && len(steps) < maxPoints/2 && int64(len(steps)) < c.hands {
		var err error
		steps, err = c.singleHands()
		if err != nil {
			return CurveResult{}, err
		}
	}
	return CurveResult{Hands: c.hands, Points: steps.points(c.hands, int64(max(maxPoints, 1)))}, nil
}

type curve struct {
	filter *Filter
	hands  int64
	hours  timeline
	parts  []curvePart
}

// A curvePart is a run that has hands on the curve.
type curvePart struct {
	run   *Run
	hands timeline // one step each, if they had to be loaded anyway
}

func (c *curve) addRun(r *Run) error {
	passing, sums, err := r.passing(c.filter)
	if err != nil || passing == none {
		return err
	}
	part, before := curvePart{run: r}, c.hands
	if passing == all {
		err = readSteps(sums.hours, c.add)
	} else {
		err = r.eachHand(c.filter, func(f *facts.Facts) {
			s := stepOf(f)
			c.add(s)
			if c.hands <= maxSingleHands {
				part.hands = append(part.hands, s)
			}
		})
	}
	if c.hands > before {
		c.parts = append(c.parts, part)
	}
	return err
}

func (c *curve) add(s step) {
	c.hands += s.hands
	c.hours.add(s)
}

func (c *curve) singleHands() (timeline, error) {
	var steps timeline
	for _, part := range c.parts {
		if part.hands != nil {
			steps = append(steps, part.hands...)
			continue
		}
		if err := part.run.eachHand(c.filter, func(f *facts.Facts) { steps = append(steps, stepOf(f)) }); err != nil {
			return nil, err
		}
	}
	return steps, nil
}

// A step is the result of some consecutive hands, in micros.
type step struct {
	last                 int64 // the time of the last
	hands                int64
	net, showdown, allIn int64
}

func stepOf(f *facts.Facts) step {
	s := step{last: f.Time, hands: 1}
	s.net, s.allIn = results(f)
	if f.Showdown {
		s.showdown = s.net
	}
	return s
}

func (s *step) add(next step) {
	s.last = next.last
	s.hands += next.hands
	s.net += next.net
	s.showdown += next.showdown
	s.allIn += next.allIn
}

// A timeline is steps in order.
type timeline []step

// add appends s, as part of the last step if both are in the same hour.
func (t *timeline) add(s step) {
	if n := len(*t); n > 0 && (*t)[n-1].last/secondsPerHour == s.last/secondsPerHour {
		(*t)[n-1].add(s)
		return
	}
	*t = append(*t, s)
}

// points keeps the first step to reach each of limit equal shares of the hands.
func (t timeline) points(hands, limit int64) []CurvePoint {
	points := []CurvePoint{}
	limit = min(limit, hands)
	var sum step
	for _, s := range t {
		before := sum.hands * limit / hands
		sum.add(s)
		if sum.hands*limit/hands > before {
			points = append(points, CurvePoint{
				Hands: sum.hands, At: time.Unix(sum.last, 0).UTC(), Total: Blinds(sum.net),
				Showdown: Blinds(sum.showdown), NonShowdown: Blinds(sum.net - sum.showdown), AllIn: Blinds(sum.allIn),
			})
		}
	}
	return points
}

func (t timeline) append(b []byte) []byte {
	var since int64
	for _, s := range t {
		for _, n := range [...]int64{s.last - since, s.hands, s.net, s.showdown, s.allIn - s.net} {
			b = wire.AppendInt(b, n)
		}
		since = s.last
	}
	return b
}

func readSteps(data []byte, visit func(step)) error {
	var s step
	r := wire.NewReader(data)
	for r.More() {
		s = step{last: s.last + r.Int(), hands: r.Int(), net: r.Int(), showdown: r.Int()}
		s.allIn = s.net + r.Int()
		if s.hands <= 0 {
			return wire.ErrCorrupt
		}
		visit(s)
	}
	return r.Err()
}
