package webhooks

import (
	"context"
	"errors"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A schedule says when an account's outbox is to be looked at. All are in one
// partition, so that those that are due can be found without a scan.
type schedule struct {
	account.Stamp
	Account account.Ref `json:"account"`
	Due     time.Time   `json:"due"`

	// Held keeps others away while one process is sending.
	Held time.Time `json:"held,omitzero"`

	// Watched is when to look once more, for an edit that may yet be committed.
	Watched time.Time `json:"watched,omitzero"`
}

const (
	schedulePartition = "outboxes"

	holdTerm  = 2 * turnLength
	watchTerm = 2 * time.Minute // longer than any edit takes
)

func scheduleKey(ref account.Ref) store.Key {
	return store.Key{Partition: schedulePartition, Name: ref.String()}
}

func (sched *schedule) isDue(now time.Time) bool {
	return sched.Version != "" && !sched.Due.After(now) && !sched.Held.After(now)
}

// soonest returns the earlier of two times, of which a zero one is never.
func soonest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// updateSchedule applies change to a fresh copy until that is stored. change reports
// whether there is anything to store. A schedule that is never due is removed.
func (s *Webhooks) updateSchedule(ctx context.Context, ref account.Ref, change func(sched *schedule, now time.Time) bool) error {
	for {
		sched := &schedule{Account: ref}
		err := account.JSON.Load(ctx, s.Accounts.Records, scheduleKey(ref), sched)
		switch {
		case err != nil || !change(sched, s.Accounts.Now()):
			return err
		case sched.Due.IsZero():
			err = s.Accounts.Records.Delete(ctx, scheduleKey(ref), sched.Version)
		default:
			err = account.JSON.Save(ctx, s.Accounts.Records, store.Record{Key: scheduleKey(ref)}, sched)
		}
		if !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

func (s *Webhooks) markDue(ctx context.Context, ref account.Ref) error {
	return s.updateSchedule(ctx, ref, func(sched *schedule, now time.Time) bool {
		sched.Due = soonest(sched.Due, now)
		return true
	})
}

func (s *Webhooks) markWatched(ctx context.Context, ref account.Ref) error {
	return s.updateSchedule(ctx, ref, func(sched *schedule, now time.Time) bool {
		sched.Watched = now.Add(watchTerm)
		sched.Due = soonest(sched.Due, sched.Watched)
		return true
	})
}

// claim takes a schedule that is due, and returns the time that it is held until,
// or zero. If the holder dies, the schedule is due again then.
func (s *Webhooks) claim(ctx context.Context, ref account.Ref) (held time.Time, err error) {
	err = s.updateSchedule(ctx, ref, func(sched *schedule, now time.Time) bool {
		held = time.Time{}
		if sched.isDue(now) {
			held = now.Add(holdTerm)
			sched.Held, sched.Due = held, held
		}
		return !held.IsZero()
	})
	return held, err
}

// release gives a schedule back, due at next unless it was marked in the meantime.
func (s *Webhooks) release(ctx context.Context, ref account.Ref, held, next time.Time) error {
	return s.updateSchedule(ctx, ref, func(sched *schedule, _ time.Time) bool {
		if !sched.Held.Equal(held) {
			return false // another has taken over
		}
		if sched.Due.Equal(held) {
			sched.Due = time.Time{}
		}
		if claimed := held.Add(-holdTerm); !sched.Watched.After(claimed) {
			sched.Watched = time.Time{}
		}
		sched.Held, sched.Due = time.Time{}, soonest(sched.Due, soonest(next, sched.Watched))
		return true
	})
}

// Due returns the accounts for which it is time to call [Webhooks.Deliver].
func (s *Webhooks) Due(ctx context.Context) (due []account.Ref, err error) {
	schedules, err := account.LoadAll[schedule](ctx, s.Accounts.Records, schedulePartition, "")
	for _, sched := range schedules {
		if sched.isDue(s.Accounts.Now()) {
			due = append(due, sched.Account)
		}
	}
	return due, err
}
