package jobs

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

const (
	leaseName = "lease"
	leaseTerm = 5 * time.Minute
)

// A Lease lets one worker do an account's jobs while the others only queue.
// It saves work and nothing more: were two to hold it, the head's
// compare-and-swap would still let only one commit.
//
// Its record outlives the lease, to tell the sweep that there is tidying to do.
type Lease struct {
	account.Stamp
	Ref    account.Ref `json:"-"`
	Until  time.Time   `json:"until,omitzero"`
	TidyAt time.Time   `json:"tidy_at"`

	// Tries are those of the holders in a row who have not ended well, this one included.
	Tries Tries `json:"tries,omitzero"`
}

func (q Queue) loadLease(ctx context.Context, ref account.Ref) (*Lease, error) {
	l := &Lease{Ref: ref}
	return l, account.JSON.Load(ctx, q.Accounts.Records, keyOf(ref, leaseName), l)
}

func (q Queue) saveLease(ctx context.Context, l *Lease) error {
	return account.JSON.Save(ctx, q.Accounts.Records, store.Record{Key: keyOf(l.Ref, leaseName)}, l)
}

// hold stores l as held until the given time, which may be zero. Tidying is put
// off until every worker who is now alive has ended.
func (q Queue) hold(ctx context.Context, l *Lease, until time.Time) error {
	l.Until, l.TidyAt = until, q.Accounts.Now().Add(leaseTerm+AbandonedAfter)
	return q.saveLease(ctx, l)
}

// Acquire returns the account's lease, or nil if another worker holds it.
func (q Queue) Acquire(ctx context.Context, ref account.Ref) (*Lease, error) {
	for {
		l, err := q.loadLease(ctx, ref)
		now := q.Accounts.Now()
		if err != nil || l.Until.After(now) {
			return nil, err
		}
		l.Tries = l.Tries.Next(now)
		if err := q.hold(ctx, l, now.Add(leaseTerm)); !errors.Is(err, store.ErrConflict) {
			return l, err
		}
	}
}

// Renew extends a lease that is half spent. It gives store.ErrConflict if
// another worker has taken over.
func (q Queue) Renew(ctx context.Context, l *Lease) error {
	now := q.Accounts.Now()
	if l.Until.Sub(now) > leaseTerm/2 {
		return nil
	}
	return q.hold(ctx, l, now.Add(leaseTerm))
}

// Release lets go even after ctx has ended, so that a retry need not wait.
func (q Queue) Release(ctx context.Context, l *Lease) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	return store.IgnoreConflict(q.hold(ctx, l, time.Time{}))
}

// BreakLeases frees every account from the worker that holds it.
func (q Queue) BreakLeases(ctx context.Context) error {
	return q.EachLease(ctx, func(l *Lease, _ bool) error {
		if l.Until.IsZero() {
			return nil
		}
		return q.Release(ctx, l)
	})
}

// MarkUntidy makes sure that a sweep will look at the account after the caller
// has ended. A lease that is held promises that already, so it is not disturbed.
func (q Queue) MarkUntidy(ctx context.Context, ref account.Ref) error {
	for {
		l, err := q.loadLease(ctx, ref)
		if err != nil || l.TidyAt.After(q.Accounts.Now().Add(AbandonedAfter)) {
			return err
		}
		if err := q.hold(ctx, l, l.Until); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// MarkTidy notes when to look at the account again, or that there is no need if
// the time is zero. A worker who has come since has left a mark that stands.
func (q Queue) MarkTidy(ctx context.Context, l *Lease, again time.Time) error {
	if again.IsZero() {
		return store.IgnoreConflict(q.Accounts.Records.Delete(ctx, keyOf(l.Ref, leaseName), l.Version))
	}
	l.TidyAt = again
	return store.IgnoreConflict(q.saveLease(ctx, l))
}

// EachLease visits the accounts that have jobs or a lease's record, for as long
// as there is time. One account's fault does not stop it.
func (q Queue) EachLease(ctx context.Context, visit func(l *Lease, hasJobs bool) error) error {
	var faults []error
	for n := range uint32(partitions) {
		var last account.Ref
		for record, err := range store.All(ctx, q.Accounts.Records, store.Query{Partition: partition(n), Limit: store.FullPage}) {
			if err != nil || ShortOfTime(ctx) {
				return errors.Join(append(faults, err)...)
			}
			ref, name, ok := account.CutRef(record.Name, "")
			if !ok || ref == last {
				continue
			}
			last = ref // an account's jobs sort before its lease
			l, err := q.loadLease(ctx, ref)
			if err == nil {
				err = visit(l, name != leaseName)
			}
			if err != nil {
				faults = append(faults, fmt.Errorf("%s: %w", ref, err))
			}
		}
	}
	return errors.Join(faults...)
}
