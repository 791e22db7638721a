package localstore

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/store"
)

// A watched is a folder whose inbox is polled by a clock that the test moves.
type watched struct {
	*testing.T
	local   *Local
	watcher *watcher
	inbox   string
	now     time.Time
}

func watch(t *testing.T) *watched {
	dir := t.TempDir()
	w := &watched{T: t, inbox: filepath.Join(dir, "inbox"), now: time.Now()}
	var err error
	w.local, err = Open(dir, NoSync())
	w.must(err)
	t.Cleanup(func() { w.must(w.local.Close()) })
	w.watcher = newWatcher(w.local.objects.tree, "inbox/", 2*time.Second)
	w.local.OnPut(w.watcher.skip)
	return w
}

func (w *watched) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *watched) copyIn(name, content string) {
	w.Helper()
	path := filepath.Join(w.inbox, name)
	w.must(os.MkdirAll(filepath.Dir(path), dirMode))
	w.must(os.WriteFile(path, []byte(content), fileMode))
}

// after polls when some seconds have passed, and checks which files are reported.
func (w *watched) after(seconds time.Duration, want ...string) {
	w.Helper()
	w.now = w.now.Add(seconds * time.Second)
	whole, err := w.watcher.poll(w.now)
	w.must(err)
	var got []string
	for _, o := range whole {
		got = append(got, strings.TrimPrefix(o.Key, "inbox/"))
	}
	if !slices.Equal(got, want) {
		w.Errorf("reported %q, want %q", got, want)
	}
}

func TestWatcherReportsEachVersionOnceItIsQuiet(t *testing.T) {
	w := watch(t)
	w.copyIn("p1/may/a.txt", "one")
	w.after(0)
	w.after(1)
	w.copyIn("p1/may/a.txt", "one two")
	w.after(1)
	w.after(1)
	w.after(1, "p1/may/a.txt")
	w.after(9)

	w.copyIn("p1/may/a.txt", "one two three")
	w.after(9)
	w.after(2, "p1/may/a.txt")

	w.must(os.RemoveAll(filepath.Join(w.inbox, "p1")))
	w.after(1)
	if len(w.watcher.seen) > 0 {
		t.Errorf("still remembers %v", w.watcher.seen)
	}
}

func TestWatcherWaitsForTheWriterToClose(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux tells whether a file is open for writing")
	}
	w := watch(t)
	stalled, err := os.Create(filepath.Join(w.inbox, "a.txt"))
	w.must(err)
	w.after(0)
	w.after(600)
	w.must(stalled.Close())
	w.after(1, "a.txt")
}

func TestWatcherPassesOverTemporaryFilesAndLinks(t *testing.T) {
	w := watch(t)
	for _, name := range []string{
		".DS_Store", ".sync/a.txt", "a.part", "a.TMP", "a.crdownload", "a.txt~", "~$a.xlsx", "../outside", "a~b.part.txt",
	} {
		w.copyIn(name, "x")
	}
	w.must(os.Symlink("a~b.part.txt", filepath.Join(w.inbox, "link.txt")))
	w.after(0)
	w.after(2, "a~b.part.txt")
	w.must(os.Rename(filepath.Join(w.inbox, "a.part"), filepath.Join(w.inbox, "a.txt")))
	w.after(0)
	w.after(2, "a.txt")
}

func TestWatcherLeavesPutsToOnPut(t *testing.T) {
	w := watch(t)
	w.must(w.local.objects.Put(t.Context(), "inbox/a.txt", strings.NewReader("put")))
	w.after(0)
	w.after(9)
	w.copyIn("a.txt", "copied over it")
	w.after(0)
	w.after(2, "a.txt")
}

func TestWatchReportsWhatWasThereAndEndsWithItsContext(t *testing.T) {
	w := watch(t)
	w.copyIn("a.txt", "x")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var got store.Object
	w.local.Watch(ctx, "inbox/", WatchOptions{Interval: time.Millisecond, Quiet: time.Millisecond}, func(o store.Object) {
		got = o
		cancel()
	})
	if want, err := w.local.objects.tree.stat("inbox/a.txt"); err != nil || got != want {
		t.Errorf("reported %+v, want %+v (%v)", got, want, err)
	}
}
