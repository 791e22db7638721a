package ingest

import (
	"cmp"
	"context"
	"errors"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/store"
)

// An arrival is an inbox object that is being taken in.
type arrival struct {
	*download
	ref     account.Ref
	name    string // after the account's inbox prefix
	charged bool
	counted bool // as one of the upload's tries
}

// take stores and reads an inbox object, and queues its merge. It returns the
// version that it took, which can leave the inbox unless keep is set.
func (e *Engine) take(ctx context.Context, ref account.Ref, name string, object store.Object) (_ store.Object, keep bool, _ error) {
	d, err := e.download(ctx, object)
	if errors.Is(err, store.ErrNotFound) {
		return object, false, nil // an earlier event took it
	} else if err != nil {
		return object, false, err
	}
	defer d.discard()
	if isFolderMarker(d.object) {
		return d.object, true, nil
	}

	a := &arrival{download: d, ref: ref, name: name}
	for {
		// A conflict means that another worker has the same file, or that it was
		// deleted. Either way, the records say what is left to do.
		if err := e.advance(ctx, a); !errors.Is(err, store.ErrConflict) {
			return d.object, d.oversize(), err
		}
		if head, err := e.Accounts.Head(ctx, ref); err != nil {
			return d.object, false, err
		} else if head.IsClosed() {
			return d.object, false, e.purge(ctx, ref)
		}
	}
}

// advance brings an arrival's upload from wherever it stands to a queued merge.
func (e *Engine) advance(ctx context.Context, a *arrival) error {
	u, err := e.uploadFor(ctx, a)
	if err != nil || u == nil {
		return err
	}
	switch {
	case !u.cameFrom(a.object):
		err = e.admit(ctx, a, u)
	case u.unread():
		err = e.countTry(ctx, a, u)
	}
	if err == nil && u.unread() {
		err = e.read(ctx, a, u)
	}
	// A file that holds nothing gets a job too: it is the job's worker who finds
	// that the account has closed, and who leaves a mark for the sweep.
	if err == nil && u.Merged == nil && !a.oversize() {
		_, err = e.enqueue(ctx, a.ref, job{Kind: mergeJob, Upload: u.ID})
	}
	return err
}

// uploadFor returns the upload that an arrival is, or nil if that was deleted.
func (e *Engine) uploadFor(ctx context.Context, a *arrival) (*uploadRecord, error) {
	filename, options := a.name, Options{}
	if id, life, ok := parseAPIName(a.name); ok {
		u, err := e.loadUpload(ctx, a.ref, id)
		if err != nil || !u.exists() || u.Life != life {
			return nil, err
		}
		if u.SHA256 == "" || u.SHA256 == a.sum {
			return u, nil
		}
		filename, options = u.Filename, u.Options // one URL was used for a second file
	}
	// An oversize object is not read, so it has no sum.
	u, err := e.loadUpload(ctx, a.ref, contentID(a.ref, cmp.Or(a.sum, sourceOf(a.object)), options))
	if err != nil {
		return nil, err
	}
	if u.Deleted {
		if again, err := e.sentSinceDeletion(ctx, u, a.object); err != nil || !again {
			return nil, err
		}
	}
	if !u.exists() {
		u.begin(filename, options, e.now())
	}
	return u, nil
}

// admit stores the upload's record, and its own copy of the file if it has none.
func (e *Engine) admit(ctx context.Context, a *arrival, u *uploadRecord) (err error) {
	if u.Refusal != nil {
		u.startOver()
	}
	u.addSource(a.object)
	if u.Tries.Count == 0 && !u.Read.Complete {
		u.Tries, a.counted = tries{Count: 1, Last: e.now()}, true
	}
	if u.File != "" {
		return e.saveUpload(ctx, u)
	}
	u.SHA256, u.Size = a.sum, a.object.Size
	if u.Refusal, err = e.objection(ctx, a, u); err != nil {
		return err
	} else if u.Refusal != nil {
		return e.saveUpload(ctx, u)
	}
	u.File = u.newKey()
	if err := a.rewind(); err != nil {
		return err
	}
	if err := e.Store.Objects.Put(ctx, u.File, a.file); err != nil {
		return err
	}
	return e.saveWithObject(ctx, u, u.File)
}

// objection says why an arrival cannot be stored, if it cannot.
func (e *Engine) objection(ctx context.Context, a *arrival, u *uploadRecord) (*problem.Problem, error) {
	if a.oversize() {
		return problem.New(problem.TooLarge, "The file is larger than the limit of %d MiB for an upload. Zip it, or send it in parts.",
			unpack.MaxObject>>20), nil
	}
	ticket, _, viaAPI := parseAPIName(a.name)
	if !viaAPI || u.Prepaid || a.charged {
		return nil, nil
	}
	// The size of a presigned upload is not known until now.
	use := store.Usage{Bytes: a.object.Size}
	if ticket != u.ID {
		use.Count = 1 // the URL paid only for its first file
	}
	err := e.Accounts.Charge(ctx, a.ref, use)
	if over, ok := errors.AsType[*refusal.Error](err); ok {
		return problem.New(problem.Code(over.Code), "%s", over.Message), nil
	}
	a.charged = err == nil
	return nil, err
}
