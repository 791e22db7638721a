package uploads

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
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

// IsFolderMarker reports whether o is what S3's console or Hadoop stores for a folder.
func IsFolderMarker(o store.Object) bool {
	return o.Size == 0 && (strings.HasSuffix(o.Key, "/") || strings.HasSuffix(o.Key, "_$folder$"))
}

// Taken is what became of an inbox object.
type Taken struct {
	Object store.Object // the version that was taken
	Stays  bool         // it must not leave the inbox
	Queued bool         // a job was queued for it
}

// Take stores and reads an object of an account's inbox, and queues its merge.
func (s *Uploads) Take(ctx context.Context, reader Reader, object store.Object) (Taken, error) {
	taken, err := s.take(ctx, reader, object)
	if !errors.Is(err, store.ErrNotFound) {
		return taken, err
	}
	// Most likely an earlier event took it. But what was not read is never deleted:
	// if it is listed a retry reads it, and if the listing is wrong too, the sweep does.
	versions, listErr := store.Versions(ctx, s.Accounts.Objects, object.Key)
	if slices.ContainsFunc(versions, func(o store.Object) bool { return !o.Removed && o.Version == object.Version }) {
		return Taken{}, fmt.Errorf("it is listed, but cannot be read yet: %w", err)
	}
	return Taken{Object: object, Stays: true}, listErr
}

func (s *Uploads) take(ctx context.Context, reader Reader, object store.Object) (Taken, error) {
	d, err := s.download(ctx, object)
	if err != nil {
		return Taken{}, err
	}
	defer d.discard()
	if IsFolderMarker(d.object) {
		return Taken{Object: d.object, Stays: true}, nil
	}

	a := &arrival{download: d}
	a.ref, a.name, _ = account.CutRef(object.Key, account.Inbox)
	for {
		// A conflict means that another worker has the same file, or that it was
		// deleted. Either way, the records say what is left to do.
		if queued, err := s.advance(ctx, reader, a); !errors.Is(err, store.ErrConflict) {
			return Taken{Object: d.object, Stays: d.oversize(), Queued: queued}, err
		}
		head, err := s.Accounts.Head(ctx, a.ref)
		if err != nil {
			return Taken{}, err
		}
		if head.IsDeleted() {
			return Taken{Object: d.object}, s.Accounts.Erase(ctx, a.ref)
		}
	}
}

// advance brings an arrival's upload from wherever it stands to a queued merge.
func (s *Uploads) advance(ctx context.Context, reader Reader, a *arrival) (queued bool, err error) {
	u, err := s.uploadFor(ctx, a)
	if err != nil || u == nil {
		return false, err
	}
	switch {
	case !u.cameFrom(a.object):
		err = s.admit(ctx, a, u)
	case u.is(reading):
		err = s.countTry(ctx, a, u)
	}
	if err == nil && u.is(reading) {
		err = s.readOn(ctx, reader, u, a.download)
	}
	if err != nil || u.is(merged) || a.oversize() {
		return false, err
	}
	// An empty or refused upload gets a job too: it is the job's worker who finds
	// that the account has been deleted, and who leaves a mark for the sweep.
	_, err = s.Queue.Add(ctx, a.ref, jobs.Job{Kind: jobs.Merge, Upload: u.ID})
	return err == nil, err
}

// uploadFor returns the upload that an arrival is, or nil if that was deleted.
func (s *Uploads) uploadFor(ctx context.Context, a *arrival) (*Record, error) {
	sender, filename, options := account.FullScope, a.name, Options{}
	if id, life, ok := parseAPIKey(a.object.Key); ok {
		u, err := s.Load(ctx, a.ref, id)
		if err != nil || !u.exists() || u.Life != life {
			return nil, err
		}
		if u.SHA256 == "" || u.SHA256 == a.sum {
			return u, nil
		}
		sender, filename, options = u.sender(), u.Filename, u.Options // one URL was used for a second file
	}
	// An oversize object is not read, so it has no sum.
	u, err := s.Load(ctx, a.ref, contentID(a.ref, cmp.Or(a.sum, sourceOf(a.object))))
	if err != nil {
		return nil, err
	}
	if u.is(deleted) {
		if again, err := s.sentSinceDeletion(ctx, u, a.object); err != nil || !again {
			return nil, err
		}
	}
	if !u.cameFrom(a.object) {
		u.tryUnderName(filename)
	}
	if !u.exists() {
		u.begin(sender, filename, options, s.Accounts.Now())
	}
	u.sentBy(sender)
	return u, nil
}

// admit stores the upload's record, and its own copy of the file if it has none.
func (s *Uploads) admit(ctx context.Context, a *arrival, u *Record) error {
	if u.is(awaited, refused) {
		u.startOver(reading)
	}
	u.addSource(a.object)
	if u.is(reading) && u.Tries.Count == 0 {
		u.Tries, a.counted = u.Tries.Next(s.Accounts.Now()), true
	}
	if u.File != "" {
		return s.save(ctx, u)
	}
	u.SHA256, u.Size = a.sum, a.object.Size
	objection, err := s.objection(ctx, a, u)
	if err == nil && objection == nil {
		objection, err = s.agreeWithTwins(ctx, u)
	}
	if err != nil {
		return err
	}
	if objection != nil {
		u.refuse(objection)
		return s.save(ctx, u)
	}
	u.File = u.newKey()
	if err := a.file.Rewind(); err != nil {
		return err
	}
	if err := s.Accounts.Objects.Put(ctx, u.File, a.file); err != nil {
		return err
	}
	return s.saveWithObject(ctx, u, u.File)
}

// objection says why an arrival cannot be stored, if it cannot.
func (s *Uploads) objection(ctx context.Context, a *arrival, u *Record) (*problem.Problem, error) {
	if a.oversize() {
		return problem.New(problem.TooLarge, "The file is larger than the limit of %d MiB for an upload. Zip it, or send it in parts.",
			unpack.MaxObject>>20), nil
	}
	ticket, _, viaAPI := parseAPIKey(a.object.Key)
	if !viaAPI || u.Prepaid || a.charged {
		return nil, nil
	}
	// The size of a presigned upload is not known until now.
	use := store.Usage{Bytes: a.object.Size}
	if ticket != u.ID {
		use.Count = 1 // the URL paid only for its first file
	}
	err := s.Accounts.Charge(ctx, a.ref, use)
	if over, ok := errors.AsType[*refusal.Error](err); ok {
		return problemOf(over), nil
	}
	a.charged = err == nil
	return nil, err
}
