package worker_test

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func TestAnyNameInTheInboxIsAnUpload(t *testing.T) {
	long := strings.Repeat(strings.Repeat("x", 99)+"/", 8)
	w := newWorld(t)
	var files [][]byte
	for key, shown := range map[string]string{
		"a b+c%2B&d=e?#.txt":     "a b+c%2B&d=e?#.txt",
		"2025/März/手牌 🂡.txt":     "2025/März/手牌 🂡.txt",
		"tab\there\r\n.txt":      "tab here  .txt",
		`<b>"quoted"\'s.txt`:     `<b>"quoted"\'s.txt`,
		".hidden":                ".hidden",
		".api/not ours.txt":      ".api/not ours.txt",
		".wake/not ours.txt":     ".wake/not ours.txt",
		"has content_$folder$":   "has content_$folder$",
		"inbox/players/also.txt": "inbox/players/also.txt",
		long + "end.txt":         "…" + long[len(long)-192:] + "end.txt",
	} {
		files = append(files, hands(len(files), len(files)+1))
		w.drop(key, files[len(files)-1])
		w.deliver()
		w.wantStatus(shown, uploads.Done)
	}
	w.wantHands(files...)
	w.wantNoObjects(account.Inbox)
}

// Only a folder can hold such a name: S3's keys are UTF-8.
func TestANameThatIsNotUTF8IsTakenAndCanBeDeleted(t *testing.T) {
	w := newWorldOn(t, storetest.NewLocal(t).Store(), account.Player)
	event := w.drop("m\xe4rz.txt", hands(0, 3))
	w.must(w.worker().IngestInPlace(t.Context(), event.Key, event.Version))
	w.wantStatus("m\ufffdrz.txt", uploads.Done)

	w.deleteUpload("m\ufffdrz.txt")
	w.wantNoObjects(event.Key)
	w.deliver()
	w.wantHands()
}

func TestAGrowingFileCountsEachHandOnce(t *testing.T) {
	for _, order := range [][]int{{0, 1, 2}, {2, 1, 0}, {1, 2, 0, 1, 2}} {
		t.Run(fmt.Sprint(order), func(t *testing.T) {
			w := newWorld(t)
			whole := hands(0, 30)
			cutInAHand := whole[:len(hands(0, 20))+200]
			events := []store.Object{w.drop("today.txt", hands(0, 10)), w.drop("today.txt", cutInAHand), w.drop("today.txt", whole)}
			for _, i := range order {
				w.must(w.ingest(nil, events[i]))
			}
			w.wantHands(whole)
			w.wantNoObjects(account.Inbox)
		})
	}
}

func TestAFileOverwrittenWhileItIsReadIsNotLost(t *testing.T) {
	w := newWorld(t)
	first := w.drop("today.txt", hands(0, 10))
	w.must(w.ingest(before(storetest.ObjectsDelete, "today.txt", func() { w.drop("today.txt", hands(0, 20)) }), first))
	w.deliver()
	w.wantHands(hands(0, 20))
}

func TestAnObjectThatIsFalselyMissingIsNotLost(t *testing.T) {
	deny := func(c storetest.Call, do func() error) error {
		if c.Method == storetest.ObjectsOpen {
			return store.ErrNotFound
		}
		return do()
	}
	w := newWorld(t)
	event := w.drop("today.txt", hands(0, 10))
	if err := w.ingest(deny, event); err == nil {
		t.Error("an object that is listed was not read, and no retry was asked for")
	}
	w.takeEvents()
	w.must(w.ingest(func(c storetest.Call, do func() error) error {
		if c.Method == storetest.ObjectsList {
			return nil
		}
		return deny(c, do)
	}, event))
	w.sweepAfter(time.Hour)
	w.wantHands(hands(0, 10))
}

func TestFolderMarkersAreNoUploads(t *testing.T) {
	w := newWorld(t)
	w.drop("2025_$folder$", nil)
	for _, key := range []string{account.Inbox, w.ref.Inbox(), w.ref.Inbox() + "2025/"} {
		// The local store has folders instead, and refuses the key.
		_ = w.store.Objects.Put(t.Context(), key, strings.NewReader(""))
		w.must(w.worker().Ingest(t.Context(), key, ""))
	}
	w.deliver()
	w.sweepAfter(time.Hour)
	if listed := w.uploads(); len(listed) > 0 {
		t.Errorf("got the uploads %+v", listed)
	}
}

