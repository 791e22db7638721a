package worker

import (
	"context"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Work does an account's queued jobs, unless another worker is doing them.
func (w *Worker) Work(ctx context.Context, ref account.Ref) error {
	if due, err := w.hasDueJob(ctx, ref); err != nil || !due {
		return err
	}
	return w.doDueJobs(ctx, ref)
}

func (w *Worker) hasDueJob(ctx context.Context, ref account.Ref) (bool, error) {
	return w.Queue.Any(ctx, ref, func(j jobs.Job) bool { return !j.Tries.Resting(ctx, w.Accounts.Now()) })
}

// doDueJobs is Work for a caller who knows that a job is due.
func (w *Worker) doDueJobs(ctx context.Context, ref account.Ref) error {
	for {
		lease, err := w.Queue.Acquire(ctx, ref)
		if err != nil || lease == nil {
			return err
		}
		err = (&shift{Worker: w, lease: lease}).drain(ctx)
		if err == nil {
			lease.Tries = jobs.Tries{}
		}
		if err := errors.Join(err, w.Queue.Release(ctx, lease)); err != nil {
			return err
		}
		// Whoever found the lease held had queued their job already, so the holder
		// finds it by looking again after letting go.
		if due, err := w.hasDueJob(ctx, ref); err != nil || !due {
			return err
		}
		if jobs.ShortOfTime(ctx) {
			return w.Queue.Wake(ctx, ref)
		}
	}
}

// A shift is one holding of an account's lease.
type shift struct {
	*Worker
	lease  *jobs.Lease
	trying string // the job whose try this shift has counted
}

// drain takes steps while it knows of more to do, and has time. It always takes
// one, so that every worker gets somewhere however little time it has.
func (s *shift) drain(ctx context.Context) error {
	for {
		head, err := s.Accounts.Head(ctx, s.lease.Ref)
		if err != nil {
			return err
		}
		more, err := s.step(ctx, head)
		if s.Accounts.Overtaken(ctx, head, err) {
			more, err = true, nil
		}
		if err != nil || !more || jobs.ShortOfTime(ctx) {
			return err
		}
		if err := s.Queue.Renew(ctx, s.lease); err != nil {
			return store.IgnoreConflict(err)
		}
	}
}

// step does the next batch of jobs, and reports whether another step is worth taking.
func (s *shift) step(ctx context.Context, head *account.Head) (more bool, err error) {
	defer jobs.RecoverTo(&err)
	last, err := lastSettlement(head)
	if err != nil {
		return false, err
	}
	queued, err := s.oldestJobs(ctx, head.Ref, last.Through)
	if err != nil || len(queued) == 0 {
		return false, err
	}
	if head.IsDeleted() || slices.ContainsFunc(queued, ofKind(jobs.EraseAccount)) {
		return true, s.eraseAccount(ctx, head.Ref, queued)
	}
	// Until the last commit is settled, its jobs look as if they were still to do.
	if wasCutShort, err := s.settleIfCutShort(ctx, head, last, queued); err != nil || wasCutShort {
		return true, err
	}

	batch, alone := s.nextBatch(ctx, queued)
	if len(batch) == 0 {
		return false, nil
	}
	first := batch[0]
	if alone && first.Name != s.trying {
		if first.Kind == jobs.Merge && first.Tries.Spent() {
			return true, s.giveUp(ctx, head, first)
		}
		if err := s.countTry(ctx, first); err != nil {
			return false, err
		}
	}
	switch {
	case first.Kind == jobs.Export:
		return true, s.Exports.Continue(ctx, s.Domains[head.Kind], head, first)
	case first.Kind == jobs.Rebuild || first.Kind == jobs.Upgrade:
		return true, s.rebuild(ctx, head, first)
	case slices.ContainsFunc(batch, ofKind(jobs.Correct)):
		return true, s.correct(ctx, head, batch)
	case slices.ContainsFunc(batch, ofKind(jobs.EraseUpload)):
		return true, s.mergeWithoutDeleted(ctx, head, batch)
	}
	// Most shifts merge all that is queued at once. The look after letting go finds anything else.
	return len(batch) < len(queued), s.mergeNew(ctx, head, batch)
}
