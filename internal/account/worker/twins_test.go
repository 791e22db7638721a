package worker_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
)

func TestAPlayersSmallFileIsNotReadInTwoWays(t *testing.T) {
	content := hands(0, 5)
	inline := func(w *world, name string, options uploads.Options) {
		_, err := w.worker().Uploads.Submit(w.t.Context(), w.ref, account.FullScope, name, options, content)
		w.must(err)
		w.deliver()
	}
	byForm := func(w *world, name string, options uploads.Options) {
		ticket, err := w.worker().Uploads.Presign(w.t.Context(), w.ref, account.FullScope, name, options)
		w.must(err)
		w.put(w.keyOf(ticket), content)
		w.deliver()
	}
	for name, send := range map[string]struct {
		first, second func(*world, string, uploads.Options)
	}{
		"by form, then inline": {byForm, inline},
		"inline, then by form": {inline, byForm},
		"by two forms":         {byForm, byForm},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			wantBoth := func(want uploads.Options) {
				t.Helper()
				for _, u := range w.uploads() {
					if u.Options != want || u.Status != uploads.Done {
						t.Errorf("%s is %s with the options %+v, want done with %+v", u.Filename, u.Status, u.Options, want)
					}
				}
				w.wantHands(content)
			}
			send.first(w, "a.txt", uploads.Options{})
			send.second(w, "b.txt", uploads.Options{Encoding: "utf-8"})
			wantBoth(uploads.Options{Encoding: "utf-8"})

			_, err := w.worker().Uploads.SetOptions(t.Context(), w.ref, w.upload("a.txt").ID, uploads.Options{})
			w.must(err)
			w.deliver()
			wantBoth(uploads.Options{})
		})
	}
}
