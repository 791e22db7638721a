package worker

import (
	"context"
	"iter"
	"strings"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
)

// Rebuild queues a fresh reading of every file that an account has stored. The
// old results are served until the new ones are whole.
func (w *Worker) Rebuild(ctx context.Context, ref account.Ref) (jobs.Receipt, error) {
	if _, err := w.Accounts.Get(ctx, ref); err != nil {
		return jobs.Receipt{}, err
	}
	receipt, err := w.Queue.Add(ctx, ref, jobs.Job{Kind: jobs.Rebuild})
	if err != nil {
		return receipt, err
	}
	return receipt, w.Queue.Wake(ctx, ref)
}

// rebuild takes one step of a rebuild or an upgrade. It reads some files again
// and, once none is left, works out the results afresh.
func (w *Worker) rebuild(ctx context.Context, head *account.Head, j jobs.Job) error {
	if j.Kind == jobs.Upgrade && !w.Accounts.Behind(head) {
		return w.Queue.Finish(ctx, head.Ref, j)
	}
	allRead, err := w.Uploads.Reread(ctx, w.Domains[head.Kind], head.Ref, j)
	if err != nil || !allRead {
		return err
	}
	return w.mergeWhole(ctx, head, []jobs.Job{j})
}

// AccountsAfter yields the accounts that have stored anything, in order, from
// the one after a given one. The zero Ref comes before all.
func (w *Worker) AccountsAfter(ctx context.Context, after account.Ref) iter.Seq2[account.Ref, error] {
	return func(yield func(account.Ref, error) bool) {
		// A listing cannot start in the middle, so there is one for each first letter.
		for _, kind := range []account.Kind{account.Club, account.Player} {
			for _, letter := range account.IDLetters {
				start := account.Ref{Kind: kind, ID: string(letter)}.String()
				if start < after.String() && !strings.HasPrefix(after.String(), start) {
					continue
				}
				for object, err := range w.Accounts.Objects.List(ctx, account.Homes+start) {
					if err != nil {
						yield(account.Ref{}, err)
						return
					}
					ref, _, ok := account.CutRef(object.Key, account.Homes)
					if !ok || ref.String() <= after.String() {
						continue
					}
					if !yield(ref, nil) {
						return
					}
					after = ref
				}
			}
		}
	}
}
