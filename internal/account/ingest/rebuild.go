package ingest

import (
	"context"
	"errors"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Rebuild queues a fresh reading of every file that an account has stored, so
// that a corrected reader or a new statistic reaches old uploads. The old
// results are served until the new ones are whole.
func (e *Engine) Rebuild(ctx context.Context, ref account.Ref) (Receipt, error) {
	if _, err := e.Accounts.Get(ctx, ref); err != nil {
		return Receipt{}, err
	}
	receipt, err := e.enqueue(ctx, ref, job{Kind: rebuildJob})
	if err != nil {
		return receipt, err
	}
	return receipt, e.wake(ctx, ref)
}

// reread gives each upload new parts. It notes the job in each record, so that
// the next worker can go on where this one stops.
func (e *Engine) reread(ctx context.Context, ref account.Ref, j job) error {
	uploads, err := e.allUploads(ctx, ref)
	if err != nil {
		return err
	}
	for _, u := range uploads {
		isNewer := jobPrefix+u.rank() > j.name
		if u.File == "" || u.unread() || isNewer || u.ReadFor >= j.name {
			continue
		}
		// An upload that was given up on gets one more try, but holds nothing up.
		refused := u.Refusal != nil
		if err := e.rereadUpload(ctx, u, j); err != nil && refused {
			e.Log.ErrorContext(ctx, "upload still cannot be read", "account", ref.String(), "upload", u.ID, "error", err)
		} else if err != nil {
			return fmt.Errorf("upload %s: %w", u.ID, err)
		}
		if shortOfTime(ctx) {
			return errHandOver
		}
	}
	return nil
}

func (e *Engine) rereadUpload(ctx context.Context, u *uploadRecord, j job) error {
	d, err := e.download(ctx, store.Object{Key: u.File})
	if err != nil {
		return err
	}
	defer d.discard()
	if d.sum != u.SHA256 {
		return errors.New("the stored file is not the one that was uploaded")
	}
	if u.mergeable() {
		u.Replaced = append(u.Replaced, u.Parts...)
	}
	u.startOver()
	u.ReadFor = j.name
	if err := e.readParts(ctx, u, d, func(string) error { return nil }); err != nil {
		return err
	}
	// Only a job of its own can give up on an upload that will not merge.
	if u.mergeable() && u.Merged == nil {
		if _, err := e.enqueue(ctx, u.ref, job{Kind: mergeJob, Upload: u.ID}); err != nil {
			return err
		}
	}
	return e.saveUpload(ctx, u)
}

// EachAccount calls visit with every account that has stored anything.
func (e *Engine) EachAccount(ctx context.Context, visit func(account.Ref) error) error {
	seen := make(map[account.Ref]bool)
	for object, err := range e.Store.Objects.List(ctx, homes) {
		if err != nil {
			return err
		}
		if ref, _, ok := cutRef(object.Key[len(homes):]); ok && !seen[ref] {
			seen[ref] = true
			if err := visit(ref); err != nil {
				return err
			}
		}
	}
	return nil
}
