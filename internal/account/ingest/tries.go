package ingest

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// tries counts the attempts at work that has yet to succeed. Each is stored
// before it begins, since a worker that runs out of memory stores nothing after.
type tries struct {
	Count int       `json:"count"`
	Last  time.Time `json:"last"`
}

// After promptTries, work rests for 1, 2, 4, ... 64 minutes between attempts.
// So an upload is given up on after about two hours, which few outages last.
const (
	promptTries = 3
	mostTries   = 9
)

func (t tries) spent() bool { return t.Count >= mostTries }

// resting reports whether it is too soon for another attempt.
func (e *Engine) resting(t tries) bool {
	if e.impatient || t.Count < promptTries {
		return false
	}
	return e.now().Before(t.Last.Add(time.Minute << (min(t.Count, mostTries) - promptTries)))
}

// ProcessingFailed is the code of an upload that made every worker fail.
const ProcessingFailed problem.Code = "processing_failed"

func givenUp() *problem.Problem {
	return problem.New(ProcessingFailed,
		"The server failed %d times to process this file. Send it again later. If that fails too, tell the operator.", mostTries)
}

// recoverTo is deferred around a domain's work, so that one account's file does
// not end a process that serves others.
func recoverTo(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
