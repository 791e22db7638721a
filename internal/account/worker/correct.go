package worker

import (
	"context"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
)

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

func (w *Worker) settleCorrections(ctx context.Context, ref account.Ref, corrections []jobs.Job) error {
	for _, j := range corrections {
		if err := w.Uploads.SettleCorrection(ctx, ref, j); err != nil {
			return err
		}
	}
	return nil
}
