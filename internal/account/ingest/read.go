package ingest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/pokeriq/pokeriq/internal/store"
)

// countTry notes another attempt to read an upload, or gives up on it.
func (e *Engine) countTry(ctx context.Context, a *arrival, u *uploadRecord) error {
	const twinsWithin = 30 * time.Second // repeats of one event, which tell nothing of the file
	switch {
	case a.counted:
		return nil
	case e.resting(u.Tries):
		return fmt.Errorf("%d attempts to read upload %s have failed, and the next must wait", u.Tries.Count, u.ID)
	case e.now().Sub(u.Tries.Last) < twinsWithin:
		return nil
	case u.Tries.spent():
		e.Log.ErrorContext(ctx, "upload given up on", "account", u.ref.String(), "upload", u.ID)
		u.Refusal = givenUp()
	default:
		u.Tries = tries{Count: u.Tries.Count + 1, Last: e.now()}
	}
	err := e.saveUpload(ctx, u)
	a.counted = err == nil
	return err
}

// read parses the file from where the record says, and stores each part with
// the progress so far, so that running out of time loses none of it.
func (e *Engine) read(ctx context.Context, a *arrival, u *uploadRecord) error {
	return e.readParts(ctx, u, a.download, func(key string) error {
		if err := e.saveWithObject(ctx, u, key); err != nil || u.Read.Complete || !shortOfTime(ctx) {
			return err
		}
		return errHandOver
	})
}

// readParts adds each part to u, and then calls stored with its key, which is
// empty if there was only progress to note.
func (e *Engine) readParts(ctx context.Context, u *uploadRecord, d *download, stored func(key string) error) (err error) {
	defer recoverTo(&err)
	if err := d.rewind(); err != nil {
		return err
	}
	file := File{Name: u.Filename, Content: d.file, Options: u.Options, From: u.Read}
	return e.Domains[u.ref.Kind].Read(ctx, file, func(part []byte, progress Progress) error {
		key := ""
		if len(part) > 0 {
			key = u.newKey() + "-part" + strconv.Itoa(len(u.Parts))
			if err := e.Store.Objects.Put(ctx, key, bytes.NewReader(part)); err != nil {
				return err
			}
			u.Parts = append(u.Parts, key)
		}
		if u.Read, u.Tries = progress, (tries{}); progress.Complete {
			e.Log.InfoContext(ctx, "upload read", "account", u.ref.String(), "upload", u.ID,
				"bytes", u.Size, "items", progress.Items, "skipped", progress.Skipped)
		}
		return stored(key)
	})
}

// saveWithObject stores a record that names a new object. If another record has
// taken its place, the object goes at once, as it may be of a deleted upload.
func (e *Engine) saveWithObject(ctx context.Context, u *uploadRecord, key string) error {
	if err := e.saveUpload(ctx, u); !errors.Is(err, store.ErrConflict) || key == "" {
		return err
	}
	// This is the only copy once the inbox's is gone, so it is worth a look first.
	other, err := e.loadUpload(ctx, u.ref, u.ID)
	if err == nil && !slices.Contains(other.objects(), key) {
		err = e.removeNewest(ctx, key)
	}
	if err != nil {
		return err
	}
	return store.ErrConflict
}
