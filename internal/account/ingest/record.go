package ingest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/store"
)

const uploadPrefix = "upload/"

// An uploadRecord is all that is known of one upload.
type uploadRecord struct {
	Format int    `json:"format"`
	ID     string `json:"id"`

	// Life tells this upload from an earlier one of the same bytes that was deleted.
	Life string `json:"life"`

	Filename string    `json:"filename,omitempty"`
	Options  Options   `json:"options,omitzero"`
	Created  time.Time `json:"created"`
	Deadline time.Time `json:"deadline,omitzero"` // for the bytes to reach the inbox
	SHA256   string    `json:"sha256,omitempty"`
	Size     int64     `json:"size,omitempty"`
	Prepaid  bool      `json:"prepaid,omitempty"` // its bytes were charged when it was submitted

	// Sources are the latest inbox objects that this upload came from. Those of a
	// tombstone are the ones that may hold its bytes, and must not revive it.
	Sources []string `json:"sources,omitempty"`
	Deleted bool     `json:"deleted,omitempty"`

	// Refusal rejects the upload for a cause that is not in its content, so
	// sending it again starts it over.
	Refusal *problem.Problem `json:"refusal,omitempty"`

	File    string   `json:"file,omitempty"` // the key of the stored copy
	Parts   []string `json:"parts,omitempty"`
	Read    Progress `json:"read,omitzero"`
	ReadFor string   `json:"read_for,omitempty"` // the rebuild that last read the file
	Tries   tries    `json:"tries,omitzero"`     // at reading, since it last got further

	// Replaced are the parts of earlier readings, which results may still name.
	Replaced []string `json:"replaced,omitempty"`

	// Merged is the outcome of the latest merge, which made generation MergedIn.
	Merged   *Import `json:"merged,omitempty"`
	MergedIn int64   `json:"merged_in,omitempty"`

	ref     account.Ref
	version string
}

// sourceOf stands for one version of an inbox object, and hides its file name.
func sourceOf(o store.Object) string { return account.DeriveID(o.Key, o.Version) }

func (u *uploadRecord) cameFrom(o store.Object) bool { return slices.Contains(u.Sources, sourceOf(o)) }

func (u *uploadRecord) addSource(o store.Object) {
	const kept = 16
	u.Sources = append(u.Sources[max(0, len(u.Sources)-kept+1):], sourceOf(o))
}

// exists is false of a record that is not stored yet, or is a tombstone.
func (u *uploadRecord) exists() bool { return u.Life != "" && !u.Deleted }

// begin makes u a new upload.
func (u *uploadRecord) begin(filename string, options Options, now time.Time) {
	*u = uploadRecord{
		ID: u.ID, Life: account.NewID(), Filename: cleanFilename(filename), Options: options, Created: now,
		ref: u.ref, version: u.version,
	}
}

// startOver forgets what was made of the file.
func (u *uploadRecord) startOver() {
	u.Refusal, u.Parts, u.Read, u.Tries = nil, nil, Progress{}, tries{}
}

func (u *uploadRecord) unread() bool { return u.Refusal == nil && !u.Read.Complete }

// mergeable reports whether u has been read, and holds something.
func (u *uploadRecord) mergeable() bool {
	return u.Refusal == nil && u.Read.Complete && u.Read.Items > 0
}

// objects returns the keys that u names.
func (u *uploadRecord) objects() []string {
	return slices.Concat([]string{u.File}, u.Parts, u.Replaced)
}

// rank orders uploads by age.
func (u *uploadRecord) rank() string { return sortableTime(u.Created) + u.ID }

func (u *uploadRecord) newKey() string { return lifeFolder(u.ref, u.ID, u.Life) + account.NewID() }

// loadUpload returns an upload's record, which is blank if there is none.
func (e *Engine) loadUpload(ctx context.Context, ref account.Ref, id string) (*uploadRecord, error) {
	record, err := e.Store.Records.Get(ctx, ref.Key(uploadPrefix+id))
	if errors.Is(err, store.ErrNotFound) {
		return &uploadRecord{ID: id, ref: ref}, nil
	} else if err != nil {
		return nil, err
	}
	return decodeUpload(ref, record)
}

func decodeUpload(ref account.Ref, record store.Record) (*uploadRecord, error) {
	u := &uploadRecord{ref: ref, version: record.Version}
	data, err := wire.Unpack(record.Value)
	if err == nil {
		err = json.Unmarshal(data, u)
	}
	if err == nil {
		err = account.CheckFormat(u.Format)
	}
	if err != nil {
		return nil, fmt.Errorf("%s of %s: %w", record.Name, ref, err)
	}
	return u, nil
}

// saveUpload stores u, or gives store.ErrConflict if it changed since it was read.
func (e *Engine) saveUpload(ctx context.Context, u *uploadRecord) error {
	u.Format = account.Format
	data, err := json.Marshal(u)
	if err != nil {
		return err
	}
	record := store.Record{Key: u.ref.Key(uploadPrefix + u.ID), Value: wire.Pack(nil, data), Version: u.version}
	if u.Deleted {
		record.Expires = e.now().Add(tombstoneTerm)
	} else {
		record.Rank = u.rank()
	}
	version, err := e.Store.Records.Put(ctx, record)
	if err == nil {
		u.version = version
	}
	return err
}

// tombstoneTerm outlasts Lambda's six hours of retrying an event.
const tombstoneTerm = 24 * time.Hour

func sortableTime(t time.Time) string { return fmt.Sprintf("%019d", t.UnixNano()) }

// updateUpload applies change to a fresh copy of a record until that is stored.
// change reports whether there is anything to store.
func (e *Engine) updateUpload(ctx context.Context, ref account.Ref, id string, change func(*uploadRecord) (bool, error)) (*uploadRecord, error) {
	for {
		u, err := e.loadUpload(ctx, ref, id)
		if err != nil {
			return nil, err
		}
		if changed, err := change(u); err != nil || !changed {
			return u, err
		}
		if err := e.saveUpload(ctx, u); !errors.Is(err, store.ErrConflict) {
			return u, err
		}
	}
}

// allUploads returns the uploads that exist, oldest first.
func (e *Engine) allUploads(ctx context.Context, ref account.Ref) ([]*uploadRecord, error) {
	return e.uploadsUnder(ctx, ref, "")
}

// uploadsUnder is allUploads for the ids that begin with idPrefix.
func (e *Engine) uploadsUnder(ctx context.Context, ref account.Ref, idPrefix string) ([]*uploadRecord, error) {
	var uploads []*uploadRecord
	for record, err := range store.All(ctx, e.Store.Records, store.Query{Partition: ref.String(), Prefix: uploadPrefix + idPrefix, Limit: pageSize}) {
		if err != nil {
			return nil, err
		}
		u, err := decodeUpload(ref, record)
		if err != nil {
			return nil, err
		}
		if u.exists() {
			uploads = append(uploads, u)
		}
	}
	slices.SortFunc(uploads, func(a, b *uploadRecord) int {
		return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.ID, b.ID))
	})
	return uploads, nil
}
