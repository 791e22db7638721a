package account

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A Generation is the next state of an account, being built. Nothing in it is
// seen until its head is committed.
type Generation struct {
	// Head starts as a copy of the current one. Results, and the keys of their
	// objects, go in its sections.
	Head *Head

	objects store.Objects
}

// Next starts the generation that follows head.
func (a *Accounts) Next(head *Head) *Generation {
	next, current := head.next(), a.Editions[head.Kind]
	// A worker of the release before may still be at work after a deploy.
	next.Edition = Edition{Reader: min(head.Edition.Reader, current.Reader), Rules: min(head.Edition.Rules, current.Rules)}
	return &Generation{Head: next, objects: a.Objects}
}

// Put stores an immutable object, and returns its key.
func (g *Generation) Put(ctx context.Context, data []byte) (key string, err error) {
	key = fmt.Sprintf("%s%d-%s", g.Head.Generations(), g.Head.Generation, NewID())
	return key, g.objects.Put(ctx, key, bytes.NewReader(data))
}

// Edit commits a change at once, and returns the new head. If someone else
// commits first, change runs again on top of their work, so no edit is lost.
func (a *Accounts) Edit(ctx context.Context, ref Ref, change func(*Generation) error) (*Head, error) {
	// Edits within one process take turns, rather than undo each other's work.
	turn := &a.editTurns[crc32.ChecksumIEEE([]byte(ref.ID))%uint32(len(a.editTurns))]
	turn.Lock()
	defer turn.Unlock()

	const attempts, longestPause = 30, time.Second
	busy := refusal.New(refusal.Busy, "busy", "Too many changes are being made at once. Nothing was changed; try again.")
	busy.RetryAfter = longestPause
	pauses := &backoff.ExponentialBackOff{
		InitialInterval: 5 * time.Millisecond, Multiplier: 2, RandomizationFactor: 1, MaxInterval: longestPause / 2,
	}
	return backoff.Retry(ctx, func() (*Head, error) {
		head, err := a.Get(ctx, ref)
		if err != nil {
			return nil, backoff.Permanent(err)
		}
		g := a.Next(head)
		err = change(g)
		if err == nil {
			err = a.Commit(ctx, g.Head)
		}
		if a.Overtaken(ctx, head, err) {
			return nil, busy
		}
		return g.Head, backoff.Permanent(err)
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(attempts))
}

// Overtaken reports whether err may have come of someone else committing after
// head. Their tidying may have removed objects that head names. If the head
// cannot be read to tell, the caller's next try finds out.
func (a *Accounts) Overtaken(ctx context.Context, head *Head, err error) bool {
	if !errors.Is(err, store.ErrNotFound) {
		return errors.Is(err, store.ErrConflict)
	}
	latest, err := a.Head(ctx, head.Ref)
	return err != nil || latest.Generation != head.Generation
}

// Consistently calls read with head, and again with the newest head if a later
// commit has cleared away an object that the first one names.
func Consistently[T any](ctx context.Context, accounts *Accounts, head *Head, read func(*Head) (T, error)) (T, error) {
	for {
		result, err := read(head)
		if !errors.Is(err, store.ErrNotFound) {
			return result, err
		}
		latest, getErr := accounts.Get(ctx, head.Ref)
		if getErr != nil {
			return result, getErr
		}
		if latest.Generation == head.Generation {
			return result, err
		}
		head = latest
	}
}
