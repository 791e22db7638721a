package localstore

import (
	"cmp"
	"context"
	"errors"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/pokeriq/pokeriq/internal/store"
)

// WatchOptions tune [Local.Watch]. The zero value suits a server.
type WatchOptions struct {
	Interval time.Duration // between looks; half a second by default
	Quiet    time.Duration // how long a file must stay unchanged; a second by default
	OnError  func(error)   // hears of what cannot be read, once for as long as that lasts
}

// Watch calls fn for each version of a file that is copied under prefix, once
// it is whole, and returns when ctx ends.
//
// A file is whole when it has stopped changing and, where the system can tell,
// nobody has it open for writing. Links and the temporary files of copying
// programs are passed over. So is what [Local.OnPut] reports while Watch runs,
// but every file that is there at the start counts as copied.
func (l *Local) Watch(ctx context.Context, prefix string, opts WatchOptions, fn func(store.Object)) {
	w := newWatcher(l.objects.tree, prefix, cmp.Or(opts.Quiet, time.Second))
	defer l.objects.listeners.add(w.skip)()
	ticker := time.NewTicker(cmp.Or(opts.Interval, time.Second/2))
	defer ticker.Stop()

	var lastFault string
	for ctx.Err() == nil {
		whole, err := w.poll(time.Now())
		if err == nil {
			lastFault = ""
		} else if opts.OnError != nil && err.Error() != lastFault {
			lastFault = err.Error()
			opts.OnError(err)
		}
		for _, o := range whole {
			if ctx.Err() == nil {
				fn(o)
			}
		}
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
	}
}

type watcher struct {
	tree   *tree
	prefix string
	quiet  time.Duration
	seen   map[string]sighting // by key; only poll uses it

	mu     sync.Mutex
	stored []store.Object // through Put, since the last poll began
}

type sighting struct {
	version  string
	since    time.Time
	reported bool
}

func newWatcher(t *tree, prefix string, quiet time.Duration) *watcher {
	return &watcher{tree: t, prefix: prefix, quiet: quiet, seen: map[string]sighting{}}
}

// skip notes that o has been reported by other means.
func (w *watcher) skip(o store.Object) {
	if strings.HasPrefix(o.Key, w.prefix) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.stored = append(w.stored, o)
	}
}

// poll looks once, and returns the files that have become whole. What it
// cannot read does not hold back the rest.
func (w *watcher) poll(now time.Time) (whole []store.Object, faults error) {
	w.mu.Lock()
	for _, o := range w.stored {
		w.seen[o.Key] = sighting{version: o.Version, reported: true}
	}
	w.stored = nil
	w.mu.Unlock()

	present := make(map[string]sighting, len(w.seen))
	w.tree.walk(w.prefix, func(o store.Object, err error) bool {
		if err != nil || isTemporary(o.Key) {
			faults = errors.Join(faults, err)
			return true
		}
		s := w.seen[o.Key]
		if s.version != o.Version {
			s = sighting{version: o.Version, since: now}
		} else if !s.reported && now.Sub(s.since) >= w.quiet {
			s.reported, err = w.isClosed(o)
			if s.reported {
				whole = append(whole, o)
			}
			faults = errors.Join(faults, err)
		}
		present[o.Key] = s
		return true
	})
	w.seen = present
	return whole, faults
}

// isClosed reports whether o is still the file's version and has no writer.
func (w *watcher) isClosed(o store.Object) (bool, error) {
	f, current, err := w.tree.open(o.Key)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	defer f.Close()
	return current.Version == o.Version && !hasWriter(f), nil
}

// isTemporary reports whether key is hidden, or is a name that browsers,
// editors and copying programs give a file until it is whole.
func isTemporary(key string) bool {
	name := path.Base(key)
	switch strings.ToLower(path.Ext(name)) {
	case ".part", ".partial", ".filepart", ".tmp", ".crdownload":
		return true
	}
	return strings.Contains("/"+key, "/.") || strings.HasPrefix(name, "~") || strings.HasSuffix(name, "~")
}
