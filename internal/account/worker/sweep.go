package worker

import (
	"context"
	"errors"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Sweep finishes what lost events and dead workers left, and tidies. It is meant
// to run every few minutes. One account's fault does not stop it.
func (w *Worker) Sweep(ctx context.Context) error {
	return errors.Join(w.SweepWork(ctx), w.sweepInbox(ctx, func(o store.Object) bool {
		return w.Accounts.Now().Sub(o.Modified) > jobs.AbandonedAfter
	}))
}

// Redrive is Sweep without the wait for workers that may still be alive, or for
// work that keeps failing. That can repeat their work, but cannot change a result.
func (w *Worker) Redrive(ctx context.Context) error {
	ctx = jobs.WithoutRest(ctx)
	return errors.Join(w.Queue.BreakLeases(ctx), w.SweepWork(ctx), w.sweepInbox(ctx, func(store.Object) bool { return true }))
}

func (w *Worker) sweepInbox(ctx context.Context, overdue func(store.Object) bool) error {
	var faults []error
	for object, err := range w.Accounts.Objects.List(ctx, account.Inbox) {
		if err != nil || jobs.ShortOfTime(ctx) {
			return errors.Join(append(faults, err)...)
		}
		switch {
		case object.Removed:
			err = w.clearRemoved(ctx, object)
		case overdue(object) && !uploads.IsFolderMarker(object):
			err = w.Ingest(ctx, object.Key, object.Version)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", object.Key, err))
		}
	}
	return errors.Join(faults...)
}

// SweepWork does queued jobs that nobody is working on, and tidies the accounts
// that are due.
func (w *Worker) SweepWork(ctx context.Context) error {
	return w.Queue.EachLease(ctx, func(l *jobs.Lease, hasJobs bool) error {
		now := w.Accounts.Now()
		switch {
		case l.Until.After(now):
			return nil
		case hasJobs:
			return w.Work(ctx, l.Ref)
		case l.Version == "" || l.TidyAt.After(now):
			return nil
		}
		again, err := w.tidyAccount(ctx, l.Ref)
		if err != nil {
			return err
		}
		return w.Queue.MarkTidy(ctx, l, again)
	})
}
