package uploads

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/scratch"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A download is an object copied to a temporary file, as a zip must be to be read.
type download struct {
	object store.Object
	file   *scratch.File // nil if the object is oversize
	sum    string
}

func (s *Uploads) download(ctx context.Context, object store.Object) (*download, error) {
	body, object, err := s.Accounts.Objects.Open(ctx, object.Key, object.Version)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	d := &download{object: object}
	if d.oversize() {
		return d, nil
	}
	d.file, err = scratch.New()
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	if _, err := io.CopyN(io.MultiWriter(d.file, hash), body, object.Size); err != nil {
		d.discard()
		return nil, fmt.Errorf("reading %s: %w", object.Key, err)
	}
	d.sum = hex.EncodeToString(hash.Sum(nil))
	return d, nil
}

// Open returns an upload with its stored bytes, which the caller closes.
func (s *Uploads) Open(ctx context.Context, ref account.Ref, id string) (*Record, io.ReadCloser, error) {
	u, err := s.existing(ctx, ref, id)
	if err != nil {
		return nil, nil, err
	}
	if u.File == "" {
		return nil, nil, fileMissing()
	}
	body, _, err := s.Accounts.Objects.Open(ctx, u.File, "")
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil, refusal.Missing("upload") // it has just been deleted
	}
	return u, body, err
}

func fileMissing() error {
	return refusal.New(refusal.Conflict, "file_missing", "The file has not been stored, so it cannot be read again. Send it once more.")
}

func (d *download) oversize() bool { return d.object.Size > unpack.MaxObject }

func (d *download) discard() {
	if d.file != nil {
		d.file.Discard()
	}
}
