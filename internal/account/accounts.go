// Package account keeps what players and clubs have in common: an id, the head
// record that commits their results, tokens and quotas.
//
// Its sub-packages take files to results. Package uploads follows one file, jobs
// is the queue of what an account is owed, and worker runs those jobs. Package
// export copies an account out, and webhooks tells its owner what has happened.
package account

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

const headName = "head"

// Accounts creates, reads and commits accounts.
type Accounts struct {
	store.Store
	Clock    func() time.Time
	Quota    Quota
	Editions map[Kind]Edition // this release's

	editTurns [64]sync.Mutex
}

// Now is the time, in UTC.
func (a *Accounts) Now() time.Time { return a.Clock().UTC() }

// Create makes an account, and returns it with the secret of its first token.
func (a *Accounts) Create(ctx context.Context, kind Kind, profile Profile) (*Head, string, error) {
	head := &Head{Ref: Ref{kind, NewID()}, Profile: profile, Created: a.Now()}
	if err := a.Commit(ctx, head); err != nil {
		return nil, "", err
	}
	_, secret, err := a.Issue(ctx, head.Ref, FullScope, "first token")
	return head, secret, err
}

// Get returns an account that has not been deleted.
func (a *Accounts) Get(ctx context.Context, ref Ref) (*Head, error) {
	head, err := a.Head(ctx, ref)
	if errors.Is(err, store.ErrNotFound) || err == nil && head.IsDeleted() {
		return nil, refusal.Missing(ref.Kind.Noun())
	}
	return head, err
}

// Head returns an account's head, which may be a tombstone, or store.ErrNotFound.
func (a *Accounts) Head(ctx context.Context, ref Ref) (*Head, error) {
	if !ValidID(ref.ID) {
		return nil, store.ErrNotFound
	}
	record, err := a.Records.Get(ctx, ref.Key(headName))
	if err != nil {
		return nil, err
	}
	head := &Head{Ref: ref, version: record.Version}
	if err := head.decode(record.Value); err != nil {
		return nil, fmt.Errorf("head of %s: %w", ref, err)
	}
	return head, nil
}

// Commit stores head, or gives store.ErrConflict if the account has changed
// since head, or the head that it follows, was read.
func (a *Accounts) Commit(ctx context.Context, head *Head) error {
	if head.version == "" {
		head.Edition = a.Editions[head.Kind]
	}
	value, err := head.encode()
	if err != nil {
		return err
	}
	version, err := a.Records.Put(ctx, store.Record{Key: head.Key(headName), Value: value, Version: head.version})
	if err == nil {
		head.version = version
	}
	return err
}

// MarkDeleted replaces the head with a tombstone, which shuts every token out and
// tells work still in flight to stop.
func (a *Accounts) MarkDeleted(ctx context.Context, ref Ref) error {
	for {
		head, err := a.Head(ctx, ref)
		if err != nil || head.IsDeleted() {
			return err
		}
		err = a.Commit(ctx, &Head{Ref: ref, Deleted: a.Now(), Generation: head.Generation + 1, version: head.version})
		if !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// Erase destroys all that a deleted account holds, but for its tombstone.
func (a *Accounts) Erase(ctx context.Context, ref Ref) error {
	for _, prefix := range []string{ref.Inbox(), ref.Home()} {
		if err := store.DeleteUnder(ctx, a.Objects, prefix, nil); err != nil {
			return err
		}
	}
	for record, err := range store.All(ctx, a.Records, store.Query{Partition: ref.String(), Limit: store.FullPage}) {
		if err == nil && record.Name != headName {
			err = a.Records.Delete(ctx, record.Key, "")
		}
		if err != nil {
			return err
		}
	}
	return a.Records.Delete(ctx, usageKey(ref, a.Now()), "")
}

// ForIdentity returns the account of whoever is known as subject to issuer. A
// newcomer gets an empty head, which is stored only if create is set.
//
// The id follows from the identity, so nothing need be stored to find it. After
// a deletion, the same person starts afresh under the next id.
func (a *Accounts) ForIdentity(ctx context.Context, kind Kind, issuer, subject string, create bool) (*Head, error) {
	for life := 0; ; {
		ref := Ref{kind, DeriveID(issuer, subject, strconv.Itoa(life))}
		head, err := a.Head(ctx, ref)
		if errors.Is(err, store.ErrNotFound) {
			head, err = &Head{Ref: ref, Created: a.Now()}, nil
			if create {
				err = a.Commit(ctx, head)
			}
		}
		switch {
		case errors.Is(err, store.ErrConflict): // another request created it
		case err == nil && head.IsDeleted():
			life++
		default:
			return head, err
		}
	}
}
