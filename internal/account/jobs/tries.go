package jobs

import (
	"context"
	"time"
)

// Tries counts the attempts at work that has yet to succeed. Each is stored
// before it begins, since a worker that runs out of memory stores nothing after.
type Tries struct {
	Count int       `json:"count"`
	Last  time.Time `json:"last"`
}

// After PromptTries, work rests for 1, 2, 4, ... 64 minutes between attempts.
// So an upload is given up on after about two hours, which few outages last.
const (
	PromptTries = 3
	MostTries   = 9
)

// Next returns t with one more attempt.
func (t Tries) Next(now time.Time) Tries { return Tries{Count: t.Count + 1, Last: now} }

// KeepFailing reports whether the prompt attempts are used up.
func (t Tries) KeepFailing() bool { return t.Count >= PromptTries }

// Spent reports whether it is time to give up.
func (t Tries) Spent() bool { return t.Count >= MostTries }

// Resting reports whether it is too soon for another attempt.
func (t Tries) Resting(ctx context.Context, now time.Time) bool {
	if !t.KeepFailing() || ctx.Value(noRest{}) != nil {
		return false
	}
	return now.Before(t.Last.Add(time.Minute << (min(t.Count, MostTries) - PromptTries)))
}

type noRest struct{}

// WithoutRest returns a context in which failing work is tried again at once.
func WithoutRest(ctx context.Context) context.Context { return context.WithValue(ctx, noRest{}, true) }
