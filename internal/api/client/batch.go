package client

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// How long one attempt may take, on a slow line that several share.
const (
	callPatience = 10 * time.Minute
	formPatience = time.Hour
)

// A Batch sends many files to one account. Sending the same files again finishes
// a batch that was cut short, and adds nothing twice.
type Batch struct {
	Client   *Client
	Options  uploads.Options
	Parallel int
	Retry    Retry

	stored    map[reading]uploads.Upload // what the server had at the start
	finished  map[string]bool            // the ids of those uploads that were not pending
	firstWith sync.Map                   // the name of a file of this batch, by SHA-256
}

// A reading is some bytes, by their SHA-256, and the options to read them with.
type reading struct {
	sum     string
	options uploads.Options
}

// A File is one of a batch, and what has become of it.
type File struct {
	Path string
	Name string // for the server to show
	Size int64  // when it was found

	Problem *problem.Problem // why it cannot be sent
	CopyOf  string           // another file of the batch that has the same bytes
	Upload  uploads.Upload   // zero until the server has it
	Known   bool             // the server had finished with it before this batch
}

// NeedsSending reports whether the server lacks a file that could be sent. It
// may have turned the file away for a cause that is not in its content.
func (f *File) NeedsSending() bool {
	return f.Problem == nil && f.CopyOf == "" && !isKept(f.Upload)
}

func isKept(u uploads.Upload) bool {
	return u.ID != "" && u.Status != uploads.Expired && !slices.ContainsFunc(u.Problems, func(p problem.Problem) bool {
		return p.Code == "quota_exceeded" || p.Code == uploads.ProcessingFailed
	})
}

// Send sends the files that the server lacks, and starts no more after a failure
// that retries do not mend. It tells progress of bytes as they are dealt with,
// and takes back those of a failed attempt.
func (b *Batch) Send(ctx context.Context, files []*File, progress func(bytes int64)) error {
	if err := b.listStored(ctx); err != nil {
		return err
	}
	// Files that are under way finish, so that what is reported of them is true.
	starting, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	err := parallel.Each(ctx, b.Parallel, files, func(ctx context.Context, f *File) error {
		if f.Problem == nil && starting.Err() == nil {
			m := &meter{progress: progress}
			if err := b.send(ctx, f, m); err != nil {
				stop(fmt.Errorf("sending %q: %w", f.Name, err))
			}
			m.moveTo(f.Size)
			f.Known = b.finished[f.Upload.ID] && f.Upload.Status != uploads.Pending
		}
		return nil
	})
	return cmp.Or(err, context.Cause(starting))
}

func (b *Batch) listStored(ctx context.Context) error {
	var listed []uploads.Upload
	err := b.Retry.Do(ctx, callPatience, func(ctx context.Context) (err error) {
		listed, err = List[uploads.Upload](ctx, b.Client, "/uploads?limit=1000")
		return err
	})
	if _, notJSON := errors.AsType[*json.SyntaxError](err); notJSON {
		return fmt.Errorf("%s does not answer as a pokeriq server", b.Client.URL)
	} else if err != nil {
		return fmt.Errorf("listing the uploads of %s: %w", b.Client.Account, err)
	}
	b.stored, b.finished = make(map[reading]uploads.Upload), make(map[string]bool)
	for _, u := range listed {
		b.finished[u.ID] = u.Status != uploads.Pending
		if u.SHA256 == nil || !isKept(u) {
			continue
		}
		// A batch with no options takes any reading, and best one that worked.
		for _, r := range [...]reading{{*u.SHA256, u.Options}, {sum: *u.SHA256}} {
			if b.stored[r].Status != uploads.Done {
				b.stored[r] = u
			}
		}
	}
	return nil
}

// Await reads each pending upload until it has an outcome, and calls progress
// for each file that it is through with.
func (b *Batch) Await(ctx context.Context, files []*File, progress func()) error {
	return parallel.Each(ctx, b.Parallel, files, func(ctx context.Context, f *File) error {
		for f.Upload.Status == uploads.Pending {
			err := b.Retry.Do(ctx, callPatience, func(ctx context.Context) error {
				u, err := b.Client.Await(ctx, f.Upload.ID)
				if err == nil {
					f.Upload = u
				}
				if errors.Is(ctx.Err(), context.DeadlineExceeded) {
					return nil // a long wait is no failure
				}
				return err
			})
			err = cmp.Or(err, ctx.Err())
			if err != nil {
				return fmt.Errorf("waiting for %q: %w", f.Name, err)
			}
		}
		progress()
		return nil
	})
}
