package ingest

import (
	"bytes"
	"context"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A Generation is the next state of an account, being built. Nothing in it is
// seen until the engine commits its head.
type Generation struct {
	// Head starts as a copy of the current one. A domain keeps its results,
	// and the keys of its objects, in the head's sections.
	Head *account.Head

	// Fresh means that what earlier merges added must be forgotten: the uploads
	// now given are all that the account has.
	Fresh bool

	objects store.Objects
}

func (e *Engine) newGeneration(head *account.Head) *Generation {
	return &Generation{Head: head.Next(), objects: e.Store.Objects}
}

// Put stores an immutable object, and returns its key.
func (g *Generation) Put(ctx context.Context, data []byte) (key string, err error) {
	key = newGenerationKey(g.Head.Ref, g.Head.Generation)
	return key, g.objects.Put(ctx, key, bytes.NewReader(data))
}

// commitsPerPruning bounds the garbage of an account that is never idle.
const commitsPerPruning = 64

func (e *Engine) commit(ctx context.Context, g *Generation) error {
	if err := e.Accounts.Commit(ctx, g.Head); err != nil {
		return err
	}
	if g.Head.Generation%commitsPerPruning == 0 {
		if err := e.prune(ctx, g.Head); err != nil {
			e.Log.WarnContext(ctx, "pruning left to the sweep", "account", g.Head.String(), "error", err)
		}
	}
	return nil
}

// Edit commits a change at once, and returns the new head. If someone else
// commits first, change runs again on top of their work, so no edit is lost.
func (e *Engine) Edit(ctx context.Context, ref account.Ref, change func(*Generation) error) (*account.Head, error) {
	// Edits within one process take turns, rather than undo each other's work.
	turn := &e.editLocks[crc32.ChecksumIEEE([]byte(ref.ID))%uint32(len(e.editLocks))]
	turn.Lock()
	defer turn.Unlock()

	if err := e.markUntidy(ctx, ref); err != nil {
		return nil, err
	}
	const attempts, longestPause = 30, time.Second
	for attempt := range attempts {
		head, err := e.Accounts.Get(ctx, ref)
		if err != nil {
			return nil, err
		}
		g := e.newGeneration(head)
		if err = change(g); err == nil {
			err = e.commit(ctx, g)
		}
		if err == nil || !e.overtaken(ctx, head, err) {
			return g.Head, err
		}
		if err := sleep(ctx, rand.N(min(10*time.Millisecond<<attempt, longestPause))); err != nil {
			return nil, err
		}
	}
	busy := refusal.New(refusal.Busy, "busy", "Too many changes are being made at once. Nothing was changed; try again.")
	busy.RetryAfter = longestPause
	return nil, busy
}

// Consistently calls read with head, and again with the newest head if a later
// commit has cleared away an object that the first one names.
func Consistently[T any](ctx context.Context, accounts *account.Accounts, head *account.Head, read func(*account.Head) (T, error)) (T, error) {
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