func TestAnObjectWithNoAccountStaysWhereItIs(t *testing.T) {
	w := newWorld(t)
	keys := []string{
		"inbox/players/" + account.NewID() + "/a.txt", "inbox/clubs/" + w.ref.ID + "/a.txt",
		"inbox/players/Alice/a.txt", "inbox/players/a.txt", "inbox/a.txt",
	}
	for _, key := range keys {
		w.put(key, hands(0, 1))
	}
	w.deliver()
	w.sweepAfter(time.Hour)
	if left := w.keys(""); len(left) != len(keys) || len(w.work()) > 0 {
		t.Errorf("the store holds %q and the work %v, want only %q", left, w.work(), keys)
	}
}

// inflated claims that each object of the inbox is too large, which saves storing one.
type inflated struct{ store.Objects }

func (s inflated) Open(ctx context.Context, key, version string) (io.ReadCloser, store.Object, error) {
	body, o, err := s.Objects.Open(ctx, key, version)
	if strings.HasSuffix(key, "huge.txt") {
		o.Size = unpack.MaxObject + 1
	}
	return body, o, err
}

func TestAnOversizeObjectIsRejectedOnceAndKeptUntilDeleted(t *testing.T) {
	w := newWorld(t)
	w.store.Objects = inflated{w.store.Objects}
	w.drop("huge.txt", hands(0, 1))
	w.deliver()
	w.sweepAfter(time.Hour)
	w.wantRejected("huge.txt", problem.TooLarge)
	if listed, keys := w.uploads(), w.keys(""); len(listed) != 1 || len(keys) != 1 {
		t.Errorf("got %d uploads and the objects %q, want one of each", len(listed), keys)
	}

	w.deleteUpload("huge.txt")
	w.deliver()
	w.sweepAfter(time.Hour)
	w.wantOnly()
}

// Each call is paid for, and a thousand loose files are near what they may cost.
func TestALooseFileTakesFewStorageCalls(t *testing.T) {
	const mostCalls = 26
	w := newWorld(t)
	w.drop("a.txt", hands(0, 5))
	w.deliver()
	var calls atomic.Int64
	w.must(w.ingest(counting(&calls, anyCall), w.drop("b.txt", hands(5, 9))))
	if calls.Load() > mostCalls {
		t.Errorf("it took %d storage calls, want at most %d", calls.Load(), mostCalls)
	}
}

func TestManyEventsAtOnceCostLittleEach(t *testing.T) {
	const files, mostCallsPerFile = 60, 50
	w := newWorld(t)
	for i := range files {
		w.drop(fmt.Sprint(i, ".txt"), hands(3*i, 3*i+6))
	}
	var calls atomic.Int64
	var running sync.WaitGroup
	for _, event := range w.takeEvents() {
		for range 2 {
			running.Go(func() {
				if err := w.ingest(counting(&calls, anyCall), event); err != nil {
					t.Error(err)
				}
			})
		}
	}
	running.Wait()
	w.wantHands(hands(0, 3*files+3))
	w.wantNoObjects(account.Inbox)
	if n := len(w.uploads()); n != files || calls.Load() > files*mostCallsPerFile {
		t.Errorf("%d files made %d uploads and %d storage calls", files, n, calls.Load())
	}
}

func TestMoreJobsThanOneMergeTakesAreAllDone(t *testing.T) {
	const files = 270
	w := newWorld(t)
	first := w.drop("first.txt", hands(0, 1))
	w.must(w.ingest(before(storetest.RecordsPut, "head", func() {
		for i := range files {
			w.drop(fmt.Sprint(i, ".txt"), hands(i, i+2))
			w.deliver()
		}
	}), first))
	w.wantHands(hands(0, files+1))
	if commits := w.head().Generation; commits != 3 {
		t.Errorf("it took %d commits, want 3", commits)
	}
}
