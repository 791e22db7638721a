package worker_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store/localstore"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func TestDeletingAnUploadLeavesNothingOfItWithoutASweep(t *testing.T) {
	w := newWorld(t)
	kept, deleted := hands(0, 10), hands(5, 20)
	w.drop("deleted.txt", deleted)
	w.deliver()
	w.drop("kept.txt", kept)
	w.startExport()
	w.deliver()

	w.deleteUpload("deleted.txt")
	w.deliver()
	w.wantHands(kept)
	w.wantStoredHands(kept)
	want := []string{"file " + digest(kept), "part", "record head", "record players", "record token", "record upload"} // players/ID/lease
	if held := w.holdings(); !slices.Equal(held, want) {
		t.Errorf("the store holds %q, want %q", held, want)
	}
	if _, err := w.worker().Exports.Get(t.Context(), w.ref); !refusal.Is(err, refusal.NotFound) {
		t.Errorf("the export that held the upload gives %v, want it gone", err)
	}
}

func TestNoEventBringsADeletedUploadBack(t *testing.T) {
	content := hands(0, 5)
	for name, send := range map[string]func(w *world){
		"a repeat": func(w *world) {
			w.must(w.ingest(nil, w.drop("a.txt", content)))
			w.deleteUpload("a.txt")
		},
		"its first": func(w *world) {
			w.submit("a.txt", content)
			w.deleteUpload("a.txt")
		},
		"that of a copy under another name": func(w *world) {
			w.must(w.ingest(nil, w.drop("a.txt", content)))
			w.drop("copy.txt", content)
			w.deleteUpload("a.txt")
		},
		"that of a URL used afterwards": func(w *world) {
			key := w.presign("a.txt")
			w.deleteUpload("a.txt")
			w.deliver()
			w.put(key, content)
		},
		"one whose worker has the bytes already": func(w *world) {
			w.must(w.ingest(before(storetest.RecordsGet, "upload/", func() {
				w.deliver()
				w.deleteUpload("a.txt")
				w.deliver()
			}), w.drop("a.txt", content)))
		},
		"one whose worker is storing a part": func(w *world) {
			w.must(w.ingest(before(storetest.ObjectsPut, "-part", func() {
				w.deleteUpload("a.txt")
				w.deliver()
			}), w.drop("a.txt", content)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			send(w)
			w.deliver()
			w.wantHands()
			w.wantNoObjects("")
			w.sweepAfter(time.Hour)
			w.wantOnly()
		})
	}
}

func TestADeletedUploadCanBeSentAgainAtOnce(t *testing.T) {
	content := hands(0, 5)
	for name, send := range map[string]func(w *world){
		"through the API": func(w *world) { w.submit("a.txt", content) },
		"in a batch":      func(w *world) { w.drop("a.txt", content) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			send(w)
			w.deliver()
			w.deleteUpload("a.txt")
			send(w) // before the erasure is done
			w.deliver()
			w.wantHands(content)
			w.wantStoredHands(content)
			w.sweepAfter(time.Hour)
			w.wantOnly(content)
		})
	}
}

// A link has the size, time and inode that make a local version, as cp -p can.
func TestADeletedFileCanBeCopiedInAgainUnchanged(t *testing.T) {
	dir := t.TempDir()
	local, err := localstore.Open(dir, localstore.NoSync())
	if err != nil {
		t.Fatal(err)
	}
	defer local.Close()
	w := newWorldOn(t, local.Store(), account.Player)
	event := w.drop("a.txt", hands(0, 5))
	inInbox, original := filepath.Join(dir, event.Key), filepath.Join(dir, "original")
	w.must(os.Link(inInbox, original))
	w.deliver()
	w.deleteUpload("a.txt")
	w.deliver()

	w.must(os.Link(original, inInbox))
	w.must(w.ingest(nil, event))
	w.wantHands(hands(0, 5))
}

func (w *world) deleteAccount() {
	w.t.Helper()
	_, err := w.worker().Queue.DeleteAccount(w.t.Context(), w.ref)
	w.must(err)
}

func (w *world) wantOnlyATombstone() {
	w.t.Helper()
	w.wantNoObjects("")
	if records := w.records(w.ref.String(), "usage/"+w.ref.String()); len(records) != 1 || w.head().Name != "" || !w.head().IsDeleted() {
		w.t.Errorf("%d records are left, and the head is %+v", len(records), w.head())
	}
}

func TestDeletingAnAccountRemovesEveryVersion(t *testing.T) {
	for kind, content := range map[account.Kind][]byte{account.Player: hands(0, 5), account.Club: nights(1, 3)} {
		t.Run(string(kind), func(t *testing.T) {
			w := newWorldOn(t, storetest.New(t), kind)
			w.submit("a.csv", content)
			w.startExport()
			w.deliver()
			key := w.presign("late.txt")
			w.drop("growing.txt", content[:len(content)/2])
			w.drop("growing.txt", content)
			late := w.takeEvents()

			w.deleteAccount()
			w.deliver()
			w.wantOnlyATombstone()

			w.events = late
			w.put(key, content)
			w.drop("2025_$folder$", nil)
			w.deliver()
			w.wantOnlyATombstone()
			w.sweepAfter(time.Hour)
			if work := w.work(); len(work) > 0 {
				t.Errorf("work is left: %v", work)
			}
		})
	}
}

func TestAWorkerThatOutlivesItsAccountLeavesNothing(t *testing.T) {
	for name, tc := range map[string]struct {
		method  storetest.Method
		inKey   string
		content []byte
	}{
		"storing the file":   {storetest.ObjectsPut, "/uploads/", hands(0, 5)},
		"storing a bad file": {storetest.ObjectsPut, "/uploads/", []byte("Milk, eggs and flour.")},
		"storing a part":     {storetest.ObjectsPut, "-part", hands(0, 5)},
		"queuing the merge":  {storetest.RecordsPut, "/job/", hands(0, 5)},
		"merging":            {storetest.ObjectsPut, "/generations/", hands(0, 5)},
		"settling":           {storetest.RecordsDelete, "/job/", hands(0, 5)},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.drop("a.txt", tc.content)
			w.must(w.ingest(before(tc.method, tc.inKey, func() {
				w.deleteAccount()
				w.deliver()
			}), w.takeEvents()[0]))
			w.wantOnlyATombstone()
		})
	}
}

func TestDeletingOneAccountLeavesAnotherAlone(t *testing.T) {
	s := storetest.New(t)
	stays, goes := newWorldOn(t, s, account.Player), newWorldOn(t, s, account.Player)
	for _, w := range []*world{stays, goes} {
		w.submit("a.txt", hands(0, 5))
		w.deliver()
	}
	goes.deleteAccount()
	goes.deliver()
	stays.sweepAfter(time.Hour)
	stays.wantStatus("a.txt", uploads.Done)
	stays.wantOnly(hands(0, 5))
}
