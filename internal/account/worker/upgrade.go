package worker

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/store"
)

// upgradeTurn sets the pace: one call of Upgrade takes one account at a time,
// and starts on none after this long.
const upgradeTurn = 2 * time.Minute

// A round is a walk through all accounts, to bring them up to some editions.
// There are two, since workers of the release before may outlive the first.
type round struct {
	account.Stamp
	Editions  map[account.Kind]account.Edition `json:"editions"`
	Finished  int                              `json:"finished"` // rounds before this one
	NotBefore time.Time                        `json:"not_before,omitzero"`
	After     account.Ref                      `json:"after,omitzero"` // the last account seen to
}

const rounds = 2

var roundKey = store.Key{Partition: "upgrade", Name: "round"}

// Upgrade brings the next few accounts up to this release's editions. It is meant
// to run every few minutes, and costs one read once all are done.
func (w *Worker) Upgrade(ctx context.Context) error {
	r := new(round)
	if err := account.JSON.Load(ctx, w.Accounts.Records, roundKey, r); err != nil {
		return err
	}
	if !maps.Equal(r.Editions, w.Accounts.Editions) {
		*r = round{Stamp: r.Stamp, Editions: w.Accounts.Editions}
	}
	began := w.Accounts.Now()
	if r.Finished >= rounds || began.Before(r.NotBefore) {
		return nil
	}
	// A conflict means that another worker is on the round, and it is left to them.
	save := func() error { return account.JSON.Save(ctx, w.Accounts.Records, store.Record{Key: roundKey}, r) }

	var faults []error
	end := func(err error) error { return errors.Join(append(faults, store.IgnoreConflict(err))...) }
	for ref, err := range w.AccountsAfter(ctx, r.After) {
		if err != nil {
			return end(err)
		}
		queued, err := w.queueUpgradeOf(ctx, ref)
		if err != nil {
			return end(err)
		}
		r.After = ref
		if queued {
			if err := save(); err != nil {
				return end(err)
			}
			// After a fault the job stays queued, for the sweep.
			if err := w.Work(ctx, ref); err != nil {
				faults = append(faults, fmt.Errorf("%s: %w", ref, err))
			}
		}
		if w.Accounts.Now().Sub(began) >= upgradeTurn || jobs.ShortOfTime(ctx) {
			return end(save())
		}
	}
	r.Finished, r.After, r.NotBefore = r.Finished+1, account.Ref{}, w.Accounts.Now().Add(jobs.AbandonedAfter)
	return end(save())
}

// queueUpgradeOf reports whether an account is behind, and so has an upgrade queued.
func (w *Worker) queueUpgradeOf(ctx context.Context, ref account.Ref) (bool, error) {
	head, err := w.Accounts.Head(ctx, ref)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return w.Accounts.Behind(head), w.queueUpgradeIfBehind(ctx, head)
}

func (w *Worker) queueUpgradeIfBehind(ctx context.Context, head *account.Head) error {
	if !w.Accounts.Behind(head) {
		return nil
	}
	queued, err := w.Queue.Any(ctx, head.Ref, ofKind(jobs.Upgrade))
	if err == nil && !queued {
		_, err = w.Queue.Add(ctx, head.Ref, jobs.Job{Kind: jobs.Upgrade})
	}
	return err
}

// noteEdition gives a head the edition that its results have once a batch is in.
// An account that is in use does not wait for its turn in the round.
func (w *Worker) noteEdition(ctx context.Context, head *account.Head, done []jobs.Job, batch Batch) error {
	current := w.Accounts.Editions[head.Kind]
	if batch.Whole {
		head.Edition.Rules = current.Rules
	}
	// Only these go through the files in which an earlier reader found nothing.
	if done[0].Kind == jobs.Rebuild || done[0].Kind == jobs.Upgrade {
		head.Edition.Reader = current.Reader
	}
	for _, u := range batch.Uploads {
		head.Edition.Reader = min(head.Edition.Reader, u.ReadBy)
	}
	if done[0].Kind == jobs.Upgrade && w.Accounts.Behind(head) {
		return fmt.Errorf("an earlier release has just read a file: %w", store.ErrConflict)
	}
	return w.queueUpgradeIfBehind(ctx, head)
}
