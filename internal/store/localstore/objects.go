package localstore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"sync"

	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/internal/adapter"
)

// objects implements [store.Objects].
type objects struct {
	tree      *tree
	signer    signer
	listeners listeners
}

func (o *objects) Put(ctx context.Context, key string, body io.ReadSeeker) error {
	return o.put(ctx, key, body)
}

func (o *objects) put(ctx context.Context, key string, body io.Reader) error {
	if err := errors.Join(ctx.Err(), checkKey(key)); err != nil {
		return err
	}
	stored, err := o.tree.write(key, body)
	if err != nil {
		return fmt.Errorf("put %q: %w", key, err)
	}
	o.listeners.notify(stored)
	return nil
}

func checkKey(key string) error {
	if err := adapter.CheckObjectKey(key); err != nil {
		return err
	}
	if !validKey(key) {
		return fmt.Errorf("key %q is not a path within the data folder", key)
	}
	return nil
}

func (o *objects) Open(ctx context.Context, key, version string) (io.ReadCloser, store.Object, error) {
	if err := ctx.Err(); err != nil {
		return nil, store.Object{}, err
	}
	f, found, err := o.tree.open(key)
	if err != nil {
		return nil, store.Object{}, err
	}
	if version != "" && version != found.Version {
		return nil, store.Object{}, errors.Join(adapter.NotFound(key), f.Close())
	}
	return &versionReader{file: f, object: found, left: found.Size}, found, nil
}

// A versionReader fails at the end if its file was written to in the meantime,
// so that a mix of two versions never passes for one.
type versionReader struct {
	file   *os.File
	object store.Object
	left   int64
}

func (r *versionReader) Read(p []byte) (int, error) {
	if r.left == 0 {
		return 0, io.EOF
	}
	n, err := r.file.Read(p[:min(int64(len(p)), r.left)])
	if int64(n) < r.left && !errors.Is(err, io.EOF) {
		r.left -= int64(n)
		return n, err
	}
	// The last bytes are held back until the check passes: a caller that knows
	// the size need not read on to the end.
	info, err := r.file.Stat()
	if err != nil {
		return 0, err
	}
	if int64(n) < r.left || describe(r.object.Key, info).Version != r.object.Version {
		return 0, fmt.Errorf("%q changed while it was read", r.object.Key)
	}
	r.left = 0
	return n, nil
}

func (r *versionReader) Close() error { return r.file.Close() }

func (o *objects) ReadRange(ctx context.Context, key string, offset, length int64) ([]byte, error) {
	if err := errors.Join(ctx.Err(), adapter.CheckRange(offset, length)); err != nil {
		return nil, err
	}
	f, found, err := o.tree.open(key)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if length > 0 && offset+length > found.Size {
		return nil, fmt.Errorf("read %d bytes of %q from %d: %w", length, key, offset, io.ErrUnexpectedEOF)
	}
	data := make([]byte, length)
	if _, err := f.ReadAt(data, offset); err != nil {
		return nil, fmt.Errorf("read %q: %w", key, err)
	}
	return data, nil
}

func (o *objects) List(ctx context.Context, prefix string) iter.Seq2[store.Object, error] {
	return func(yield func(store.Object, error) bool) {
		if err := ctx.Err(); err != nil {
			yield(store.Object{}, err)
			return
		}
		o.tree.walk(prefix, func(found store.Object, err error) bool {
			err = errors.Join(err, ctx.Err())
			if err != nil {
				yield(store.Object{}, fmt.Errorf("list %q: %w", prefix, err))
				return false
			}
			return yield(found, nil)
		})
	}
}

func (o *objects) Delete(ctx context.Context, objects ...store.Object) error {
	if err := errors.Join(ctx.Err(), adapter.CheckVersions(objects)); err != nil {
		return err
	}
	var errs []error
	changed := map[string]bool{}
	for _, object := range objects {
		dir, err := o.tree.remove(object)
		if err != nil {
			errs = append(errs, fmt.Errorf("delete %q: %w", object.Key, err))
		} else if dir != "" {
			changed[dir] = true
		}
	}
	for dir := range changed {
		errs = append(errs, o.tree.syncDir(dir))
	}
	return errors.Join(errs...)
}

// listeners are the functions that hear of each stored object.
type listeners struct {
	mu  sync.Mutex
	fns []*func(store.Object)
}

func (l *listeners) add(fn func(store.Object)) (remove func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fns = append(l.fns, &fn)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.fns = slices.DeleteFunc(l.fns, func(other *func(store.Object)) bool { return other == &fn })
	}
}

func (l *listeners) notify(o store.Object) {
	l.mu.Lock()
	fns := slices.Clone(l.fns)
	l.mu.Unlock()
	for _, fn := range fns {
		(*fn)(o)
	}
}
