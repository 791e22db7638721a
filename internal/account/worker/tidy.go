package worker

import (
	"context"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/store"
)

// neededBy returns the generation objects that head names, given its domain's.
func neededBy(head *account.Head, ofDomain []string) (map[string]bool, error) {
	last, err := lastSettlement(head)
	needed := map[string]bool{last.Object: true}
	for _, key := range ofDomain {
		needed[key] = true
	}
	return needed, err
}

// neededWithUploads is neededBy, with the objects that the account's uploads name.
func (w *Worker) neededWithUploads(ctx context.Context, head *account.Head, ofDomain []string) (map[string]bool, error) {
	needed, err := neededBy(head, ofDomain)
	if err != nil {
		return nil, err
	}
	all, err := w.Uploads.All(ctx, head.Ref)
	for _, u := range all {
		for _, key := range u.Objects() {
			needed[key] = true
		}
	}
	return needed, err
}

// wasWrittenUpTo reports whether head's commit or an earlier one wrote an object.
func wasWrittenUpTo(head *account.Head, o store.Object) bool {
	generation, ok := head.GenerationOf(o.Key)
	return ok && generation <= head.Generation
}

// TidyIsDue picks the commits after which to call [TidyGenerations]. That bounds
// the garbage of an account that is never idle for long enough to be swept.
func TidyIsDue(head *account.Head) bool { return head.Generation%commitsPerTidy == 0 }

const commitsPerTidy = 64

// TidyGenerations removes what earlier generations wrote and head does not name.
// No later commit can name it either, and a reader who misses it starts again.
func TidyGenerations(ctx context.Context, objects store.Objects, head *account.Head, ofDomain []string) error {
	needed, err := neededBy(head, ofDomain)
	if err != nil {
		return err
	}
	return store.DeleteUnder(ctx, objects, head.Generations(), func(o store.Object) bool {
		return wasWrittenUpTo(head, o) && !needed[o.Key]
	})
}

func (w *Worker) tidyGenerations(ctx context.Context, head *account.Head) error {
	keys, err := w.Domains[head.Kind].Objects(ctx, head)
	if err != nil {
		return err
	}
	return TidyGenerations(ctx, w.Accounts.Objects, head, keys)
}

// tidyAccount removes the objects that nothing names: old generations, expired exports,
// and what a crashed worker left. It returns when to look again, or zero.
func (w *Worker) tidyAccount(ctx context.Context, ref account.Ref) (again time.Time, err error) {
	// A worker names an object within its lifetime or never. So one that is older
	// than this, and is not named by the records read after now, is garbage.
	now := w.Accounts.Now()
	abandoned, soon := now.Add(-jobs.AbandonedAfter), now.Add(jobs.AbandonedAfter)

	head, err := w.Accounts.Head(ctx, ref)
	if err != nil {
		return again, err
	}
	if head.IsDeleted() {
		if head.Deleted.After(abandoned) {
			again = soon
		}
		return again, w.Accounts.Erase(ctx, ref)
	}
	keys, err := w.Domains[ref.Kind].Objects(ctx, head)
	if w.Accounts.Overtaken(ctx, head, err) {
		return soon, nil
	} else if err != nil {
		return again, err
	}
	needed, err := w.neededWithUploads(ctx, head, keys)
	if err != nil {
		return again, err
	}
	again, err = w.Exports.Keep(ctx, ref, needed)
	if err != nil {
		return again, err
	}
	// Until a queued erasure is done, results name parts that records do not.
	if busy, err := w.Queue.Any(ctx, ref, func(jobs.Job) bool { return true }); err != nil || busy {
		return soon, err
	}
	unlisted := make(map[string]bool)
	for _, key := range keys {
		unlisted[key] = true
	}
	err = store.DeleteUnder(ctx, w.Accounts.Objects, ref.Home(), func(o store.Object) bool {
		delete(unlisted, o.Key)
		if needed[o.Key] {
			return false
		}
		if o.Modified.Before(abandoned) || wasWrittenUpTo(head, o) {
			return true
		}
		again = soon
		return false
	})
	if len(unlisted) > 0 { // so the listing was stale, and may have missed garbage too
		again = soon
	}
	return again, err
}
