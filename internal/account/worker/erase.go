package worker

import (
	"context"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
)

// Three words name all removing. An owner deletes an upload or an account, which
// hides it at once. A job then erases it. The sweep tidies what nothing names.

// eraseAccount makes all of an account's other jobs moot.
func (w *Worker) eraseAccount(ctx context.Context, ref account.Ref, queued []jobs.Job) error {
	// The request may have failed once it had queued the job.
	if err := w.Accounts.MarkDeleted(ctx, ref); err != nil {
		return err
	}
	if err := w.Accounts.Erase(ctx, ref); err != nil {
		return err
	}
	if err := w.Accounts.Records.Scrub(ctx); err != nil {
		return err
	}
	w.Log.InfoContext(ctx, "account erased", "account", ref.String())
	return w.Queue.Finish(ctx, ref, queued...)
}

// mergeWithoutDeleted is the first half of erasing uploads: results that lack them.
func (w *Worker) mergeWithoutDeleted(ctx context.Context, head *account.Head, batch []jobs.Job) error {
	for _, j := range only(batch, jobs.EraseUpload) {
		if err := w.Uploads.MarkDeleted(ctx, head.Ref, j.Upload, j.Life); err != nil {
			return err
		}
	}
	return w.mergeWhole(ctx, head, batch)
}

// eraseUploads is the second half, once head is committed: their files, and the
// exports and earlier results that hold them.
func (w *Worker) eraseUploads(ctx context.Context, head *account.Head, erasures []jobs.Job) error {
	if len(erasures) == 0 {
		return nil
	}
	for _, j := range erasures {
		if err := w.Uploads.Erase(ctx, head.Ref, j.Upload, j.Life); err != nil {
			return err
		}
	}
	if err := w.Exports.Erase(ctx, head.Ref); err != nil {
		return err
	}
	return w.tidyGenerations(ctx, head)
}
