package ingest

import (
	"context"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Work does an account's queued jobs, unless another worker is doing them.
func (e *Engine) Work(ctx context.Context, ref account.Ref) error {
	// Whoever finds the lease held has queued their job already, so the holder
	// finds it by looking again after letting go.
	for {
		if due, err := e.anyJob(ctx, ref, func(j job) bool { return !e.resting(j.Tries) }); err != nil || !due {
			return err
		}
		l, err := e.acquire(ctx, ref)
		if err != nil || l == nil {
			return err
		}
		err = e.drain(ctx, l)
		if err == nil || errors.Is(err, errHandOver) {
			l.Unfinished = 0
		}
		released := e.release(ctx, l)
		if errors.Is(err, errHandOver) {
			return errors.Join(released, e.wake(ctx, ref))
		}
		if err = errors.Join(err, released); err != nil {
			return err
		}
	}
}

// drain takes steps until no job is due. It always takes one, so that every
// worker gets somewhere however little time it has.
func (e *Engine) drain(ctx context.Context, l *lease) error {
	for {
		head, err := e.Accounts.Head(ctx, l.ref)
		if err != nil {
			return err
		}
		more, err := e.step(ctx, l, head)
		if err != nil && !errors.Is(err, errHandOver) && e.overtaken(ctx, head, err) {
			more, err = true, nil
		}
		if err != nil || !more {
			return err
		}
		if shortOfTime(ctx) {
			return errHandOver
		}
		if err := e.renew(ctx, l); err != nil {
			return ignoreConflict(err)
		}
	}
}

// overtaken reports whether err may have come of someone else committing after
// head. Their tidying may have removed objects that head names. If the head
// cannot be read to tell, the caller's next try finds out.
func (e *Engine) overtaken(ctx context.Context, head *account.Head, err error) bool {
	if !errors.Is(err, store.ErrNotFound) {
		return errors.Is(err, store.ErrConflict)
	}
	latest, err := e.Accounts.Head(ctx, head.Ref)
	return err != nil || latest.Generation != head.Generation
}

// step does the next batch of jobs, and reports whether there may be more.
func (e *Engine) step(ctx context.Context, l *lease, head *account.Head) (more bool, err error) {
	defer recoverTo(&err)
	last, err := lastSettlement(head)
	if err != nil {
		return false, err
	}
	jobs, err := e.oldestJobs(ctx, head.Ref, last.Through)
	if err != nil || len(jobs) == 0 {
		return false, err
	}
	if head.IsClosed() || slices.ContainsFunc(jobs, func(j job) bool { return j.Kind == closeJob }) {
		return true, e.close(ctx, head.Ref, jobs)
	}
	// Until the last commit is settled, its jobs look as if they were still to do.
	if wasCutShort, err := e.settleIfCutShort(ctx, head, last, jobs); err != nil || wasCutShort {
		return true, err
	}

	batch, alone := e.nextBatch(l, jobs)
	if len(batch) == 0 {
		return false, nil
	}
	if j := batch[0]; alone && j.name != l.trying {
		if j.Kind == mergeJob && j.Tries.spent() {
			return true, e.giveUp(ctx, head, j)
		}
		j.Tries = tries{Count: max(j.Tries.Count+1, promptTries), Last: e.now()}
		if err := e.saveJob(ctx, head.Ref, j); err != nil {
			return false, err
		}
		l.trying = j.name
	}
	if batch[0].Kind == exportJob {
		return true, e.export(ctx, head, batch[0])
	}
	return true, e.merge(ctx, head, batch)
}

// nextBatch picks the jobs to do together. Once workers keep failing, jobs go
// alone, to find which is to blame. That one then waits behind all others.
func (e *Engine) nextBatch(l *lease, jobs []job) (batch []job, alone bool) {
	if i := slices.IndexFunc(jobs, func(j job) bool { return j.name == l.trying }); i >= 0 {
		return jobs[i : i+1], true
	}
	batch = slices.DeleteFunc(slices.Clone(jobs), job.isSuspect)
	if len(batch) == 0 {
		batch = slices.DeleteFunc(slices.Clone(jobs), func(j job) bool { return e.resting(j.Tries) })
	}
	if len(batch) > 0 && (batch[0].isSuspect() || l.Unfinished >= promptTries) {
		return batch[:1], true
	}
	// An export comes after the jobs before it, so that it holds what they add.
	if i := slices.IndexFunc(batch, func(j job) bool { return j.Kind == exportJob }); i >= 0 {
		batch = batch[:max(i, 1)]
	}
	return batch[:min(len(batch), jobsPerMerge)], false
}
