// Package pace keeps work that anyone may ask for from taking over a machine.
package pace

import (
	"context"
	"hash/crc32"
	"sync/atomic"
	"time"
)

const (
	// restRatio leaves a crowded lane at work for a tenth of the time.
	restRatio = 9
	// shortestRest is what a timer can keep to. Shorter ones are saved up.
	shortestRest = time.Millisecond
	// longestRest keeps one stalled call from closing a lane for minutes.
	longestRest = 5 * time.Second
	// overhead stands for receiving and answering, which happen outside the lane.
	overhead = 50 * time.Microsecond
)

// A Lane runs one piece of work at a time. It rests after each only while others
// wait, so a caller who comes alone loses nothing.
type Lane struct {
	// Callers queue at their key's door first, so that a crowd for one key has
	// only one of its own ahead of a caller for another.
	doors   [256]chan struct{}
	turn    chan struct{}
	waiting atomic.Int64

	// These belong to whoever has the turn.
	owed    time.Duration // rest
	outside time.Duration // work
}

// NewLane returns an empty lane.
func NewLane() *Lane {
	l := &Lane{turn: make(chan struct{}, 1)}
	for i := range l.doors {
		l.doors[i] = make(chan struct{}, 1)
	}
	return l
}

// Do runs work in its turn. If ctx ends first, it returns the cause.
func (l *Lane) Do(ctx context.Context, key string, work func()) error {
	door := l.doors[crc32.ChecksumIEEE([]byte(key))%uint32(len(l.doors))]
	l.waiting.Add(1)
	err := enter(ctx, door)
	if err == nil {
		defer func() { <-door }()
		err = enter(ctx, l.turn)
	}
	l.waiting.Add(-1)
	if err != nil {
		return err
	}
	defer l.leave(time.Now())
	work()
	return nil
}

// Count adds work that is done outside the lane to that of the caller, who must have the turn.
func (l *Lane) Count(work time.Duration) { l.outside += work }

func enter(ctx context.Context, place chan<- struct{}) error {
	select {
	case place <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (l *Lane) leave(began time.Time) {
	if l.waiting.Load() > 0 {
		l.owed += restRatio * (time.Since(began) + overhead + l.outside)
	}
	l.outside = 0
	if l.owed < shortestRest {
		<-l.turn
		return
	}
	rest := min(l.owed, longestRest)
	l.owed = 0
	time.AfterFunc(rest, func() { <-l.turn })
}
