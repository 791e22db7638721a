package uploads

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// ProcessingFailed is the code of an upload that made every worker fail.
const ProcessingFailed problem.Code = "processing_failed"

func givenUp() *problem.Problem {
	return problem.New(ProcessingFailed,
		"The server failed %d times to process this file. Send it again later. If that fails too, tell the operator.", jobs.MostTries)
}

func (s *Uploads) giveUp(ctx context.Context, u *Record) {
	s.Log.ErrorContext(ctx, "upload given up on", "account", u.ref.String(), "upload", u.ID)
	u.refuse(givenUp())
}

// countTry notes another attempt to read an upload, or gives up on it.
func (s *Uploads) countTry(ctx context.Context, a *arrival, u *Record) error {
	const repeatsWithin = 30 * time.Second // an event that comes twice tells nothing of the file
	now := s.Accounts.Now()
	switch {
	case a.counted:
		return nil
	case u.Tries.Resting(ctx, now):
		return fmt.Errorf("%d attempts to read upload %s have failed, and the next must wait", u.Tries.Count, u.ID)
	case now.Sub(u.Tries.Last) < repeatsWithin:
		return nil
	case u.Tries.Spent():
		s.giveUp(ctx, u)
	default:
		u.Tries = u.Tries.Next(now)
	}
	err := s.save(ctx, u)
	a.counted = err == nil
	return err
}

// readOn parses the file from where the record says, and stores each part with
// the progress so far, so that running out of time loses none of it.
func (s *Uploads) readOn(ctx context.Context, reader Reader, u *Record, d *download) error {
	return s.readParts(ctx, reader, u, d, func(key string) error {
		if err := s.saveWithObject(ctx, u, key); err != nil {
			return err
		}
		if u.is(reading) && jobs.ShortOfTime(ctx) {
			return fmt.Errorf("short of time: upload %s is partly read, and a retry will go on from there", u.ID)
		}
		return nil
	})
}

// readParts adds each part to u, and then calls stored with its key, which is
// empty if there was only progress to note.
func (s *Uploads) readParts(ctx context.Context, reader Reader, u *Record, d *download, stored func(key string) error) (err error) {
	defer jobs.RecoverTo(&err)
	if err := d.file.Rewind(); err != nil {
		return err
	}
	// One reader cannot go on from another's cursor.
	if edition := s.Accounts.Editions[u.ref.Kind].Reader; u.ReadBy != edition {
		u.Parts, u.Read, u.ReadBy = nil, Progress{}, edition
	}
	file := File{Name: u.Filename, Content: d.file.File, Options: u.Options, Sender: u.sender(), From: u.Read}
	err = reader.Read(ctx, file, func(part []byte, progress Progress) error {
		key := ""
		if len(part) > 0 {
			key = u.newKey() + "-part" + strconv.Itoa(len(u.Parts))
			if err := s.Accounts.Objects.Put(ctx, key, bytes.NewReader(part)); err != nil {
				return err
			}
			u.Parts = append(u.Parts, key)
		}
		u.Read, u.Tries = progress, jobs.Tries{}
		if progress.Complete {
			u.State = u.stateOnceRead()
			s.Log.InfoContext(ctx, "upload read", "account", u.ref.String(), "upload", u.ID,
				"bytes", u.Size, "items", progress.Items, "skipped", progress.Skipped)
		}
		return stored(key)
	})
	if why, ok := errors.AsType[*refusal.Error](err); ok && why.Kind == refusal.Forbidden {
		u.refuse(problemOf(why))
		return stored("")
	}
	return err
}
