package ingest

import (
	"context"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

// neededBy returns the generation objects that head names.
func (e *Engine) neededBy(ctx context.Context, head *account.Head) (map[string]bool, error) {
	keys, err := e.Domains[head.Kind].Objects(ctx, head)
	if err != nil {
		return nil, err
	}
	last, err := lastSettlement(head)
	if err != nil {
		return nil, err
	}
	needed := map[string]bool{last.Object: true}
	for _, key := range keys {
		needed[key] = true
	}
	return needed, nil
}

// prune removes what earlier generations wrote and head does not name. No later
// commit can name it either, and a reader who misses it starts again.
func (e *Engine) prune(ctx context.Context, head *account.Head) error {
	needed, err := e.neededBy(ctx, head)
	if err != nil {
		return err
	}
	return e.removeObjects(ctx, generationsOf(head.Ref), func(o store.Object) bool {
		generation, ok := generationOf(head.Ref, o.Key)
		return ok && generation <= head.Generation && !needed[o.Key]
	})
}

// tidy removes the objects that nothing names: old generations, expired exports,
// and what a crashed worker left. It returns when to look again, or zero.
func (e *Engine) tidy(ctx context.Context, ref account.Ref) (again time.Time, err error) {
	// A worker names an object within its lifetime or never. So one that is older
	// than this, and is not named by the records read after now, is garbage.
	now := e.now()
	abandoned, soon := now.Add(-abandonedAfter), now.Add(abandonedAfter)

	head, err := e.Accounts.Head(ctx, ref)
	if err != nil {
		return again, err
	}
	if head.IsClosed() {
		if head.Closed.After(abandoned) {
			again = soon
		}
		return again, e.purge(ctx, ref)
	}
	needed, err := e.neededBy(ctx, head)
	if e.overtaken(ctx, head, err) {
		return soon, nil
	} else if err != nil {
		return again, err
	}
	uploads, err := e.allUploads(ctx, ref)
	if err != nil {
		return again, err
	}
	for _, u := range uploads {
		for _, key := range u.objects() {
			needed[key] = true
		}
	}
	if again, err = e.keepExport(ctx, ref, needed); err != nil {
		return again, err
	}
	// Until a queued erasure is done, results name parts that records do not.
	if busy, err := e.anyJob(ctx, ref, func(job) bool { return true }); err != nil || busy {
		return soon, err
	}
	err = e.removeObjects(ctx, homeOf(ref), func(o store.Object) bool {
		if needed[o.Key] {
			return false
		}
		if generation, ok := generationOf(ref, o.Key); o.Modified.Before(abandoned) || ok && generation <= head.Generation {
			return true
		}
		again = soon
		return false
	})
	return again, err
}
