package worker

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
)

// A Scorer is a [Domain] that can say how a commit moved its scores.
type Scorer interface {
	Changes(before, after *account.Head) ([]uploads.Change, error)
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
