package worker_test

import (
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

func TestTheSameBytesAreOneUploadByEitherRoad(t *testing.T) {
	w := newWorld(t)
	content := hands(0, 5)
	first := w.submit("a.txt", content)
	w.drop("b.txt", content)
	w.deliver()
	if again := w.submit("c.txt", content); again.ID != first.ID || again.Status != uploads.Done {
		t.Errorf("sent again, it is %+v, want upload %s, done", again, first.ID)
	}
	w.sweepAfter(time.Hour)
	w.wantOnly(content)
}

func TestOneURLCanCarryASecondFile(t *testing.T) {
	w := newWorld(t)
	w.settings.Quota = account.Quota{Uploads: 2}
	key := w.presign("a.txt")
	for _, content := range [][]byte{hands(0, 5), hands(0, 5), hands(3, 8)} {
		w.put(key, content)
		w.deliver()
	}
	w.wantHands(hands(0, 8))
	_, err := w.worker().Uploads.Presign(t.Context(), w.ref, account.FullScope, "b.txt", uploads.Options{})
	if !refusal.Is(err, refusal.OverQuota) {
		t.Errorf("after two files, a third gets %v, want the quota's refusal", err)
	}
	w.sweepAfter(time.Hour)
	w.wantOnly(hands(0, 5), hands(3, 8))
}

func TestAFileRefusedForQuotaIsTakenWhenSentAgain(t *testing.T) {
	first, second := hands(0, 5), hands(5, 10)
	for name, sendAgain := range map[string]func(w *world, key string){
		"to the same URL": func(w *world, key string) { w.put(key, second) },
		"through the API": func(w *world, _ string) { w.submit("a.txt", second) },
		"in a batch":      func(w *world, _ string) { w.drop("a.txt", second) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.settings.Quota = account.Quota{Bytes: int64(len(first) + len(second) - 1)}
			key := w.presign("a.txt")
			for _, content := range [][]byte{first, second} {
				w.put(key, content)
				w.deliver()
			}
			w.wantRejected("a.txt", "quota_exceeded")
			w.wantHands(first)

			w.clock.advance(24 * time.Hour)
			sendAgain(w, key)
			w.deliver()
			w.wantStatus("a.txt", uploads.Done)
			w.wantHands(first, second)
		})
	}
}

func TestAURLWhoseFileWasRefusedTakesASmallerOne(t *testing.T) {
	w := newWorld(t)
	small, large := hands(0, 2), hands(0, 20)
	w.settings.Quota = account.Quota{Bytes: int64(len(small))}
	key := w.presign("a.txt")
	w.put(key, large)
	w.deliver()
	w.wantRejected("a.txt", "quota_exceeded")
	w.wantNoObjects("")

	w.put(key, small)
	w.deliver()
	w.wantHands(small)
}

func TestAnUnusedURLExpiresButLateBytesAreTaken(t *testing.T) {
	w := newWorld(t)
	key := w.presign("a.txt")
	w.wantStatus("a.txt", uploads.Pending)
	w.sweepAfter(time.Hour)
	w.wantStatus("a.txt", uploads.Expired)

	w.put(key, hands(0, 3))
	w.deliver()
	w.wantStatus("a.txt", uploads.Done)
}
