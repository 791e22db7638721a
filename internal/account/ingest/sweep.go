package ingest

import (
	"context"
	"errors"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Sweep finishes what lost events and dead workers left, and clears garbage.
// It is meant to run every few minutes. One account's fault does not stop it.
func (e *Engine) Sweep(ctx context.Context) error {
	return errors.Join(e.SweepWork(ctx), e.sweepInbox(ctx, func(o store.Object) bool {
		return e.now().Sub(o.Modified) > abandonedAfter
	}))
}

// Redrive is Sweep without the wait for workers that may still be alive, or for
// work that keeps failing. That can repeat their work, but cannot change a result.
func (e *Engine) Redrive(ctx context.Context) error {
	e = &Engine{Store: e.Store, Accounts: e.Accounts, Domains: e.Domains, Log: e.Log, impatient: true}
	return errors.Join(e.BreakLeases(ctx), e.SweepWork(ctx), e.sweepInbox(ctx, func(store.Object) bool { return true }))
}

func (e *Engine) sweepInbox(ctx context.Context, overdue func(store.Object) bool) error {
	var faults []error
	for object, err := range e.Store.Objects.List(ctx, Inbox) {
		if err != nil || shortOfTime(ctx) {
			return errors.Join(append(faults, err)...)
		}
		if !overdue(object) || isFolderMarker(object) {
			continue
		}
		if err := e.Ingest(ctx, object.Key, object.Version); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", object.Key, err))
		}
	}
	return errors.Join(faults...)
}

// SweepWork does queued jobs that nobody is working on, and tidies the accounts
// that are due.
func (e *Engine) SweepWork(ctx context.Context) error {
	return e.eachAccountWithWork(ctx, func(l *lease, hasJobs bool) error {
		switch {
		case l.Until.After(e.now()):
			return nil
		case hasJobs:
			return e.Work(ctx, l.ref)
		}
		return e.tidyIfDue(ctx, l)
	})
}

// BreakLeases frees every account from the worker that holds it.
func (e *Engine) BreakLeases(ctx context.Context) error {
	return e.eachAccountWithWork(ctx, func(l *lease, _ bool) error {
		if l.Until.IsZero() {
			return nil
		}
		return e.release(ctx, l)
	})
}

func (e *Engine) eachAccountWithWork(ctx context.Context, visit func(l *lease, hasJobs bool) error) error {
	var faults []error
	for partition := range uint32(workPartitions) {
		var last account.Ref
		for record, err := range store.All(ctx, e.Store.Records, store.Query{Partition: workPartition(partition), Limit: pageSize}) {
			if err != nil || shortOfTime(ctx) {
				return errors.Join(append(faults, err)...)
			}
			ref, name, ok := cutRef(record.Name)
			if !ok || ref == last {
				continue
			}
			last = ref // an account's jobs sort before its lease
			l, err := e.loadLease(ctx, ref)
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

func (e *Engine) tidyIfDue(ctx context.Context, l *lease) (err error) {
	if l.version == "" || l.TidyAt.After(e.now()) {
		return nil
	}
	if l.TidyAt, err = e.tidy(ctx, l.ref); err != nil {
		return err
	}
	// A conflict means that a worker has come since, and left a mark of its own.
	if l.TidyAt.IsZero() {
		return ignoreConflict(e.Store.Records.Delete(ctx, workKey(l.ref, leaseName), l.version))
	}
	return ignoreConflict(e.saveLease(ctx, l))
}
