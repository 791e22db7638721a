package ingest

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"

	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A download is an object copied to a temporary file, as a zip must be to be read.
type download struct {
	object store.Object
	file   *os.File // nil if the object is oversize
	sum    string
}

func (e *Engine) download(ctx context.Context, object store.Object) (*download, error) {
	body, object, err := e.Store.Objects.Open(ctx, object.Key, object.Version)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	d := &download{object: object}
	if d.oversize() {
		return d, nil
	}
	if d.file, err = newScratchFile(); err != nil {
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

func (d *download) rewind() error {
	_, err := d.file.Seek(0, io.SeekStart)
	return err
}

func (d *download) discard() {
	if d.file != nil {
		discardScratchFile(d.file)
	}
}

// newScratchFile returns a file that, where the system allows, has no name, so
// that not even kill -9 leaves users' data behind.
func newScratchFile() (*os.File, error) {
	file, err := os.CreateTemp("", "pokeriq-*")
	if err == nil {
		_ = os.Remove(file.Name()) // Windows refuses, and discardScratchFile tries again
	}
	return file, err
}

func discardScratchFile(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name())
}
