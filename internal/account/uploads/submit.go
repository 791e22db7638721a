package uploads

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/store"
)

// contentID makes the same bytes the same upload.
func contentID(ref account.Ref, sum string) string {
	return account.DeriveID(ref.String(), sum, "", "") // as format 1 did without options
}

// idOfBytes returns the id of the upload that has these bytes, or is to get them.
// Format 1 mixed a file's options into the end of its id.
func (s *Uploads) idOfBytes(ctx context.Context, ref account.Ref, sum string) (string, error) {
	const sharedLength = 12
	id := contentID(ref, sum)
	alike, err := s.allUnder(ctx, ref, id[:sharedLength])
	for _, u := range slices.Backward(alike) {
		if u.SHA256 == sum && u.Counts() {
			return u.ID, nil
		}
	}
	return id, err
}

// Submit puts a file in the inbox. Once it returns, the file cannot be lost.
// A file that is here already keeps its options, unless it is sent with others.
func (s *Uploads) Submit(
	ctx context.Context, ref account.Ref, sender account.Scope, filename string, options Options, content []byte,
) (Upload, error) {
	digest := sha256.Sum256(content)
	sum, size := hex.EncodeToString(digest[:]), int64(len(content))
	id, err := s.idOfBytes(ctx, ref, sum)
	if err != nil {
		return Upload{}, err
	}
	charged := false
	u, err := s.update(ctx, ref, id, func(u *Record) (bool, error) {
		u.tryUnderName(filename)
		if u.is(reading, read, merged, empty) {
			return u.is(reading, empty) && u.sentBy(sender), nil
		}
		if !charged && !u.is(awaited) {
			if err := s.Accounts.Charge(ctx, ref, store.Usage{Count: 1, Bytes: size}); err != nil {
				return false, err
			}
			charged = true
		}
		if !u.exists() {
			u.begin(sender, filename, options, s.Accounts.Now())
		}
		u.startOver(awaited)
		u.sentBy(sender)
		u.Options = cmp.Or(options, u.Options)
		u.SHA256, u.Size, u.Prepaid = sum, size, true
		u.Sources, u.Deadline = nil, s.Accounts.Now().Add(arrivalGrace)
		return true, nil
	})
	if err != nil {
		return Upload{}, err
	}
	switch {
	case u.is(awaited): // even if it was so already: an earlier attempt may have failed here
		err = s.Accounts.Objects.Put(ctx, apiKey(ref, u.ID, u.Life), bytes.NewReader(content))
	case options != Options{}:
		if err := u.checkRereading(sender, options); err != nil {
			return Upload{}, err
		}
		return s.SetOptions(ctx, ref, u.ID, options)
	}
	return u.View(s.Accounts.Now()), err
}

const apiFolder = ".api/"

func apiKey(ref account.Ref, id, life string) string {
	return ref.Inbox() + apiFolder + id + "." + life
}

func parseAPIKey(key string) (id, life string, ok bool) {
	_, name, _ := account.CutRef(key, account.Inbox)
	name, ok = strings.CutPrefix(name, apiFolder)
	id, life, _ = strings.Cut(name, ".")
	return id, life, ok && account.ValidID(id) && account.ValidID(life)
}

// CameThroughAPI reports whether an inbox key is one that Submit or Presign chose.
func CameThroughAPI(key string) bool {
	_, _, ok := parseAPIKey(key)
	return ok
}

const formTerm = 15 * time.Minute

// arrivalGrace lets a sweep find bytes whose event was lost before their upload
// is shown as expired. Bytes that come later still are taken all the same.
const arrivalGrace = 2 * jobs.AbandonedAfter

// A Ticket lets a client put one large file straight into the inbox.
type Ticket struct {
	ID      string            `json:"id" doc:"The upload that the file will be."`
	URL     string            `json:"url" doc:"Where to POST a multipart form."`
	Fields  map[string]string `json:"fields" doc:"The form's fields. The file goes after them, in a field named file."`
	Expires time.Time         `json:"expires_at"`
}

// Presign starts an upload whose bytes the client will send by itself.
func (s *Uploads) Presign(ctx context.Context, ref account.Ref, sender account.Scope, filename string, options Options) (Ticket, error) {
	if err := s.Accounts.Charge(ctx, ref, store.Usage{Count: 1}); err != nil {
		return Ticket{}, err
	}
	u := &Record{ID: newFormID(), ref: ref}
	u.begin(sender, filename, options, s.Accounts.Now())
	expires := u.Created.Add(formTerm)
	u.Deadline = expires.Add(arrivalGrace)
	if err := s.save(ctx, u); err != nil {
		return Ticket{}, err
	}
	form, err := s.Accounts.Objects.PresignUpload(ctx, apiKey(ref, u.ID, u.Life), unpack.MaxObject, formTerm)
	return Ticket{ID: u.ID, URL: form.URL, Fields: form.Fields, Expires: expires}, err
}
