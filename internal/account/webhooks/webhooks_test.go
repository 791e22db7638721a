package webhooks_test

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/webhooks"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// A world is one account with a receiver, and a clock that moves only when told.
type world struct {
	*apptest.Account
	t        *testing.T
	in       *apptest.Installation
	store    store.Store
	receiver *apptest.Receiver
	now      time.Time
}

func newWorld(t *testing.T, kind account.Kind) *world {
	w := &world{t: t, store: storetest.New(t), now: time.Now()}
	w.in = apptest.Start(t, w.store, app.Settings{SignUp: api.SignUpOpen, WebhookNetworks: apptest.Loopback})
	w.in.Accounts.Clock = func() time.Time { return w.now }
	w.Account = w.in.SignUp(kind)
	w.receiver = w.NewReceiver()
	return w
}

// after lets time pass, delivers what is due, and returns what came.
func (w *world) after(pause time.Duration) []apptest.Message {
	w.t.Helper()
	w.now = w.now.Add(pause)
	if err := w.in.Webhooks.DeliverAll(w.t.Context()); err != nil {
		w.t.Fatal(err)
	}
	return w.receiver.Take()
}

func (w *world) want(cause string, want ...webhooks.Event) {
	w.t.Helper()
	var got []webhooks.Event
	for _, m := range w.after(time.Second) {
		got = append(got, m.Type)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		w.t.Errorf("%s sent %q, want %q", cause, got, want)
	}
}

func (w *world) latest() *webhooks.Attempt {
	return apptest.List[webhooks.Webhook](w.Account, "/webhooks")[0].Latest
}

func (w *world) wantNoRecords(partition, prefix string) {
	w.t.Helper()
	page, err := w.store.Records.List(w.t.Context(), store.Query{Partition: partition, Prefix: prefix, Limit: 1})
	if err != nil || len(page.Records) > 0 {
		w.t.Errorf("%s %s is left: %v, %v", partition, prefix, page.Records, err)
	}
}

var (
	hands = sample.Text(sample.Options{Count: 10})
	table = []byte("date,player,place\n2025-03-06,Ann,1\n2025-03-06,Bo,2\n2025-03-06,Cy,3\n2025-03-06,Di,4\n")
)

func night(id string, finished bool) []byte {
	return fmt.Appendf(nil, `{"id": %q, "date": "2025-04-03", "finished": %t, "results":
		[{"name": "Bo", "place": 1}, {"name": "Ann", "place": 2}, {"name": "Cy", "place": 3}, {"name": "Di", "place": 4}]}`, id, finished)
}

func TestEachFinishedUploadIsToldOnce(t *testing.T) {
	w := newWorld(t, account.Player)
	for _, content := range [][]byte{hands, []byte("Milk and eggs.")} {
		u := w.Upload("file.txt", content)
		got := w.after(0)
		want := webhooks.PayloadData{AccountID: w.Account.Account.ID, Upload: &u}
		if len(got) != 1 || got[0].Type != webhooks.UploadFinished || !cmp.Equal(got[0].Data, want) {
			t.Fatalf("got %+v, want the upload %+v", got, u)
		}
		w.Upload("again.txt", content)
		w.want("the same bytes")
		w.Must(http.MethodPut, "/uploads/"+u.ID+"/options", uploads.Options{Encoding: "utf-8"}, nil)
		w.want("another reading", webhooks.UploadFinished)
	}
	w.wantNoRecords("outboxes", "")
}

func TestAClubIsToldOnlyWhenItsResultsChange(t *testing.T) {
	w := newWorld(t, account.Club)
	u := w.Upload("t.csv", table)
	w.want("a file", webhooks.ClubResults, webhooks.UploadFinished)
	w.Must(http.MethodPatch, "", map[string]string{"name": "Renamed"}, nil)
	w.Must(http.MethodPatch, "/players/"+apptest.List[struct{ ID string }](w.Account, "/players")[0].ID, map[string]string{"name": "Zed"}, nil)
	w.Must(http.MethodPost, "/nights", night("live", false), nil)
	w.want("new names and a night in play")
	w.Must(http.MethodPost, "/nights", night("live", true), nil)
	w.want("a finished night", webhooks.ClubResults)
	w.Must(http.MethodDelete, "/uploads/"+u.ID, nil, nil)
	w.want("a deletion", webhooks.ClubResults)
}

func TestAMessageIsRetriedUnderOneIDForThreeDays(t *testing.T) {
	w := newWorld(t, account.Player)
	w.receiver.Status.Store(http.StatusTemporaryRedirect)
	w.Upload("hands.txt", hands)
	got := w.after(0)
	if latest := w.latest(); len(got) != 1 || latest.Delivered || !strings.Contains(latest.Detail, "Redirects are not followed") {
		t.Fatalf("a redirect led to %d requests, and %+v", len(got), latest)
	}
	w.want("a second later")
	for range 80 {
		got = append(got, w.after(time.Hour)...)
	}
	if len(got) != 10 || got[9].ID != got[0].ID {
		t.Errorf("there were %d attempts, want 10 of one message", len(got))
	}
	w.wantNoRecords(w.Account.Account.String(), "outbox/")
}

