// Package export copies all that an account holds into zip files.
package export

import (
	"context"
	"fmt"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Exports holds each account's latest export.
type Exports struct {
	Accounts *account.Accounts
	Queue    jobs.Queue
	Uploads  *uploads.Uploads
}

// An Export is a copy of all that an account holds, as zip files.
type Export struct {
	Status  uploads.Status `json:"status" enum:"pending,done"`
	Created time.Time      `json:"created_at"`
	Expires *time.Time     `json:"expires_at" doc:"When the files are removed; null until they are made."`
	Files   []Volume       `json:"files" doc:"One zip, or several for a large account."`
}

// A Volume is one zip of an export.
type Volume struct {
	Name string `json:"name"`
	URL  string `json:"url" doc:"Needs no token, and works for 15 minutes. Read the export again for a new one."`
}

const (
	recordName    = "export"
	exportsPerDay = 20
	exportTerm    = 24 * time.Hour
	linkTerm      = 15 * time.Minute
)

func folderOf(ref account.Ref) string { return ref.Home() + "exports/" }

// A record is an account's latest export.
type record struct {
	account.Stamp
	ID      string    `json:"id"`
	Created time.Time `json:"created"`
	Expires time.Time `json:"expires,omitzero"` // set when it is done
	Volumes []string  `json:"volumes,omitempty"`
	Through string    `json:"through,omitempty"` // the rank of the last upload in a volume
}

func (x *record) done() bool { return !x.Expires.IsZero() }

func (x *record) pending() bool { return x.ID != "" && !x.done() }

func (x *record) expired(now time.Time) bool { return x.done() && now.After(x.Expires) }

// load returns a blank record if there is none.
func (s *Exports) load(ctx context.Context, ref account.Ref) (*record, error) {
	x := new(record)
	return x, account.JSON.Load(ctx, s.Accounts.Records, ref.Key(recordName), x)
}

func (s *Exports) save(ctx context.Context, ref account.Ref, x *record) error {
	return account.JSON.Save(ctx, s.Accounts.Records, store.Record{Key: ref.Key(recordName), Expires: x.Expires}, x)
}

// Start queues an export, which replaces any earlier one.
func (s *Exports) Start(ctx context.Context, ref account.Ref) (Export, error) {
	x, err := s.load(ctx, ref)
	if err != nil {
		return Export{}, err
	}
	if !x.pending() {
		// An export can be as much work as a day's uploads, so it is rationed like one.
		if err := s.Accounts.Charge(ctx, ref, store.Usage{Count: s.Accounts.Quota.Uploads / exportsPerDay}); err != nil {
			return Export{}, err
		}
		if err := s.Queue.MarkUntidy(ctx, ref); err != nil {
			return Export{}, err
		}
		x = &record{ID: account.NewID(), Created: s.Accounts.Now(), Stamp: x.Stamp}
		if err := store.IgnoreConflict(s.save(ctx, ref, x)); err != nil {
			return Export{}, err
		}
	}
	// A pending export is queued again, in case the request that began it failed here.
	if _, err := s.Queue.Add(ctx, ref, jobs.Job{Kind: jobs.Export}); err != nil {
		return Export{}, err
	}
	return Export{Status: uploads.Pending, Created: x.Created, Files: []Volume{}}, s.Queue.Wake(ctx, ref)
}

// Get returns the latest export.
func (s *Exports) Get(ctx context.Context, ref account.Ref) (Export, error) {
	x, err := s.load(ctx, ref)
	switch {
	case err != nil:
		return Export{}, err
	case x.ID == "" || x.expired(s.Accounts.Now()):
		return Export{}, refusal.New(refusal.NotFound, "not_found", "There is no export. POST to this route to make one.")
	case x.pending():
		return Export{Status: uploads.Pending, Created: x.Created, Files: []Volume{}}, nil
	}
	export := Export{Status: uploads.Done, Created: x.Created, Expires: &x.Expires}
	for i, key := range x.Volumes {
		name := fmt.Sprintf("pokeriq-%s-%d.zip", x.Created.Format(time.DateOnly), i+1)
		url, err := s.Accounts.Objects.PresignDownload(ctx, key, name, linkTerm)
		if err != nil {
			return Export{}, err
		}
		export.Files = append(export.Files, Volume{Name: name, URL: url})
	}
	return export, nil
}

// Keep adds a live export's volumes to needed, and returns when it expires.
// It queues a pending export, in case the request that began it failed to.
func (s *Exports) Keep(ctx context.Context, ref account.Ref, needed map[string]bool) (time.Time, error) {
	x, err := s.load(ctx, ref)
	if err != nil || x.expired(s.Accounts.Now()) {
		return time.Time{}, err
	}
	for _, key := range x.Volumes {
		needed[key] = true
	}
	if x.pending() {
		_, err = s.Queue.Add(ctx, ref, jobs.Job{Kind: jobs.Export})
	}
	return x.Expires, err
}

// Erase destroys what has been exported, which may hold a deleted upload.
// A pending export starts again.
func (s *Exports) Erase(ctx context.Context, ref account.Ref) error {
	x, err := s.load(ctx, ref)
	if err != nil {
		return err
	}
	switch {
	case x.done():
		err = s.Accounts.Records.Delete(ctx, ref.Key(recordName), x.Version)
	case x.pending(): // even with no volume yet, so that a slow worker cannot add one
		x.Volumes, x.Through = nil, ""
		err = s.save(ctx, ref, x)
	}
	if err != nil {
		return err
	}
	return store.DeleteUnder(ctx, s.Accounts.Objects, folderOf(ref), nil)
}
