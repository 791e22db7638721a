package ingest

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/store"
)

// contentID makes the same bytes the same upload, unless they are to be read
// with other options. Then their ids still begin alike.
func contentID(ref account.Ref, sum string, o Options) string {
	id := func(o Options) string { return account.DeriveID(ref.String(), sum, o.Hero, o.DateOrder) }
	return id(Options{})[:sharedIDLength] + id(o)[sharedIDLength:]
}

const sharedIDLength = 12

// refuseRereading turns away bytes that the account holds under other options.
// Both readings would count, and one of them is wrong.
func (e *Engine) refuseRereading(ctx context.Context, ref account.Ref, sum string, options Options) error {
	if options == (Options{}) {
		return nil
	}
	others, err := e.uploadsUnder(ctx, ref, contentID(ref, sum, options)[:sharedIDLength])
	for _, u := range others {
		status := u.view(e.now()).Status
		if u.SHA256 == sum && u.Options != options && u.Options != (Options{}) && (status == Done || status == Pending) {
			return refusal.New(refusal.Conflict, "options_differ",
				"This file was sent before with another hero or date order, as upload %s. Delete that upload, then send it again.", u.ID)
		}
	}
	return err
}

// Submit puts a file in the inbox. Once it returns, the file cannot be lost.
func (e *Engine) Submit(ctx context.Context, ref account.Ref, filename string, options Options, content []byte) (Upload, error) {
	digest := sha256.Sum256(content)
	sum, size := hex.EncodeToString(digest[:]), int64(len(content))
	if err := e.refuseRereading(ctx, ref, sum, options); err != nil {
		return Upload{}, err
	}
	charged := false
	u, err := e.updateUpload(ctx, ref, contentID(ref, sum, options), func(u *uploadRecord) (bool, error) {
		if len(u.Sources) > 0 && u.exists() && u.Refusal == nil {
			return false, nil
		}
		if !charged && (!u.exists() || u.Refusal != nil) {
			if err := e.Accounts.Charge(ctx, ref, store.Usage{Count: 1, Bytes: size}); err != nil {
				return false, err
			}
			charged = true
		}
		if !u.exists() {
			u.begin(filename, options, e.now())
		}
		u.startOver()
		u.SHA256, u.Size, u.Prepaid = sum, size, true
		u.Sources, u.Deadline = nil, e.now().Add(arrivalGrace)
		return true, nil
	})
	if err != nil {
		return Upload{}, err
	}
	// An earlier attempt may have stored the record and then failed.
	if len(u.Sources) == 0 {
		err = e.Store.Objects.Put(ctx, apiKey(ref, u.ID, u.Life), bytes.NewReader(content))
	}
	return u.view(e.now()), err
}

// arrivalGrace lets a sweep find bytes whose event was lost before their upload
// is shown as expired. Bytes that come later still are taken all the same.
const arrivalGrace = 2 * abandonedAfter

// A Ticket lets a client put one large file straight into the inbox.
type Ticket struct {
	ID      string            `json:"id" doc:"The upload that the file will be."`
	URL     string            `json:"url" doc:"Where to POST a multipart form."`
	Fields  map[string]string `json:"fields" doc:"The form's fields. The file goes after them, in a field named file."`
	Expires time.Time         `json:"expires_at"`
}

// Presign starts an upload whose bytes the client will send by itself.
func (e *Engine) Presign(ctx context.Context, ref account.Ref, filename string, options Options) (Ticket, error) {
	if err := e.Accounts.Charge(ctx, ref, store.Usage{Count: 1}); err != nil {
		return Ticket{}, err
	}
	u := &uploadRecord{ID: account.NewID(), ref: ref}
	u.begin(filename, options, e.now())
	expires := u.Created.Add(uploadURLTerm)
	u.Deadline = expires.Add(arrivalGrace)
	if err := e.saveUpload(ctx, u); err != nil {
		return Ticket{}, err
	}
	form, err := e.Store.Objects.PresignUpload(ctx, apiKey(ref, u.ID, u.Life), unpack.MaxObject, uploadURLTerm)
	return Ticket{ID: u.ID, URL: form.URL, Fields: form.Fields, Expires: expires}, err
}
