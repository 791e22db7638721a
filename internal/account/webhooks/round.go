package webhooks

import (
	"context"
	"errors"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A round says when an account's outbox is to be looked at. All are in one
// partition, so that those that are due can be found without a scan.
type round struct {
	account.Stamp
	Account account.Ref `json:"account"`
	Due     time.Time   `json:"due"`

	// Held keeps others away while one process is sending.
	Held time.Time `json:"held,omitzero"`

	// Watched is when to look once more, for an edit that may yet be committed.
	Watched time.Time `json:"watched,omitzero"`
}

const (
	roundPartition = "outboxes"

	holdTerm  = 2 * turnLength
	watchTerm = 2 * time.Minute // longer than any edit takes
)

func roundKey(ref account.Ref) store.Key {
	return store.Key{Partition: roundPartition, Name: ref.String()}
}

func (r *round) isDue(now time.Time) bool {
	return r.Version != "" && !r.Due.After(now) && !r.Held.After(now)
}

// soonest returns the earlier of two times, of which a zero one is never.
func soonest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// updateRound applies change to a fresh copy until that is stored. change reports
// whether there is anything to store. A round that is never due is removed.
func (s *Webhooks) updateRound(ctx context.Context, ref account.Ref, change func(r *round, now time.Time) bool) error {
	for {
		r := &round{Account: ref}
		err := account.JSON.Load(ctx, s.Accounts.Records, roundKey(ref), r)
		switch {
		case err != nil || !change(r, s.Accounts.Now()):
			return err
		case r.Due.IsZero():
			err = s.Accounts.Records.Delete(ctx, roundKey(ref), r.Version)
		default:
			err = account.JSON.Save(ctx, s.Accounts.Records, store.Record{Key: roundKey(ref)}, r)
		}
		if !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

func (s *Webhooks) markDue(ctx context.Context, ref account.Ref) error {
	return s.updateRound(ctx, ref, func(r *round, now time.Time) bool {
		r.Due = soonest(r.Due, now)
		return true
	})
}

func (s *Webhooks) markWatched(ctx context.Context, ref account.Ref) error {
	return s.updateRound(ctx, ref, func(r *round, now time.Time) bool {
		r.Watched = now.Add(watchTerm)
		r.Due = soonest(r.Due, r.Watched)
		return true
	})
}

// claim takes a round that is due, and returns the time that it is held until,
// or zero. If the holder dies, the round is due again then.
func (s *Webhooks) claim(ctx context.Context, ref account.Ref) (held time.Time, err error) {
	err = s.updateRound(ctx, ref, func(r *round, now time.Time) bool {
		held = time.Time{}
		if r.isDue(now) {
			held = now.Add(holdTerm)
			r.Held, r.Due = held, held
		}
		return !held.IsZero()
	})
	return held, err
}

// release gives a round back, due at next unless it was marked in the meantime.
func (s *Webhooks) release(ctx context.Context, ref account.Ref, held, next time.Time) error {
	return s.updateRound(ctx, ref, func(r *round, _ time.Time) bool {
		if !r.Held.Equal(held) {
			return false // another has taken over
		}
		if r.Due.Equal(held) {
			r.Due = time.Time{}
		}
		if claimed := held.Add(-holdTerm); !r.Watched.After(claimed) {
			r.Watched = time.Time{}
		}
		r.Held, r.Due = time.Time{}, soonest(r.Due, soonest(next, r.Watched))
		return true
	})
}

// Due returns the accounts for which it is time to call [Webhooks.Deliver].
func (s *Webhooks) Due(ctx context.Context) (due []account.Ref, err error) {
	rounds, err := loadAll[round](ctx, s.Accounts.Records, roundPartition, "")
	for _, r := range rounds {
		if r.isDue(s.Accounts.Now()) {
			due = append(due, r.Account)
		}
	}
	return due, err
}
