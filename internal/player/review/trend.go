package review

import (
	"slices"
	"time"
)

const (
	mostStretches = 12
	leastStretch  = 500 // judged hands; fewer would show little but luck
)

// A Stretch is the loss over some consecutive sessions.
type Stretch struct {
	Start       time.Time `json:"start" doc:"When its first hand was dealt."`
	End         time.Time `json:"end" doc:"When its last hand was dealt."`
	JudgedHands int64     `json:"judged_hands" doc:"Hands with a judged decision."`
	Loss
}

// A span is one or more sessions.
type span struct {
	start, end int64
	losses
}

// stretches joins the sessions into spans of about equal size. It works back from
// the latest, so that what is left over goes into the oldest.
func (h *History) stretches() (spans []span) {
	size, rest := max(leastStretch, h.total.hands/mostStretches), h.total.hands
	for _, session := range slices.Backward(h.sessions) {
		if len(spans) == 0 || spans[len(spans)-1].hands >= size && rest >= size {
			spans = append(spans, span{end: session.end})
		}
		oldest := &spans[len(spans)-1]
		oldest.start = session.start
		oldest.add(session.losses)
		rest -= session.hands
	}
	slices.Reverse(spans)
	return spans
}

// direction names a change only if the intervals of the two halves do not meet.
func direction(spans []span) *string {
	if len(spans) < 2 {
		return nil
	}
	var halves [2]losses
	for i, s := range spans {
		halves[2*i/len(spans)].add(s.losses)
	}
	switch earlier, latest := halves[0].rate(), halves[1].rate(); {
	case *latest.High < *earlier.Low:
		return new("falling")
	case *latest.Low > *earlier.High:
		return new("rising")
	default:
		return nil
	}
}
