package ingest

import (
	"context"
	"strings"
	"time"
	"unicode"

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
	Options  Options   `json:"options" doc:"Those that it was sent with."`

	Added     *int              `json:"added" doc:"Hands or nights that the account did not have."`
	Duplicate *int              `json:"duplicate" doc:"Those that it had already, or that came twice."`
	Skipped   *int              `json:"skipped" doc:"Hands, nights or files that could not be used."`
	Problems  []problem.Problem `json:"problems" nullable:"true" doc:"Why, for the first 100."`
	Tracks    []TrackImport     `json:"tracks" nullable:"true" doc:"Where a player's new hands went."`
}

func (u *uploadRecord) view(now time.Time) Upload {
	v := Upload{ID: u.ID, Filename: u.Filename, Status: Pending, Created: u.Created, Options: u.Options}
	if u.SHA256 != "" {
		v.SHA256, v.Size = &u.SHA256, &u.Size
	}
	var merged Import
	read := u.Read
	switch {
	case u.Refusal != nil:
		read = Progress{}
		read.Skip(u.Refusal.At(u.Filename, 0))
	case u.Read.Complete && u.Read.Items == 0:
	case u.Merged != nil:
		merged = *u.Merged
	case len(u.Sources) == 0 && now.After(u.Deadline):
		v.Status = Expired
		return v
	default:
		return v
	}
	if v.Status = Done; merged.Added+merged.Duplicate == 0 {
		v.Status = Rejected
	}
	result := merged.After(read)
	v.Added, v.Duplicate, v.Skipped = &result.Added, &result.Duplicate, &result.Skipped
	v.Problems, v.Tracks = result.Problems, result.Tracks
	return v
}

// Upload returns one upload.
func (e *Engine) Upload(ctx context.Context, ref account.Ref, id string) (Upload, error) {
	u, err := e.existingUpload(ctx, ref, id)
	if err != nil {
		return Upload{}, err
	}
	return u.view(e.now()), nil
}

func (e *Engine) existingUpload(ctx context.Context, ref account.Ref, id string) (*uploadRecord, error) {
	if !account.ValidID(id) {
		return nil, refusal.Missing("upload")
	}
	u, err := e.loadUpload(ctx, ref, id)
	if err == nil && !u.exists() {
		return nil, refusal.Missing("upload")
	}
	return u, err
}

// Uploads returns a page of uploads, newest first, and the next page's cursor.
// A page of uploads with many problems is cut short, to fit in a Lambda's reply.
func (e *Engine) Uploads(ctx context.Context, ref account.Ref, cursor string, limit int) ([]Upload, string, error) {
	const step, problemBudget = 25, 2000
	var uploads []Upload
	for problems := 0; ; {
		page, err := e.Store.Records.List(ctx, store.Query{
			Partition: ref.String(), ByRank: true, Cursor: cursor, Limit: min(step, limit-len(uploads)),
		})
		if err != nil {
			return nil, "", err
		}
		for _, record := range page.Records {
			u, err := decodeUpload(ref, record)
			if err != nil {
				return nil, "", err
			}
			uploads = append(uploads, u.view(e.now()))
			problems += len(uploads[len(uploads)-1].Problems)
		}
		if cursor = page.Next; cursor == "" || len(uploads) == limit || problems > problemBudget {
			return uploads, cursor, nil
		}
	}
}

// cleanFilename makes a name fit to show. A long one keeps its end, which says most.
func cleanFilename(name string) string {
	const longest = 200
	runes := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, name))
	if len(runes) > longest {
		runes = append([]rune{'…'}, runes[len(runes)-longest+1:]...)
	}
	if name = strings.TrimSpace(string(runes)); name == "" {
		return "upload"
	}
	return name
}
