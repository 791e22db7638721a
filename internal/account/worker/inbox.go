package worker

import (
	"context"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Ingest deals with one version of an inbox object, as an S3 event names it, and
// then with the account's queued work. Events may come late, twice or at once.
//
// A bad file is a result, not an error. After an error, call Ingest again.
func (w *Worker) Ingest(ctx context.Context, key, version string) error {
	return w.ingest(ctx, store.Object{Key: key, Version: version}, false)
}

// IngestInPlace is Ingest for a file that its writer may yet append to. It
// leaves the file in the inbox.
func (w *Worker) IngestInPlace(ctx context.Context, key, version string) error {
	return w.ingest(ctx, store.Object{Key: key, Version: version}, true)
}

func (w *Worker) ingest(ctx context.Context, object store.Object, inPlace bool) error {
	head, err := w.ownerOf(ctx, object.Key)
	switch {
	case errors.Is(err, store.ErrNotFound):
		// It stays where it is: the account's id may only have been mistyped.
		if !uploads.IsFolderMarker(object) {
			w.Log.WarnContext(ctx, "inbox object has no account", "key", object.Key)
		}
		return nil
	case err != nil:
		return err
	case head.IsDeleted():
		return errors.Join(store.DeleteUnder(ctx, w.Accounts.Objects, head.Inbox(), nil), w.Work(ctx, head.Ref))
	}

	taken := uploads.Taken{Object: object}
	if !jobs.IsWakeUp(object.Key) {
		taken, err = w.Uploads.Take(ctx, w.Domains[head.Kind], object)
		if err != nil {
			return err
		}
	}
	if !taken.Stays && !inPlace {
		if err := w.leaveInbox(ctx, taken.Object); err != nil {
			return err
		}
	}
	if taken.Queued {
		return w.doDueJobs(ctx, head.Ref)
	}
	return w.Work(ctx, head.Ref)
}

func (w *Worker) ownerOf(ctx context.Context, key string) (*account.Head, error) {
	ref, _, ok := account.CutRef(key, account.Inbox)
	if !ok {
		return nil, store.ErrNotFound
	}
	return w.Accounts.Head(ctx, ref)
}

func (w *Worker) leaveInbox(ctx context.Context, object store.Object) error {
	if object.Version == "" { // a wake-up, which is never opened
		return store.DeleteUnder(ctx, w.Accounts.Objects, object.Key, nil)
	}
	return w.Accounts.Objects.Delete(ctx, object)
}

// clearRemoved finishes an operator's deletion, which in a bucket only leaves a
// mark over the versions. One that can still be taken in is an upload, and stays.
func (w *Worker) clearRemoved(ctx context.Context, mark store.Object) error {
	_, err := w.ownerOf(ctx, mark.Key)
	stray := errors.Is(err, store.ErrNotFound)
	if err != nil && !stray {
		return err
	}
	versions, err := store.Versions(ctx, w.Accounts.Objects, mark.Key)
	if err != nil {
		return err
	}
	unwanted := slices.DeleteFunc(versions, func(o store.Object) bool {
		isUpload := !stray && !uploads.IsFolderMarker(o) && o.Size <= unpack.MaxObject
		return isUpload || o.Removed || o.Modified.After(mark.Modified)
	})
	if err := w.Accounts.Objects.Delete(ctx, unwanted...); err != nil {
		return err
	}
	return w.Accounts.Objects.Delete(ctx, mark)
}
