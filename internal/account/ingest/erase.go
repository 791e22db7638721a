package ingest

import (
	"context"
	"errors"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

// DeleteUpload hides an upload at once, and queues the removal of its files and
// of what no other upload holds.
func (e *Engine) DeleteUpload(ctx context.Context, ref account.Ref, id string) (Receipt, error) {
	u, err := e.existingUpload(ctx, ref, id)
	if err != nil {
		return Receipt{}, err
	}
	j := job{Kind: eraseJob, Upload: id, Life: u.Life}
	receipt, err := e.enqueue(ctx, ref, j)
	if err != nil {
		return receipt, err
	}
	return receipt, errors.Join(e.bury(ctx, ref, j), e.wake(ctx, ref))
}

// bury replaces the record of the upload that an erase job names with a tombstone.
func (e *Engine) bury(ctx context.Context, ref account.Ref, j job) error {
	_, err := e.updateUpload(ctx, ref, j.Upload, func(u *uploadRecord) (bool, error) {
		if !u.exists() || u.Life != j.Life {
			return false, nil
		}
		unseen, err := e.withdraw(ctx, u)
		*u = uploadRecord{ID: u.ID, Life: u.Life, Deleted: true, Sources: unseen, ref: ref, version: u.version}
		return true, err
	})
	return err
}

// withdraw removes u's sources from the inbox. It returns the other objects
// there that may be copies of u, whose events are still to come.
func (e *Engine) withdraw(ctx context.Context, u *uploadRecord) (unseen []string, err error) {
	const mostUnseen = 5000 // what a record has room for
	err = e.removeObjects(ctx, InboxOf(u.ref), func(o store.Object) bool {
		if u.cameFrom(o) {
			return true
		}
		if o.Size == u.Size && len(unseen) < mostUnseen {
			unseen = append(unseen, sourceOf(o))
		}
		return false
	})
	return unseen, err
}

// sentSinceDeletion reports whether an object with a deleted upload's bytes is a
// new upload. Its time cannot tell, as a copied file may keep an old one.
func (e *Engine) sentSinceDeletion(ctx context.Context, tombstone *uploadRecord, o store.Object) (bool, error) {
	if tombstone.cameFrom(o) {
		return false, nil
	}
	body, _, err := e.Store.Objects.Open(ctx, o.Key, o.Version)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil // it was withdrawn while this worker had it
	} else if err != nil {
		return false, err
	}
	return true, body.Close()
}

// shred removes every trace of the uploads that jobs erased, once head is
// committed without them.
func (e *Engine) shred(ctx context.Context, head *account.Head, jobs []job) error {
	erased := false
	for _, j := range jobs {
		if j.Kind != eraseJob {
			continue
		}
		erased = true
		for _, prefix := range []string{lifeFolder(head.Ref, j.Upload, j.Life), apiKey(head.Ref, j.Upload, j.Life)} {
			if err := e.removeObjects(ctx, prefix, nil); err != nil {
				return err
			}
		}
	}
	if !erased {
		return nil
	}
	if err := e.dropExport(ctx, head.Ref); err != nil {
		return err
	}
	return e.prune(ctx, head)
}

// DeleteAccount closes an account at once, and queues the removal of all it holds.
func (e *Engine) DeleteAccount(ctx context.Context, ref account.Ref) (Receipt, error) {
	receipt, err := e.enqueue(ctx, ref, job{Kind: closeJob})
	if err != nil {
		return receipt, err
	}
	return receipt, errors.Join(e.Accounts.Close(ctx, ref), e.wake(ctx, ref))
}

// close purges an account, which makes all of its jobs moot.
func (e *Engine) close(ctx context.Context, ref account.Ref, jobs []job) error {
	if err := e.Accounts.Close(ctx, ref); err != nil {
		return err
	}
	if err := e.purge(ctx, ref); err != nil {
		return err
	}
	e.Log.InfoContext(ctx, "account erased", "account", ref.String())
	return e.dequeue(ctx, ref, jobs...)
}

func (e *Engine) purge(ctx context.Context, ref account.Ref) error {
	for _, prefix := range []string{InboxOf(ref), homeOf(ref)} {
		if err := e.removeObjects(ctx, prefix, nil); err != nil {
			return err
		}
	}
	return e.Accounts.Purge(ctx, ref)
}
