package webhooks

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// An Event is a type of message.
type Event string

// The events.
const (
	UploadFinished Event = "upload.finished"
	ClubResults    Event = "club.results"
	Test           Event = "webhook.test"
)

func chosenEvents(kind account.Kind, chosen []Event) ([]Event, error) {
	offered := []Event{UploadFinished}
	if kind == account.Club {
		offered = append(offered, ClubResults)
	}
	if len(chosen) == 0 {
		return offered, nil
	}
	for _, e := range chosen {
		if !slices.Contains(offered, e) {
			return nil, &refusal.Error{
				Kind: refusal.Invalid, Code: "unknown_event", Field: "events",
				Message: "A " + kind.Noun() + " has no event " + string(e) + ".",
			}
		}
	}
	return slices.DeleteFunc(offered, func(e Event) bool { return !slices.Contains(chosen, e) }), nil
}

// A message waits in the outbox for one webhook. Its body is made as it is sent,
// so nothing of a deleted upload stays here.
type message struct {
	account.Stamp
	ID      string    `json:"id"`
	Hook    string    `json:"hook"`
	Event   Event     `json:"event"`
	Upload  string    `json:"upload,omitempty"`
	Created time.Time `json:"created"`
	Due     time.Time `json:"due"`
	Tries   int       `json:"tries,omitempty"`
}

const messagePrefix = "outbox/"

// post stores a message. Its id follows from its cause, so a repeat changes nothing.
func (s *Webhooks) post(ctx context.Context, ref account.Ref, m message, cause string) error {
	m.ID = account.DeriveID(m.Hook, string(m.Event), m.Upload, cause)
	m.Created = s.Accounts.Now()
	m.Due = m.Created
	return store.IgnoreConflict(s.saveMessage(ctx, ref, &m))
}

func (s *Webhooks) saveMessage(ctx context.Context, ref account.Ref, m *message) error {
	// The expiry is for one that was stored while its account was being erased.
	record := store.Record{Key: ref.Key(messagePrefix + m.ID), Expires: m.Created.Add(7 * 24 * time.Hour)}
	return account.JSON.Save(ctx, s.Accounts.Records, record, m)
}

// Announce is called when jobs are done, with the uploads that they may have
// finished. The caller keeps the jobs queued until it succeeds.
func (s *Webhooks) Announce(ctx context.Context, ref account.Ref, uploadIDs []string) error {
	hooks, err := s.hooks(ctx, ref)
	if err != nil || len(hooks) == 0 {
		return err
	}
	hooks = slices.DeleteFunc(hooks, func(h *hook) bool { return !h.wants(UploadFinished) })
	err = parallel.Each(ctx, jobs.ParallelCalls, uploadIDs, func(ctx context.Context, id string) error {
		u, err := s.Uploads.Load(ctx, ref, id)
		if err != nil {
			return err
		}
		var faults []error
		if ending, ok := u.Ending(); ok {
			for _, h := range hooks {
				faults = append(faults, s.post(ctx, ref, message{Hook: h.ID, Event: UploadFinished, Upload: id}, ending))
			}
		}
		return errors.Join(faults...)
	})
	if err != nil {
		return err
	}
	return s.markDue(ctx, ref)
}

// AroundEdit runs an edit of a club, and sees that its webhooks learn of any new
// results even if this process dies just after the commit.
func (s *Webhooks) AroundEdit(ctx context.Context, ref account.Ref, edit func() error) error {
	hooks, err := s.hooks(ctx, ref)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(hooks, func(h *hook) bool { return h.wants(ClubResults) }) {
		return edit()
	}
	if err := s.markWatched(ctx, ref); err != nil {
		return err
	}
	if err := edit(); err != nil {
		return err
	}
	if err := s.hasten(ctx, ref); err != nil {
		s.Log.WarnContext(ctx, "webhooks left to the sweep", "account", ref.String(), "error", err)
	}
	return nil
}

// postNewResults stores a message for each webhook that has not been told of a
// club's present results.
func (s *Webhooks) postNewResults(ctx context.Context, head *account.Head, hooks []*hook) error {
	behind := slices.DeleteFunc(slices.Clone(hooks), func(h *hook) bool { return !h.wants(ClubResults) || h.Checked >= head.Generation })
	if len(behind) == 0 {
		return nil
	}
	results, err := s.Clubs.Fingerprint(ctx, head)
	if err != nil {
		return err
	}
	for _, h := range behind {
		if h.Told != results {
			if err := s.post(ctx, head.Ref, message{Hook: h.ID, Event: ClubResults}, strconv.FormatInt(head.Generation, 10)); err != nil {
				return err
			}
		}
		h.Told, h.Checked = results, head.Generation
		if err := store.IgnoreConflict(s.saveHook(ctx, head.Ref, h)); err != nil {
			return err
		}
	}
	return nil
}

// SendTest queues a message that says nothing. It counts as an upload in the day's quota.
func (s *Webhooks) SendTest(ctx context.Context, ref account.Ref, id string) error {
	if _, err := s.hook(ctx, ref, id); err != nil {
		return err
	}
	if err := s.Accounts.Charge(ctx, ref, store.Usage{Count: 1}); err != nil {
		return err
	}
	if err := s.post(ctx, ref, message{Hook: id, Event: Test}, account.NewID()); err != nil {
		return err
	}
	return s.hasten(ctx, ref)
}

// hasten gets messages sent from within a request, which cannot wait for that.
func (s *Webhooks) hasten(ctx context.Context, ref account.Ref) error {
	if err := s.markDue(ctx, ref); err != nil {
		return err
	}
	return s.Queue.Wake(ctx, ref)
}
