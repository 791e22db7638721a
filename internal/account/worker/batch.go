package worker

import (
	"context"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
)

const jobsPerBatch = 256

func ofKind(kinds ...jobs.Kind) func(jobs.Job) bool {
	return func(j jobs.Job) bool { return slices.Contains(kinds, j.Kind) }
}

func without(queued []jobs.Job, unwanted func(jobs.Job) bool) []jobs.Job {
	return slices.DeleteFunc(slices.Clone(queued), unwanted)
}

func only(queued []jobs.Job, kind jobs.Kind) []jobs.Job {
	return without(queued, func(j jobs.Job) bool { return j.Kind != kind })
}

// oldestJobs returns enough jobs to fill a batch, and all up to the one named.
func (w *Worker) oldestJobs(ctx context.Context, ref account.Ref, through string) ([]jobs.Job, error) {
	var queued []jobs.Job
	wanted := jobsPerBatch
	for j, err := range w.Queue.Of(ctx, ref, jobsPerBatch) {
		if err != nil {
			return nil, err
		}
		queued = append(queued, j)
		if j.IsSuspect() {
			wanted++
		}
		if len(queued) >= wanted && j.Name >= through {
			break
		}
	}
	return queued, nil
}

// nextBatch picks the jobs to do together. Once workers keep failing, jobs go
// alone, to find which is to blame. That one then waits behind all others.
func (s *shift) nextBatch(ctx context.Context, queued []jobs.Job) (batch []jobs.Job, alone bool) {
	if i := slices.IndexFunc(queued, func(j jobs.Job) bool { return j.Name == s.trying }); i >= 0 {
		return queued[i : i+1], true
	}
	batch = without(queued, jobs.Job.IsSuspect)
	if len(batch) == 0 {
		batch = without(queued, func(j jobs.Job) bool { return j.Tries.Resting(ctx, s.Accounts.Now()) })
	}
	// Nobody is waiting for an upgrade, so it gives way.
	if asked := without(batch, ofKind(jobs.Upgrade)); len(asked) > 0 {
		batch = asked
	}
	if len(batch) > 0 && (batch[0].IsSuspect() || s.lease.Tries.KeepFailing()) {
		return batch[:1], true
	}
	// Long jobs go one at a time, each after the jobs before it.
	if i := slices.IndexFunc(batch, ofKind(jobs.Export, jobs.Rebuild, jobs.Upgrade)); i >= 0 {
		batch = batch[:max(i, 1)]
	}
	return batch[:min(len(batch), jobsPerBatch)], false
}

// countTry notes that a job is tried alone. The lease's tries count as its own.
func (s *shift) countTry(ctx context.Context, j jobs.Job) error {
	j.Tries = j.Tries.Next(s.Accounts.Now())
	j.Tries.Count = max(j.Tries.Count, jobs.PromptTries)
	if err := s.Queue.Save(ctx, s.lease.Ref, j); err != nil {
		return err
	}
	s.trying = j.Name
	return nil
}
