package localstore

import (
	"cmp"
	"context"
	"errors"
	"sync"

	bolt "go.etcd.io/bbolt"

	"github.com/pokeriq/pokeriq/internal/store"
)

// A writer commits changes in groups. A change that finds the database idle is
// committed at once; those that arrive during a commit share the next one.
type writer struct {
	db   *bolt.DB
	turn chan struct{} // full while someone commits

	mu      sync.Mutex
	waiting []*change
}

type change struct {
	apply func(table) error
	done  chan error
}

func newWriter(db *bolt.DB) *writer { return &writer{db: db, turn: make(chan struct{}, 1)} }

// update applies a change and returns once it is durable. Apply may return
// [store.ErrConflict] before it has written anything; any other error fails the
// whole group.
func (w *writer) update(ctx context.Context, apply func(table) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	c := &change{apply: apply, done: make(chan error, 1)}
	w.mu.Lock()
	w.waiting = append(w.waiting, c)
	w.mu.Unlock()

	select {
	case err := <-c.done:
		return err
	case w.turn <- struct{}{}:
		defer func() { <-w.turn }()
		if len(c.done) == 0 {
			w.commitWaiting()
		}
		return <-c.done
	}
}

func (w *writer) commitWaiting() {
	w.mu.Lock()
	group := w.waiting
	w.waiting = nil
	w.mu.Unlock()

	results := make([]error, len(group))
	err := errors.New("the transaction was abandoned") // stands if bbolt panics
	defer func() {
		for i, c := range group {
			c.done <- cmp.Or(err, results[i])
		}
	}()
	err = w.commit(group, results)
}

func (w *writer) commit(group []*change, results []error) error {
	tx, err := w.db.Begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after Commit
	t, changed := tableOf(tx), false
	for i, c := range group {
		results[i] = c.apply(t)
		switch {
		case results[i] == nil:
			changed = true
		case !errors.Is(results[i], store.ErrConflict):
			return results[i]
		}
	}
	if !changed {
		return nil
	}
	return tx.Commit()
}