func TestTheGuardIsAskedAtEachConnection(t *testing.T) {
	w := newWorld(t, account.Player)
	w.in.Webhooks.Guard = webhooks.Guard{}
	w.Must(http.MethodPost, "/webhooks/"+w.receiver.ID+"/test", nil, nil)
	w.want("a test to loopback")
	if latest := w.latest(); latest.Delivered || !strings.Contains(latest.Detail, "not a public one") {
		t.Errorf("the attempt is %+v", latest)
	}
	w.in.Webhooks.Guard.Networks = apptest.Loopback
	if got := w.after(time.Minute); len(got) != 1 || !w.latest().Delivered {
		t.Errorf("once it was allowed, got %+v", got)
	}
}

func TestDeletingDropsWhatWaits(t *testing.T) {
	for _, what := range []string{"upload", "webhook", "account"} {
		w := newWorld(t, account.Player)
		paths := map[string]string{"upload": "/uploads/" + w.Upload("hands.txt", hands).ID, "webhook": "/webhooks/" + w.receiver.ID}
		w.Must(http.MethodDelete, paths[what], nil, nil)
		w.want("a deleted " + what)
		w.wantNoRecords("outboxes", "")
		w.wantNoRecords(w.Account.Account.String(), "outbox/")
		if what != "upload" {
			w.wantNoRecords(w.Account.Account.String(), "webhook/")
		}
	}
}

func TestRefusals(t *testing.T) {
	w := newWorld(t, account.Player)
	refused := func(a *apptest.Account, body map[string]any, code string) {
		t.Helper()
		if got := a.Refused(http.MethodPost, "/webhooks", body); got.Code != code {
			t.Errorf("got %v, want %s", got, code)
		}
	}
	another := map[string]any{"url": w.receiver.URL + "/another"}
	var guest struct{ Token string }
	w.Must(http.MethodPost, "/tokens", map[string]any{"expires_at": w.now.Add(time.Hour)}, &guest)
	refused(w.With(guest.Token), another, "insufficient_scope")
	refused(w.Account, map[string]any{"url": w.receiver.URL}, "webhook_exists")
	refused(w.Account, map[string]any{"url": another["url"], "events": []string{"club.results"}}, "unknown_event")
	for range 4 {
		w.NewReceiver()
	}
	refused(w.Account, another, "too_many_webhooks")
}

// A process dies at each of its storage calls in turn. Whatever it got done is told all the same.
func TestACrashLosesNoMessage(t *testing.T) {
	for name, cause := range map[string]func(*apptest.Account) error{
		"a file": func(a *apptest.Account) error { return a.Call(t.Context(), http.MethodPost, "/uploads", table, nil) },
		"a live night": func(a *apptest.Account) error {
			return a.Call(t.Context(), http.MethodPost, "/nights", night("live", true), nil)
		},
	} {
		for last, died := int64(0), true; died; last++ {
			w := newWorld(t, account.Club)
			died = w.runUntilCall(last, cause)
			w.now = w.now.Add(time.Hour)
			if err := w.in.Worker.Sweep(t.Context()); err != nil {
				t.Fatal(err)
			}
			told := make(map[webhooks.Event]bool)
			for _, m := range w.after(0) {
				told[m.Type] = true
			}
			hasNight := len(apptest.List[any](w.Account, "/nights")) > 0
			hasUpload := hasNight && name == "a file"
			if told[webhooks.ClubResults] != hasNight || told[webhooks.UploadFinished] != hasUpload || !died && !hasNight {
				t.Errorf("%s, dead after call %d: the night is stored: %t, and the receiver got %v", name, last, hasNight, told)
			}
		}
	}
}

// runUntilCall has another process answer a request, work and deliver, until its
// storage calls are used up. It reports whether they were.
func (w *world) runUntilCall(last int64, request func(*apptest.Account) error) (died bool) {
	var calls atomic.Int64
	mortal := app.New(storetest.Intercept(w.store, func(_ storetest.Call, do func() error) error {
		if calls.Add(1) > last {
			return errors.New("the process is dead")
		}
		return do()
	}), app.Settings{WebhookNetworks: apptest.Loopback}, slog.New(slog.DiscardHandler))
	server := httptest.NewServer(mortal.Handler(nil))
	defer server.Close()
	through := w.With(w.Token)
	through.URL = server.URL
	ctx := w.t.Context()
	err := errors.Join(request(through), mortal.Worker.Redrive(ctx), mortal.Webhooks.DeliverAll(ctx))
	died = calls.Load() > last
	if err != nil && !died {
		w.t.Fatal(err)
	}
	return died
}
