package worker_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/worker"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// inTwoParts is a zip of hands 0 to 41 that is read in two parts, as a part
// closes after 8,192 files. Only the second has the last hand.
func (w *world) inTwoParts() []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := range 8201 {
		member, err := archive.CreateHeader(&zip.FileHeader{Name: fmt.Sprint(i, ".txt")})
		w.must(err)
		_, err = member.Write(hands(i/200, i/200+1))
		w.must(err)
	}
	w.must(archive.Close())
	return packed.Bytes()
}

// halfRead leaves a.zip with its first part stored.
func (w *world) halfRead() store.Object {
	w.t.Helper()
	w.drop("a.zip", w.inTwoParts())
	event := w.takeEvents()[0]
	if err := w.worker().Ingest(hurried(w.t), event.Key, event.Version); err == nil {
		w.t.Fatal("a worker that stops early must ask for a retry")
	}
	w.wantStatus("a.zip", uploads.Pending)
	return event
}

func TestAnIngestNearItsDeadlineKeepsItsProgress(t *testing.T) {
	w := newWorld(t)
	event := w.halfRead()
	stored := w.keys("accounts/")

	w.must(w.worker().Ingest(hurried(t), event.Key, event.Version))
	w.deliverHurried()
	w.wantHands(hands(0, 42))
	if u := w.upload("a.zip"); *u.Added+*u.Duplicate != 8201 {
		t.Errorf("%d hands were read, want 8201", *u.Added+*u.Duplicate)
	}
	now := w.keys("accounts/" + w.ref.String() + "/uploads/")
	if len(stored) != 2 || len(now) != 3 || !slices.Contains(now, stored[0]) || !slices.Contains(now, stored[1]) {
		t.Errorf("the first worker stored %q and there is now %q, want one part more", stored, now)
	}
}

func TestAHalfReadUploadOutlastsARebuildADeletionAndATidying(t *testing.T) {
	w := newWorld(t)
	w.submit("kept.txt", hands(40, 50))
	w.submit("deleted.txt", hands(60, 70))
	w.deliver()
	event := w.halfRead()

	w.rebuild()
	w.deleteUpload("deleted.txt")
	w.deliver()
	w.clock.advance(time.Hour)
	w.must(w.worker().SweepWork(t.Context()))
	w.wantHands(hands(40, 50))

	w.must(w.ingest(nil, event))
	w.wantHands(hands(0, 50))
	w.wantStoredHands(hands(0, 1), hands(41, 42))
}

func TestTheSweepFinishesWhatWasCutShortAndClearsOrphans(t *testing.T) {
	for name, death := range map[string]hook{
		"the event is lost":       dyingAfter(storetest.RecordsGet, ""),
		"after storing the file":  dyingAfter(storetest.ObjectsPut, "/uploads/"),
		"after storing a part":    dyingAfter(storetest.ObjectsPut, "-part"),
		"after leaving the inbox": dyingAfter(storetest.ObjectsDelete, account.Inbox),
		"while merging":           dyingAfter(storetest.ObjectsPut, "/generations/"),
		"after the commit":        dyingAfter(storetest.RecordsPut, "head"),
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.submit("a.txt", hands(0, 5))
			w.deliver()
			w.submit("b.txt", hands(3, 9))
			if err := w.ingest(death, w.takeEvents()[0]); err == nil {
				t.Fatal("the worker did not die")
			}
			w.wantStatus("b.txt", uploads.Pending)

			w.sweepAfter(jobs.WorkerLifetime + 2*time.Minute)
			w.wantHands(hands(0, 9))
			w.sweepAfter(2 * jobs.WorkerLifetime)
			w.wantOnly(hands(0, 5), hands(3, 9))
		})
	}
}

func TestAWriteThatLandsButReportsAConflictLosesNothing(t *testing.T) {
	for _, record := range []string{"upload/", "head"} {
		w := newWorld(t)
		w.must(w.ingest(at(storetest.RecordsPut, record, func(do func() error) error {
			return errors.Join(do(), store.ErrConflict)
		}), w.drop("a.txt", hands(0, 5))))
		w.wantHands(hands(0, 5))
		w.sweepAfter(time.Hour)
		w.wantOnly(hands(0, 5))
	}
}

func TestTheOrphanOfABadFileIsCleared(t *testing.T) {
	w := newWorld(t)
	event := w.drop("bad.txt", []byte("Milk."))
	_ = w.ingest(dyingAfter(storetest.ObjectsPut, "/uploads/"), event)
	w.deliver()
	w.sweepAfter(time.Hour)
	if keys := w.keys(""); len(keys) != 1 {
		t.Errorf("the store holds %q, want one copy of the file", keys)
	}
}

func TestTheSweepLeavesALivingWorkerAloneAndRedriveDoesNotWait(t *testing.T) {
	w := newWorld(t)
	w.drop("a.txt", hands(0, 5))
	_ = w.ingest(dyingAfter(storetest.RecordsPut, "lease"), w.takeEvents()[0])
	w.submit("b.txt", hands(5, 9))
	w.takeEvents()

	w.sweepAfter(time.Minute)
	w.wantHands()
	w.must(w.worker().Redrive(t.Context()))
	w.wantHands(hands(0, 9))
}

