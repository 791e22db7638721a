package uploads

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"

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

func (d *download) oversize() bool { return d.object.Size > unpack.MaxObject }

func (d *download) discard() {
	if d.file != nil {
		d.file.Discard()
	}
}
