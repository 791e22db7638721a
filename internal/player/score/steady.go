package score

import (
	"fmt"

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
	Difference *string    `json:"difference" doc:"Why the score differs from it, in a sentence."`
}

// difference names the larger of the two causes: that sessions are graded one by
// one, or that the score trails what they were worth.
func (s *Steady) difference(score int, sessions []Session) string {
	const (
		agreeWithin = 25
		fewSessions = (Max - Start) / maxStep // too few to cross the scale
	)
	if max(s.Value-score, score-s.Value) <= agreeWithin {
		return "The score agrees with it."
	}
	worth := 0
	for _, session := range sessions[len(sessions)-s.Sessions:] {
		worth += session.Target
	}
	side, byGrading, byTrailing := "lower", s.Value-worth/s.Sessions, worth/s.Sessions-score
	if score > s.Value {
		side, byGrading, byTrailing = "higher", -byGrading, -byTrailing
	}
	var cause string
	switch {
	case byGrading >= byTrailing && score < s.Value:
		cause = "it grades each session alone, and luck pushes one session's figures off target"
	case byGrading >= byTrailing:
		cause = "it grades each session alone, so a heavy loss counts no more than a small one"
	case len(sessions) <= fewSessions:
		cause = fmt.Sprintf("it starts at %d and moves at most %d a session", Start, maxStep)
	default:
		cause = fmt.Sprintf("it follows your last few sessions, by at most %d each", maxStep)
	}
	return fmt.Sprintf("The score is %s because %s.", side, cause)
}

// recent is the latest whole sessions, back until they hold leak.WindowHands.
type recent struct {
	hands  int64
	queue  []sample // those before oldest have left
	oldest int
}

func (r *recent) push(s *sample) {
	// Reusing the queue's front spares a long history megabytes of garbage.
	if len(r.queue) == cap(r.queue) && r.oldest > len(r.queue)/2 {
		r.queue, r.oldest = r.queue[:copy(r.queue, r.queue[r.oldest:])], 0
	}
	r.queue = append(r.queue, *s)
	r.hands += s.Hands
	for r.hands-r.queue[r.oldest].Hands >= leak.WindowHands {
		r.hands -= r.queue[r.oldest].Hands
		r.oldest++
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
		Components: p.shown(), Parts: e.parts("all_in_bb_per_100", nil),
	}
}
