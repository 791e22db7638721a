package ingest

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Ingest deals with one version of an inbox object, as an S3 event names it, and
// then with the account's queued work. Events may come late, twice or at once.
//
// A bad file is a result, not an error. After an error, call Ingest again.
func (e *Engine) Ingest(ctx context.Context, key, version string) error {
	return e.ingest(ctx, store.Object{Key: key, Version: version}, true)
}

// IngestInPlace is Ingest for a file that its writer may yet append to. It
// leaves the file in the inbox.
func (e *Engine) IngestInPlace(ctx context.Context, key, version string) error {
	return e.ingest(ctx, store.Object{Key: key, Version: version}, false)
}

func (e *Engine) ingest(ctx context.Context, object store.Object, remove bool) error {
	ref, name, ok := parseInboxKey(object.Key)
	var head *account.Head
	err := store.ErrNotFound
	if ok {
		head, err = e.Accounts.Head(ctx, ref)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		// It stays where it is: the account's id may only have been mistyped.
		if !isFolderMarker(object) {
			e.Log.WarnContext(ctx, "inbox object has no account", "key", object.Key)
		}
		return nil
	case err != nil:
		return err
	case head.IsClosed():
		return errors.Join(e.removeObjects(ctx, InboxOf(ref), nil), e.Work(ctx, ref))
	}

	if !isWakeName(name) {
		var keep bool
		object, keep, err = e.take(ctx, ref, name, object)
		if errors.Is(err, errHandOver) {
			return fmt.Errorf("%s is partly read, and a retry will go on from there: %w", object.Key, err)
		} else if err != nil {
			return err
		}
		remove = remove && !keep
	}
	if remove {
		if err := e.removeFromInbox(ctx, object); err != nil {
			return err
		}
	}
	return e.Work(ctx, ref)
}

func (e *Engine) removeFromInbox(ctx context.Context, object store.Object) error {
	if object.Version != "" {
		return e.Store.Objects.Delete(ctx, object)
	}
	if _, name, _ := parseInboxKey(object.Key); isWakeName(name) {
		return e.removeObjects(ctx, object.Key, nil)
	}
	return nil // it was gone before its version was known
}

// wake starts a worker for an account, by way of the inbox's event.
func (e *Engine) wake(ctx context.Context, ref account.Ref) error {
	return e.Store.Objects.Put(ctx, InboxOf(ref)+wakeFolder+account.NewID(), strings.NewReader(""))
}
