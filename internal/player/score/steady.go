package score

import (
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/leak"
)

// Steady is the five components over the leak window, with the all-in adjusted
// win rate. It is a second opinion, and never moves the score.
type Steady struct {
	_ struct{} `nullable:"true"`

	Value      int        `json:"value" doc:"On the score's scale."`
	Low        int        `json:"low" doc:"Lower end of the 95% interval."`
	High       int        `json:"high" doc:"Upper end of the 95% interval."`
	Hands      int64      `json:"hands" doc:"Hands in the window."`
	Sessions   int        `json:"sessions" doc:"Sessions in the window."`
	Components Components `json:"components" doc:"The points behind the value."`
	Parts      []Part     `json:"parts" nullable:"false" doc:"Each component, explained."`
}

// recent is the latest whole sessions, back until they hold leak.WindowHands.
type recent struct {
	hands  int64
	queue  []sample // those before oldest have left
	oldest int
}

func (r *recent) push(s *sample) {
	if len(r.queue) == cap(r.queue) && r.oldest > len(r.queue)/2 {
		r.queue, r.oldest = r.queue[:copy(r.queue, r.queue[r.oldest:])], 0
	}
	r.queue = append(r.queue, *s)
	for r.hands += s.Hands; r.hands-r.queue[r.oldest].Hands >= leak.WindowHands; r.oldest++ {
		r.hands -= r.queue[r.oldest].Hands
	}
}

func (r *recent) steady(track facts.Track, open leak.Severities) *Steady {
	var total sample
	sessions := r.queue[r.oldest:]
	for i := range sessions {
		total.add(&sessions[i])
	}
	e := total.evidence(track, open, total.AllInWinRate())
	p := e.points()
	low, high := e.interval()
	return &Steady{
		Value: scaled(p.sum()), Low: scaled(low), High: scaled(high), Hands: total.Hands, Sessions: len(sessions),
		Components: p.shown(), Parts: e.parts("all_in_bb_per_100"),
	}
}
