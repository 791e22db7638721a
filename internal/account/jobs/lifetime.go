package jobs

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"
)

const (
	// WorkerLifetime is the longest that a worker may run, which is Lambda's limit.
	WorkerLifetime = 15 * time.Minute

	// AbandonedAfter is the age from which nobody can be working on something.
	AbandonedAfter = WorkerLifetime + time.Minute

	// handOverMargin is the time left at which a worker starts nothing new.
	handOverMargin = 4 * time.Minute

	// ParallelCalls is how many storage calls a worker makes at once.
	ParallelCalls = 16
)

// ShortOfTime reports whether a worker should start nothing new.
func ShortOfTime(ctx context.Context) bool {
	deadline, ok := ctx.Deadline()
	return ok && time.Until(deadline) < handOverMargin
}

// RecoverTo is deferred around work on a user's data, so that one account's file
// does not end a process that serves others.
func RecoverTo(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
