package server

import (
	"context"
	"iter"
	"sync"
	"time"
)

// A queue has no bound, so that storing an upload never waits for a worker.
type queue[T any] struct {
	mu    sync.Mutex
	items []T
	ready chan struct{} // holds a signal while there may be items
}

func newQueue[T any]() *queue[T] { return &queue[T]{ready: make(chan struct{}, 1)} }

func (q *queue[T]) push(item T) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.items = append(q.items, item)
	q.signal()
}

func (q *queue[T]) pushAfter(pause time.Duration, item T) {
	time.AfterFunc(pause, func() { q.push(item) })
}

func (q *queue[T]) signal() {
	select {
	case q.ready <- struct{}{}:
	default:
	}
}

func (q *queue[T]) pop() (item T, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.items) == 0 {
		return item, false
	}
	item, q.items = q.items[0], q.items[1:]
	q.signal()
	return item, true
}

// all yields items as they come, until ctx ends. Each goes to one caller.
func (q *queue[T]) all(ctx context.Context) iter.Seq[T] {
	return func(yield func(T) bool) {
		for ctx.Err() == nil {
			select {
			case <-q.ready:
				if item, ok := q.pop(); ok && !yield(item) {
					return
				}
			case <-ctx.Done():
			}
		}
	}
}
