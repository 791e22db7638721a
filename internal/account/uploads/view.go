package uploads

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A Status is how far an upload has come.
type Status string

// The statuses.
const (
	Pending  Status = "pending"
	Done     Status = "done"     // every read includes it
	Rejected Status = "rejected" // nothing in it could be used
	Expired  Status = "expired"  // its bytes never arrived
)

// An Upload is a file as its owner sees it. The fields of its [Import] are null
// until it is done or rejected.
type Upload struct {
	ID       string    `json:"id"`
	Filename string    `json:"filename"`
	SHA256   *string   `json:"sha256" doc:"Of the bytes, in hex; null until they arrive."`
	Size     *int64    `json:"size" doc:"In bytes; null until they arrive."`
	Status   Status    `json:"status" enum:"pending,done,rejected,expired"`
	Created  time.Time `json:"created_at"`
	Options  Options   `json:"options" doc:"Those that it is read with."`

	Sender account.Scope `json:"-"` // the widest that it was sent with

	Added     *int              `json:"added" doc:"Hands or nights that the account did not have."`
	Duplicate *int              `json:"duplicate" doc:"Those that it had already, or that came twice."`
	Skipped   *int              `json:"skipped" doc:"Hands, nights or files that could not be used."`
	Problems  []problem.Problem `json:"problems" nullable:"true" doc:"Why, for up to 100, shared among the files and causes."`
	Tracks    []TrackImport     `json:"tracks" nullable:"true" doc:"Where a player's new hands went."`
	Changes   []Change          `json:"changes" nullable:"true" doc:"What those hands did to each score and its leaks. Null for an upload token, if there were none, or if the scores before and after were of different rules."`

	PassedOver           *int `json:"passed_over" doc:"Lines with a number that were not understood, in hands that proved them harmless."`
	TournamentsAdded     *int `json:"tournaments_added" doc:"Tournaments whose summaries the account did not have."`
	TournamentsDuplicate *int `json:"tournaments_duplicate" doc:"Those whose summaries it had already."`
}

// View returns u as its owner sees it.
func (u *Record) View(now time.Time) Upload {
	v := Upload{ID: u.ID, Filename: u.Filename, Status: Pending, Created: u.Created, Options: u.Options, Sender: u.sender()}
	if u.SHA256 != "" {
		v.SHA256, v.Size = &u.SHA256, &u.Size
	}
	if u.awaitsCorrection() {
		return v
	}
	var result Import
	switch u.State {
	case refused:
		result = result.After(Progress{Skipped: 1, Problems: []problem.Problem{u.Refusal.At(u.Filename, 0)}})
	case empty:
		result = result.After(u.Read)
	case merged:
		result, v.Changes = u.Merged.After(u.Read), u.Changes
	default:
		if u.is(awaited) && now.After(u.Deadline) {
			v.Status = Expired
		}
		return v
	}
	v.Status = Done
	if !result.Used() {
		v.Status = Rejected
	}
	v.Added, v.Duplicate, v.Skipped = &result.Added, &result.Duplicate, &result.Skipped
	v.TournamentsAdded, v.TournamentsDuplicate = &result.TournamentsAdded, &result.TournamentsDuplicate
	v.Problems, v.Tracks, v.PassedOver = result.Problems, result.Tracks, &result.PassedOver
	return v
}

// Get returns one upload.
func (s *Uploads) Get(ctx context.Context, ref account.Ref, id string) (Upload, error) {
	u, err := s.existing(ctx, ref, id)
	if err != nil {
		return Upload{}, err
	}
	return u.View(s.Accounts.Now()), nil
}

// Await is Get once an upload is no longer pending, or patience has run out.
// Another process does the work, so only the store can tell.
func (s *Uploads) Await(ctx context.Context, ref account.Ref, id string, patience time.Duration) (Upload, error) {
	timeUp := time.After(patience)
	pauses := &backoff.ExponentialBackOff{InitialInterval: 20 * time.Millisecond, Multiplier: 1.5, MaxInterval: 500 * time.Millisecond}
	for {
		u, err := s.Get(ctx, ref, id)
		if err != nil || u.Status != Pending {
			return u, err
		}
		select {
		case <-time.After(pauses.NextBackOff()):
		case <-timeUp:
			return u, nil
		case <-ctx.Done():
			return u, nil
		}
	}
}

func (s *Uploads) existing(ctx context.Context, ref account.Ref, id string) (*Record, error) {
	if !account.ValidID(id) {
		return nil, refusal.Missing("upload")
	}
	u, err := s.Load(ctx, ref, id)
	if err == nil && !u.exists() {
		return nil, refusal.Missing("upload")
	}
	return u, err
}

// List returns a page of uploads, newest first, and the next page's cursor.
// A page of uploads with many problems is cut short, to fit in a Lambda's reply.
func (s *Uploads) List(ctx context.Context, ref account.Ref, cursor string, limit int) ([]Upload, string, error) {
	const step, problemBudget = 25, 2000
	var uploads []Upload
	for problems := 0; ; {
		page, err := s.Accounts.Records.List(ctx, store.Query{
			Partition: ref.String(), ByRank: true, Cursor: cursor, Limit: min(step, limit-len(uploads)),
		})
		if err != nil {
			return nil, "", err
		}
		for _, record := range page.Records {
			u, err := decode(ref, record)
			if err != nil {
				return nil, "", err
			}
			uploads = append(uploads, u.View(s.Accounts.Now()))
			problems += len(uploads[len(uploads)-1].Problems)
		}
		cursor = page.Next
		if cursor == "" || len(uploads) == limit || problems > problemBudget {
			return uploads, cursor, nil
		}
	}
}