func TestTidyingThatIsOvertakenIsNoFault(t *testing.T) {
	w := newWorld(t)
	w.submit("a.txt", hands(0, 5))
	w.submit("b.txt", hands(5, 9))
	w.deliver()
	w.clock.advance(time.Hour)
	w.must(w.app(before(storetest.ObjectsOpen, "/generations/", func() {
		w.deleteUpload("b.txt") // which clears away the index that the sweep is about to read
		w.deliver()
	})).Worker.Sweep(t.Context()))
	w.sweepAfter(time.Hour)
	w.wantOnly(hands(0, 5))
}

func TestAMergeThatOutlastsItsLeaseChangesNothing(t *testing.T) {
	w := newWorld(t)
	w.drop("a.txt", hands(0, 5))
	w.must(w.ingest(before(storetest.RecordsPut, "head", func() {
		w.clock.advance(10 * time.Minute)
		w.submit("b.txt", hands(3, 9))
		w.deliver()
		w.wantHands(hands(0, 9))
	}), w.takeEvents()[0]))
	w.wantHands(hands(0, 9))
	w.sweepAfter(time.Hour)
	w.wantOnly(hands(0, 5), hands(3, 9))
}

// The slow worker sees only a bad file, and removes that job. The same job is the
// last of a commit that another worker makes meanwhile, and dies after.
func TestASlowWorkerCannotMakeACommitLookSettled(t *testing.T) {
	w := newWorld(t)
	// b.txt's job has the earlier name, but is stored only once the slow worker has looked.
	looked, died, done := make(chan struct{}), make(chan struct{}), make(chan error)
	late := dyingAfter(storetest.RecordsPut, "head")
	hold := before(storetest.RecordsPut, "/job/", func() {
		w.submit("bad.txt", []byte("Milk."))
		go func() {
			done <- w.ingest(before(storetest.RecordsDelete, "/job/", func() { close(looked); <-died }), w.takeEvents()[1])
		}()
		<-looked
		w.clock.advance(10 * time.Minute)
	})
	_ = w.ingest(func(c storetest.Call, do func() error) error {
		return hold(c, func() error { return late(c, do) })
	}, w.drop("b.txt", hands(0, 9)))
	close(died)
	w.must(<-done)

	w.sweepAfter(time.Hour)
	w.wantHands(hands(0, 9))
}

// forgetful stands for an earlier release, whose reader did not know a site.
type forgetful struct{ worker.Domain }

func (forgetful) Read(_ context.Context, _ uploads.File, save func([]byte, uploads.Progress) error) error {
	return save(nil, uploads.Progress{Complete: true, Skipped: 1})
}

func TestARebuildReadsEveryFileAgainAcrossWorkers(t *testing.T) {
	w := newWorld(t)
	w.domain = func(d worker.Domain) worker.Domain { return forgetful{d} }
	files := [][]byte{hands(0, 5), hands(3, 9), hands(9, 12)}
	for i, content := range files {
		w.submit(fmt.Sprint(i, ".txt"), content)
	}
	w.deliver()
	w.wantStatus("0.txt", uploads.Rejected)

	w.domain = nil
	w.rebuild()
	if workers := w.deliverHurried(); workers <= len(files) {
		t.Errorf("%d workers did it, want one for each file and more to merge", workers)
	}
	w.wantHands(files...)
	w.sweepAfter(time.Hour)
	w.wantOnly(files...)
}

// The slow worker reads a file that came after the rebuild was finished by
// another, so no commit will ever name the new parts.
func TestASlowRebuildTakesNothingThatResultsNeed(t *testing.T) {
	w := newWorld(t)
	key := w.presign("a.txt")
	w.rebuild()
	w.must(w.ingest(before(storetest.RecordsList, "upload/", func() {
		w.sweepAfter(10 * time.Minute)
		w.put(key, hands(0, 5))
		w.deliver()
	}), w.takeEvents()[0]))
	w.sweepAfter(time.Hour)
	w.wantStoredHands(hands(0, 5))
}

func TestARebuildNeedsOnlyTheFiles(t *testing.T) {
	w := newWorld(t)
	w.submit("a.txt", hands(0, 5))
	w.deliver()
	for o, err := range w.store.Objects.List(t.Context(), "accounts/") {
		if w.must(err); strings.Contains(o.Key, "-part") || strings.Contains(o.Key, "/generations/") {
			w.must(w.store.Objects.Delete(t.Context(), o))
		}
	}
	var rebuilt []account.Ref
	for ref, err := range w.worker().AccountsAfter(t.Context(), account.Ref{}) {
		w.must(err)
		rebuilt = append(rebuilt, ref)
		w.rebuild()
	}
	w.deliver()
	if !slices.Equal(rebuilt, []account.Ref{w.ref}) {
		t.Errorf("the accounts are %v, want %v", rebuilt, w.ref)
	}
	w.wantHands(hands(0, 5))
	w.wantStoredHands(hands(0, 5))
}
