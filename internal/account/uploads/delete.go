package uploads

import (
	"context"
	"errors"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Delete hides an upload at once, and queues the erasing of its files and of
// what no other upload holds.
func (s *Uploads) Delete(ctx context.Context, ref account.Ref, id string) (jobs.Receipt, error) {
	u, err := s.existing(ctx, ref, id)
	if err != nil {
		return jobs.Receipt{}, err
	}
	receipt, err := s.Queue.Add(ctx, ref, jobs.Job{Kind: jobs.EraseUpload, Upload: id, Life: u.Life})
	if err != nil {
		return receipt, err
	}
	return receipt, errors.Join(s.MarkDeleted(ctx, ref, id, u.Life), s.Queue.Wake(ctx, ref))
}

// MarkDeleted takes an upload's sources out of the inbox, and replaces its record
// with a tombstone. That lists the other objects there that may be copies of it,
// whose events are still to come.
func (s *Uploads) MarkDeleted(ctx context.Context, ref account.Ref, id, life string) error {
	const mostCopies = 5000 // what a record has room for
	_, err := s.update(ctx, ref, id, func(u *Record) (bool, error) {
		if !u.exists() || u.Life != life {
			return false, nil
		}
		var copies []string
		err := store.DeleteUnder(ctx, s.Accounts.Objects, ref.Inbox(), func(o store.Object) bool {
			if !u.cameFrom(o) && o.Size == u.Size && len(copies) < mostCopies {
				copies = append(copies, sourceOf(o))
			}
			return u.cameFrom(o)
		})
		*u = Record{Stamp: u.Stamp, ref: ref, ID: id, State: deleted, Life: life, sending: sending{Sources: copies}}
		return true, err
	})
	return err
}

// sentSinceDeletion reports whether an object with a deleted upload's bytes is a
// new upload. Its time cannot tell, as a copied file may keep an old one.
func (s *Uploads) sentSinceDeletion(ctx context.Context, tombstone *Record, o store.Object) (bool, error) {
	if tombstone.cameFrom(o) {
		return false, nil
	}
	// The deletion may have taken it while this worker had it.
	body, _, err := s.Accounts.Objects.Open(ctx, o.Key, o.Version)
	if err != nil {
		return false, err
	}
	return true, body.Close()
}

// Erase destroys a deleted upload's files, once the results no longer name them.
func (s *Uploads) Erase(ctx context.Context, ref account.Ref, id, life string) error {
	if err := store.DeleteUnder(ctx, s.Accounts.Objects, folderOf(ref, id, life), nil); err != nil {
		return err
	}
	return store.DeleteUnder(ctx, s.Accounts.Objects, apiKey(ref, id, life), nil)
}
