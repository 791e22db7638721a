package worker

import (
	"context"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
)

// itemsPerMerge bounds the memory of a merge of new hands or nights.
const itemsPerMerge = 2_000_000

// mergeNew adds the uploads of some merge jobs to the results, in one commit.
func (w *Worker) mergeNew(ctx context.Context, head *account.Head, queued []jobs.Job) error {
	waiting, queued, err := w.awaitingMerge(ctx, head.Ref, queued)
	if err != nil {
		return err
	}
	if len(waiting) == 0 {
		return w.finish(ctx, head.Ref, queued...) // repeats, and files that hold nothing
	}
	return w.merge(ctx, head, queued, Batch{Uploads: waiting})
}

// awaitingMerge returns the uploads that jobs ask to merge, and the jobs that it
// got to before the batch was full.
func (w *Worker) awaitingMerge(ctx context.Context, ref account.Ref, queued []jobs.Job) ([]*uploads.Record, []jobs.Job, error) {
	records, err := parallel.Map(ctx, jobs.ParallelCalls, queued, func(ctx context.Context, j jobs.Job) (*uploads.Record, error) {
		return w.Uploads.Load(ctx, ref, j.Upload)
	})
	if err != nil {
		return nil, nil, err
	}
	var waiting []*uploads.Record
	items := 0
	for i, u := range records {
		if !u.AwaitsMerge() || slices.ContainsFunc(waiting, func(other *uploads.Record) bool { return other.ID == u.ID }) {
			continue
		}
		items += u.Read.Items
		if items > itemsPerMerge && len(waiting) > 0 {
			return waiting, queued[:i], nil
		}
		waiting = append(waiting, u)
	}
	return waiting, queued, nil
}

// correct reads the files that a batch has new options for, and then works out
// the results afresh, which drops their earlier readings.
func (w *Worker) correct(ctx context.Context, head *account.Head, batch []jobs.Job) error {
	for _, j := range only(batch, jobs.Correct) {
		didRead, err := w.Uploads.Correct(ctx, w.Domains[head.Kind], head.Ref, j)
		if err != nil || didRead && jobs.ShortOfTime(ctx) {
			return err // the next worker goes on from here
		}
	}
	return w.mergeWithoutDeleted(ctx, head, batch)
}

// mergeWhole works out the results afresh, from every upload that counts.
func (w *Worker) mergeWhole(ctx context.Context, head *account.Head, done []jobs.Job) error {
	all, err := w.Uploads.All(ctx, head.Ref)
	if err != nil {
		return err
	}
	all = slices.DeleteFunc(all, func(u *uploads.Record) bool { return !u.Counts() })
	return w.merge(ctx, head, done, Batch{Uploads: all, Whole: true})
}

// merge commits a batch as the result of some jobs.
func (w *Worker) merge(ctx context.Context, head *account.Head, done []jobs.Job, batch Batch) error {
	g := w.Accounts.Next(head)
	imports, err := w.Domains[head.Kind].Merge(ctx, g, batch)
	if err != nil {
		return err
	}
	if err := w.noteEdition(ctx, g.Head, done, batch); err != nil {
		return err
	}
	outcomes, added := make([]uploads.Outcome, len(imports)), 0
	for i, u := range batch.Uploads {
		outcomes[i] = u.MergedAs(imports[i])
		added += imports[i].Added
	}
	if err := w.noteChanges(head, g.Head, done, batch, outcomes); err != nil {
		return err
	}
	if err := w.commit(ctx, g, done, outcomes); err != nil {
		return err
	}
	w.Log.InfoContext(ctx, "merged", "account", head.String(), "generation", g.Head.Generation,
		"uploads", len(outcomes), "added", added, "fresh", batch.Whole)
	return nil
}

// noteChanges tells each upload that is merged for the first time what became of
// the tracks that it added to.
func (w *Worker) noteChanges(before, after *account.Head, done []jobs.Job, batch Batch, outcomes []uploads.Outcome) error {
	scorer, ok := w.Domains[before.Kind].(Scorer)
	if !ok {
		return nil
	}
	changes, err := scorer.Changes(before, after)
	for _, change := range changes {
		var causes []*uploads.Outcome
		for i, u := range batch.Uploads {
			if u.AwaitsMerge() && outcomes[i].Import.AddsTo(change) {
				causes = append(causes, &outcomes[i])
			}
		}
		change.At = w.Accounts.Now()
		change.Shared = len(causes) > 1 || slices.ContainsFunc(done, ofKind(jobs.EraseUpload, jobs.Rebuild, jobs.Upgrade))
		for _, o := range causes {
			o.Changes = append(o.Changes, change)
		}
	}
	return err
}

// giveUp rejects the upload of a merge job. That takes a commit, so that a slow
// worker cannot merge it after all.
func (w *Worker) giveUp(ctx context.Context, head *account.Head, j jobs.Job) error {
	u, err := w.Uploads.Load(ctx, head.Ref, j.Upload)
	if err != nil {
		return err
	}
	if !u.AwaitsMerge() {
		return w.finish(ctx, head.Ref, j)
	}
	w.Log.ErrorContext(ctx, "upload given up on", "account", head.String(), "upload", u.ID)
	return w.commit(ctx, w.Accounts.Next(head), []jobs.Job{j}, []uploads.Outcome{u.GivenUp()})
}
