package uploads

import (
	"context"
	"errors"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A step of reading again ends at either, so that new uploads get their turn.
const (
	filesPerStep = 200
	bytesPerStep = 64 << 20
)

// Reread gives new parts to the next few uploads that a rebuild or an upgrade
// calls for, and reports whether that was all of them. Each record notes its
// reading, so the next worker goes on where this one stops.
func (s *Uploads) Reread(ctx context.Context, reader Reader, ref account.Ref, j jobs.Job) (done bool, err error) {
	all, err := s.All(ctx, ref)
	if err != nil {
		return false, err
	}
	var files, size int64
	for _, u := range all {
		if !s.isDue(u, j) {
			continue
		}
		if files > 0 && (files >= filesPerStep || size >= bytesPerStep || jobs.ShortOfTime(ctx)) {
			return false, nil
		}
		// An upload that was given up on gets one more try, but holds nothing up.
		wasRefused := u.is(refused)
		err := s.reread(ctx, reader, u, j)
		switch {
		case err == nil:
			files, size = files+1, size+u.Size
		case wasRefused:
			s.Log.ErrorContext(ctx, "upload still cannot be read", "account", ref.String(), "upload", u.ID, "error", err)
		default:
			return false, fmt.Errorf("upload %s: %w", u.ID, err)
		}
	}
	if files > 0 && jobs.ShortOfTime(ctx) {
		return false, nil // the merge that follows needs a worker with time for it
	}
	return true, nil
}

func (s *Uploads) isDue(u *Record, j jobs.Job) bool {
	if j.Kind == jobs.Upgrade {
		return u.is(read, merged, empty) && u.ReadBy < s.Accounts.Editions[u.ref.Kind].Reader
	}
	return u.is(read, merged, empty, refused) && u.File != "" && j.Follows(u.Created) && u.ReadFor < j.Name
}

func (s *Uploads) reread(ctx context.Context, reader Reader, u *Record, j jobs.Job) error {
	d, err := s.download(ctx, store.Object{Key: u.File})
	if err != nil {
		return err
	}
	defer d.discard()
	if d.sum != u.SHA256 {
		return errors.New("the stored file is not the one that was uploaded")
	}
	u.startOverFor(j)
	if err := s.readParts(ctx, reader, u, d, func(string) error { return nil }); err != nil {
		return err
	}
	// Only a job of its own can give up on an upload that will not merge. That
	// job is also what announces a correction's outcome.
	if u.is(read) || j.Kind == jobs.Correct {
		if _, err := s.Queue.Add(ctx, u.ref, jobs.Job{Kind: jobs.Merge, Upload: u.ID}); err != nil {
			return err
		}
	}
	return s.save(ctx, u)
}
