package worker_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/worker"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

const poison = "poison.txt"

// poisoned is a domain with a fault that one file brings out.
type poisoned struct {
	worker.Domain
	inMerge bool
	fail    func() error
}

func (p poisoned) Read(ctx context.Context, file uploads.File, save func([]byte, uploads.Progress) error) error {
	if !p.inMerge && file.Name == poison {
		return p.fail()
	}
	return p.Domain.Read(ctx, file, save)
}

func (p poisoned) Merge(ctx context.Context, g *account.Generation, batch worker.Batch) ([]uploads.Import, error) {
	if p.inMerge && slices.ContainsFunc(batch.Uploads, func(u *uploads.Record) bool { return u.Filename == poison }) {
		return nil, p.fail()
	}
	return p.Domain.Merge(ctx, g, batch)
}

// A sickWorld is a world whose workers fail on the poison file.
type sickWorld struct {
	*world
	failures int
	dead     bool // the process now running, as if it had run out of memory
}

func newSickWorld(t *testing.T, inMerge bool, how string) *sickWorld {
	w := &sickWorld{world: newWorld(t)}
	w.domain = func(d worker.Domain) worker.Domain {
		return poisoned{d, inMerge, func() error {
			if w.failures++; how == "panics" {
				panic("index out of range")
			}
			w.dead = how == "dies"
			return errFault
		}}
	}
	return w
}

func (w *sickWorld) process() *worker.Worker {
	w.dead = false
	return w.app(func(_ storetest.Call, do func() error) error {
		if w.dead {
			return errFault
		}
		return do()
	}).Worker
}

// pass delivers each event once, and then sweeps as the schedule does.
func (w *sickWorld) pass(d time.Duration) {
	for _, o := range w.takeEvents() {
		_ = w.process().Ingest(w.t.Context(), o.Key, o.Version)
	}
	for range d / (5 * time.Minute) {
		w.clock.advance(5 * time.Minute)
		_ = w.process().Sweep(w.t.Context())
	}
}

func TestAnUploadThatFailsEveryWorkerHoldsUpNoOtherAndIsRejected(t *testing.T) {
	for stage, inMerge := range map[string]bool{"reading": false, "merging": true} {
		for _, how := range []string{"fails", "panics", "dies"} {
			t.Run(stage+" "+how, func(t *testing.T) {
				w := newSickWorld(t, inMerge, how)
				w.submit(poison, hands(20, 25))
				w.submit("before.txt", hands(0, 5))
				w.pass(30 * time.Minute)
				w.wantStatus(poison, uploads.Pending)
				w.wantHands(hands(0, 5))

				w.submit("meanwhile.txt", hands(5, 9))
				w.pass(5 * time.Minute)
				w.wantHands(hands(0, 9))

				w.pass(150 * time.Minute)
				w.wantRejected(poison, uploads.ProcessingFailed)
				w.wantHands(hands(0, 9))
				if w.failures > 10 {
					t.Errorf("it made %d workers fail", w.failures)
				}
				w.deleteUpload("before.txt")
				w.deliver()
				w.wantHands(hands(5, 9))
				w.wantNoObjects(account.Inbox)
			})
		}
	}
}

func TestAnUploadThatWasGivenUpOnIsTakenOnceTheFaultIsMended(t *testing.T) {
	content := hands(0, 5)
	for stage, inMerge := range map[string]bool{"reading": false, "merging": true} {
		for name, again := range map[string]func(w *world){
			"sent again":   func(w *world) { w.submit(poison, content) },
			"copied again": func(w *world) { w.drop(poison, content) },
			"rebuilt":      (*world).rebuild,
		} {
			t.Run(stage+" "+name, func(t *testing.T) {
				w := newSickWorld(t, inMerge, "fails")
				w.submit(poison, content)
				w.pass(3 * time.Hour)
				w.wantRejected(poison, uploads.ProcessingFailed)

				again(w.world) // too soon
				w.pass(5 * time.Hour)
				w.wantRejected(poison, uploads.ProcessingFailed)

				w.domain = nil
				again(w.world)
				w.deliver()
				w.wantHands(content)
				w.sweepAfter(time.Hour)
				w.wantOnly(content)
			})
		}
	}
}

func TestRedriveDoesNotLetFailingWorkRest(t *testing.T) {
	for stage, inMerge := range map[string]bool{"reading": false, "merging": true} {
		t.Run(stage, func(t *testing.T) {
			w := newSickWorld(t, inMerge, "fails")
			w.submit(poison, hands(0, 5))
			w.pass(time.Hour)
			w.domain = nil
			w.pass(5 * time.Minute)
			w.wantStatus(poison, uploads.Pending)
			w.must(w.worker().Redrive(t.Context()))
			w.wantHands(hands(0, 5))
		})
	}
}

func TestARebuildThatCannotFinishHoldsUpNoUpload(t *testing.T) {
	w := newSickWorld(t, false, "fails")
	sick := w.domain
	w.domain = nil
	w.submit(poison, hands(0, 5))
	w.deliver()

	w.domain = sick
	w.rebuild()
	w.submit("b.txt", hands(5, 9))
	w.pass(time.Hour)
	w.wantHands(hands(0, 9))
	w.wantStoredHands(hands(0, 5))

	w.deleteUpload(poison)
	w.pass(2 * time.Hour)
	w.wantOnly(hands(5, 9))
}

func TestACorrectionThatFailsEveryWorkerIsRejectedUntilTheFaultIsMended(t *testing.T) {
	for stage, inMerge := range map[string]bool{"reading": false, "merging": true} {
		for _, how := range []string{"fails", "dies"} {
			t.Run(stage+" "+how, func(t *testing.T) {
				w := newSickWorld(t, inMerge, how)
				sick := w.domain
				w.domain = nil
				id := w.submit(poison, hands(0, 5)).ID
				w.submit("other.txt", hands(5, 9))
				w.deliver()

				w.domain = sick
				_, err := w.worker().Uploads.SetOptions(t.Context(), w.ref, id, uploads.Options{Encoding: "utf-8"})
				w.must(err)
				w.pass(time.Hour)
				w.wantStatus(poison, uploads.Pending)
				w.pass(4 * time.Hour)
				w.wantRejected(poison, uploads.ProcessingFailed)
				w.wantHands(hands(5, 9))

				w.domain = nil
				w.rebuild()
				w.deliver()
				w.wantHands(hands(0, 9))
				w.sweepAfter(time.Hour)
				w.wantOnly(hands(0, 5), hands(5, 9))
			})
		}
	}
}
