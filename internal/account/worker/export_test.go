package worker_test

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func (w *world) startExport() {
	w.t.Helper()
	_, err := w.worker().Exports.Start(w.t.Context(), w.ref)
	w.must(err)
}

// hurried is the context of a worker whose time is nearly up.
func hurried(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	t.Cleanup(cancel)
	return ctx
}

// deliverHurried returns how many workers it took.
func (w *world) deliverHurried() (workers int) {
	w.t.Helper()
	for events := w.takeEvents(); len(events) > 0; events = w.takeEvents() {
		for _, o := range events {
			w.must(w.worker().Ingest(hurried(w.t), o.Key, o.Version))
			workers++
		}
	}
	return workers
}

func TestAnExportHoldsEveryFile(t *testing.T) {
	for _, volumes := range []int{1, 4} {
		t.Run(fmt.Sprint(volumes, " volumes"), func(t *testing.T) {
			w := newWorld(t)
			want := map[string][]byte{"a.txt": hands(0, 5), "2025_b.txt": hands(3, 9), "_.._c_.txt": hands(9, 10), "bad.txt": []byte("Milk.")}
			w.submit("a.txt", want["a.txt"])
			w.drop("2025/b.txt", want["2025_b.txt"])
			w.put(w.presign(`../..\c?.txt`), want["_.._c_.txt"])
			w.submit("bad.txt", want["bad.txt"])
			w.presign("never sent.txt")
			w.deliver()

			if w.startExport(); volumes > 1 {
				w.deliverHurried()
			}
			w.deliver()
			got := w.exported()
			for name, content := range want {
				if !bytes.Equal(got[name], content) {
					t.Errorf("%s is not in the export as it was sent", name)
				}
			}
			has := func(member, text string) bool { return bytes.Contains(got[member], []byte(text)) }
			if len(got) != len(want)+3 || !has("scores.json", `"hands": 10`) || !has("account.json", "never sent") {
				t.Errorf("the export has %d members, with\n%s\n%s", len(got), got["account.json"], got["scores.json"])
			}
			if export, err := w.worker().Exports.Get(t.Context(), w.ref); err != nil || len(export.Files) != volumes {
				t.Errorf("got %+v, %v, want %d volumes", export, err, volumes)
			}
		})
	}
}

func TestTheExportHoldsTheTournaments(t *testing.T) {
	w := newWorld(t)
	w.submit("summary.txt", sample.Summaries(sample.Options{Count: 1}))
	w.deliver()
	w.startExport()
	w.deliver()
	if results := w.exported()["tournaments.json"]; !bytes.Contains(results, []byte(`"cost": 11`)) {
		t.Errorf("the export's tournaments are %s", results)
	}
}

func TestASlowWorkerExportsWhatWasThereWhenTheExportWasAskedFor(t *testing.T) {
	w := newWorld(t)
	w.submit("a.txt", hands(0, 5))
	// It stalls between reading the head and looking for jobs.
	hasLease := false
	slow := before(storetest.RecordsList, "/job/", func() {
		w.sweepAfter(10 * time.Minute)
		w.startExport()
	})
	w.must(w.ingest(func(c storetest.Call, do func() error) error {
		if hasLease {
			return slow(c, do)
		}
		hasLease = c.Method == storetest.RecordsPut && strings.HasSuffix(c.Key, "/lease")
		return do()
	}, w.takeEvents()[0]))
	w.deliver()
	if scores := w.exported()["scores.json"]; !bytes.Contains(scores, []byte(`"hands": 5`)) {
		t.Errorf("the export's scores are %s", scores)
	}
}

func TestASlowWorkerCannotExportADeletedUpload(t *testing.T) {
	w := newWorld(t)
	w.submit("a.txt", hands(0, 5))
	w.submit("b.txt", hands(5, 9))
	w.deliver()
	w.startExport()
	w.must(w.ingest(before(storetest.ObjectsPut, "/exports/", func() {
		// Other workers take over. They keep failing to export, and so get to the deletion.
		failing := func(c storetest.Call, do func() error) error {
			if c.Method == storetest.ObjectsPut && strings.Contains(c.Key, "/exports/") {
				return errFault
			}
			return do()
		}
		w.deleteUpload("b.txt")
		for range 5 {
			_ = w.app(failing).Worker.Redrive(t.Context())
		}
	}), w.takeEvents()[0]))
	w.sweepAfter(2 * time.Hour)
	if got := w.exported(); got["a.txt"] == nil || got["b.txt"] != nil {
		t.Errorf("the export holds %q", slices.Sorted(maps.Keys(got)))
	}
}

func TestAnExportIsKeptForADay(t *testing.T) {
	w := newWorld(t)
	w.submit("a.txt", hands(0, 5))
	w.deliver()
	w.startExport()
	w.deliver()
	w.sweepAfter(23 * time.Hour)
	if w.exported()["a.txt"] == nil {
		t.Error("the export lost its file within the day")
	}

	w.sweepAfter(2 * time.Hour)
	if _, err := w.worker().Exports.Get(t.Context(), w.ref); !refusal.Is(err, refusal.NotFound) {
		t.Errorf("after a day, got %v, want no export", err)
	}
	w.wantOnly(hands(0, 5))
}

func TestTheSweepFinishesAnExportWhoseRequestDied(t *testing.T) {
	w := newWorld(t)
	if _, err := w.app(dyingAfter(storetest.RecordsPut, "export")).Exports.Start(t.Context(), w.ref); err == nil {
		t.Fatal("the request did not die")
	}
	w.sweepAfter(2 * jobs.WorkerLifetime)
	w.sweepAfter(time.Minute)
	if w.exported()["account.json"] == nil {
		t.Error("the export has no account.json")
	}
}
