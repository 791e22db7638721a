package server

import (
	"context"
	"slices"
	"sync"

	"github.com/pokeriq/pokeriq/internal/account"
)

// A queue shares some workers fairly: accounts take turns, and none gets them all.
// It has no bound, so that storing an upload never waits for a worker.
type queue struct {
	workers, perAccount int

	mu      sync.Mutex
	waiting map[account.Ref][]event
	turns   []account.Ref // the keys of waiting, the next first
	running map[account.Ref]int
	ready   chan struct{} // holds a signal while an event may be due
}

func newQueue(workers, perAccount int) *queue {
	return &queue{
		workers: workers, perAccount: perAccount, ready: make(chan struct{}, 1),
		waiting: make(map[account.Ref][]event), running: make(map[account.Ref]int),
	}
}

func (q *queue) push(e event) {
	q.mu.Lock()
	defer q.mu.Unlock()
	ref := e.account()
	if len(q.waiting[ref]) == 0 {
		q.turns = append(q.turns, ref)
	}
	q.waiting[ref] = append(q.waiting[ref], e)
	q.signal()
}

func (q *queue) signal() {
	select {
	case q.ready <- struct{}{}:
	default:
	}
}

// take returns the next event that is due. The caller must then finish it.
func (q *queue) take() (_ event, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.IndexFunc(q.turns, func(ref account.Ref) bool { return q.running[ref] < q.perAccount })
	if i < 0 {
		return event{}, false
	}
	ref, events := q.turns[i], q.waiting[q.turns[i]]
	q.turns = slices.Delete(q.turns, i, i+1)
	delete(q.waiting, ref)
	if len(events) > 1 {
		q.waiting[ref], q.turns = events[1:], append(q.turns, ref)
	}
	q.running[ref]++
	q.signal()
	return events[0], true
}

func (q *queue) finish(e event) {
	q.mu.Lock()
	defer q.mu.Unlock()
	ref := e.account()
	q.running[ref]--
	if q.running[ref] == 0 {
		delete(q.running, ref)
	}
	q.signal()
}

// work is one worker, until ctx ends.
func (q *queue) work(ctx context.Context, do func(event)) {
	for ctx.Err() == nil {
		select {
		case <-q.ready:
			if e, ok := q.take(); ok {
				do(e)
				q.finish(e)
			}
		case <-ctx.Done():
		}
	}
}
