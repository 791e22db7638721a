package ingest

import (
	"context"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
)

// merge does a batch of jobs in one commit.
func (e *Engine) merge(ctx context.Context, head *account.Head, jobs []job) error {
	g := e.newGeneration(head)
	g.Fresh = slices.ContainsFunc(jobs, func(j job) bool { return j.Kind != mergeJob })

	var uploads []*uploadRecord
	var err error
	if g.Fresh {
		uploads, err = e.gatherAll(ctx, head.Ref, jobs)
	} else {
		uploads, jobs, err = e.gatherNew(ctx, head.Ref, jobs)
	}
	if err != nil {
		return err
	}
	if len(uploads) == 0 && !g.Fresh {
		return e.dequeue(ctx, head.Ref, jobs...) // repeats, and files that hold nothing
	}

	staged := make([]Staged, len(uploads))
	for i, u := range uploads {
		staged[i] = Staged{ID: u.ID, Filename: u.Filename, Parts: u.Parts}
	}
	imports, err := e.Domains[head.Kind].Merge(ctx, g, staged)
	if err != nil {
		return err
	}
	outcomes, added := make([]outcome, len(uploads)), 0
	for i, u := range uploads {
		result := &imports[i]
		result.Problems = result.Problems[:min(len(result.Problems), MaxProblems-len(u.Read.Problems))] // to fit the record
		outcomes[i] = outcome{Upload: u.ID, Life: u.Life, ReadFor: u.ReadFor, Import: result}
		added += result.Added
	}
	if err := e.commitJobs(ctx, g, jobs, outcomes); err != nil {
		return err
	}
	e.Log.InfoContext(ctx, "merged", "account", head.String(), "generation", g.Head.Generation,
		"uploads", len(uploads), "added", added, "fresh", g.Fresh)
	return nil
}

// giveUp rejects the upload of a merge job. That takes a commit, so that a slow
// worker cannot merge it after all.
func (e *Engine) giveUp(ctx context.Context, head *account.Head, j job) error {
	uploads, jobs, err := e.gatherNew(ctx, head.Ref, []job{j})
	if err != nil {
		return err
	} else if len(uploads) == 0 {
		return e.dequeue(ctx, head.Ref, j)
	}
	e.Log.ErrorContext(ctx, "upload given up on", "account", head.String(), "upload", j.Upload)
	return e.commitJobs(ctx, e.newGeneration(head), jobs, []outcome{{Upload: j.Upload, Life: uploads[0].Life}})
}

// gatherNew returns the uploads that jobs ask to merge, and the jobs that it
// got to before the batch was full.
func (e *Engine) gatherNew(ctx context.Context, ref account.Ref, jobs []job) ([]*uploadRecord, []job, error) {
	records, err := parallel.Map(ctx, parallelCalls, jobs, func(ctx context.Context, j job) (*uploadRecord, error) {
		return e.loadUpload(ctx, ref, j.Upload)
	})
	if err != nil {
		return nil, nil, err
	}
	var uploads []*uploadRecord
	items := 0
	for i, u := range records {
		if !u.mergeable() || u.Merged != nil || slices.ContainsFunc(uploads, func(v *uploadRecord) bool { return v.ID == u.ID }) {
			continue
		}
		if items += u.Read.Items; items > itemsPerMerge && len(uploads) > 0 {
			return uploads, jobs[:i], nil
		}
		uploads = append(uploads, u)
	}
	return uploads, jobs, nil
}

// gatherAll carries out the jobs that change uploads, and returns every upload
// that the account then has.
func (e *Engine) gatherAll(ctx context.Context, ref account.Ref, jobs []job) ([]*uploadRecord, error) {
	for _, j := range jobs {
		var err error
		switch j.Kind {
		case eraseJob:
			err = e.bury(ctx, ref, j)
		case rebuildJob:
			err = e.reread(ctx, ref, j)
		}
		if err != nil {
			return nil, err
		}
	}
	uploads, err := e.allUploads(ctx, ref)
	return slices.DeleteFunc(uploads, func(u *uploadRecord) bool { return !u.mergeable() }), err
}
