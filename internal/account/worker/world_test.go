package worker_test

import (
	"bytes"
	"context"
	"errors"
	"iter"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/worker"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// A world is an installation with one account, in which nothing happens by
// itself: the test delivers the events, moves the clock and runs the sweep.
type world struct {
	t     *testing.T
	store store.Store // raises no event and suffers no fault
	clock *clock
	ref   account.Ref

	settings app.Settings
	domain   func(worker.Domain) worker.Domain // if set, wraps the account's domain
	behind   account.Edition                   // how far the release that runs is behind this one

	mu     sync.Mutex
	events []store.Object
}

// A hook stands between one process and its storage calls.
type hook = func(c storetest.Call, do func() error) error

var errFault = errors.New("a fault made by the test")

func newWorld(t *testing.T) *world { return newWorldOn(t, storetest.New(t), account.Player) }

func newWorldOn(t *testing.T, s store.Store, kind account.Kind) *world {
	t.Helper()
	return newWorldOf(t, s, account.Ref{Kind: kind, ID: account.NewID()})
}

func newWorldOf(t *testing.T, s store.Store, ref account.Ref) *world {
	t.Helper()
	w := &world{t: t, clock: new(clock), ref: ref}
	w.store = store.Store{Records: s.Records, Objects: clockedObjects{s.Objects, w.clock}}
	accounts := w.app(nil).Accounts
	profile := account.Profile{Name: "Test", Timezone: "UTC"}
	w.must(accounts.Commit(t.Context(), &account.Head{Ref: ref, Profile: profile, Created: w.clock.now()}))
	_, _, err := accounts.Issue(t.Context(), ref, account.FullScope, "first token")
	w.must(err)
	return w
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// app starts a process, as Lambda may for any request or event. h may be nil.
func (w *world) app(h hook) *app.App {
	s := storetest.Intercept(w.store, func(c storetest.Call, do func() error) error {
		if err := do(); err != nil || c.Method != storetest.ObjectsPut || !strings.HasPrefix(c.Key, account.Inbox) {
			return err
		}
		return w.raise(c.Key)
	})
	if h != nil {
		s = storetest.Intercept(s, h)
	}
	a := app.New(s, w.settings, slog.New(slog.DiscardHandler))
	a.Accounts.Clock = w.clock.now
	current := a.Accounts.Editions[w.ref.Kind]
	a.Accounts.Editions[w.ref.Kind] = account.Edition{Reader: current.Reader - w.behind.Reader, Rules: current.Rules - w.behind.Rules}
	if w.domain != nil {
		a.Worker.Domains[w.ref.Kind] = w.domain(a.Worker.Domains[w.ref.Kind])
	}
	return a
}

func (w *world) worker() *worker.Worker { return w.app(nil).Worker }

// raise queues the event of key's newest version.
func (w *world) raise(key string) error {
	body, object, err := w.store.Objects.Open(context.Background(), key, "")
	if err != nil {
		return err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.events = append(w.events, object)
	return body.Close()
}

func (w *world) takeEvents() (events []store.Object) {
	w.mu.Lock()
	defer w.mu.Unlock()
	events, w.events = w.events, nil
	return events
}

// deliver ingests until no event is left.
func (w *world) deliver() {
	w.t.Helper()
	for events := w.takeEvents(); len(events) > 0; events = w.takeEvents() {
		for _, o := range events {
			w.must(w.ingest(nil, o))
		}
	}
}

func (w *world) ingest(h hook, event store.Object) error {
	return w.app(h).Worker.Ingest(w.t.Context(), event.Key, event.Version)
}

// sweepAfter lets time pass, and then sweeps.
func (w *world) sweepAfter(d time.Duration) {
	w.t.Helper()
	w.clock.advance(d)
	w.must(w.worker().Sweep(w.t.Context()))
	w.deliver()
}

// put does what a batch job or a presigned form does, and returns the event.
func (w *world) put(key string, content []byte) store.Object {
	w.t.Helper()
	w.must(w.store.Objects.Put(w.t.Context(), key, bytes.NewReader(content)))
	w.must(w.raise(key))
	return w.events[len(w.events)-1]
}

func (w *world) drop(name string, content []byte) store.Object {
	w.t.Helper()
	return w.put(w.ref.Inbox()+name, content)
}

func (w *world) submit(name string, content []byte) uploads.Upload {
	w.t.Helper()
	u, err := w.worker().Uploads.Submit(w.t.Context(), w.ref, account.FullScope, name, uploads.Options{}, content)
	w.must(err)
	return u
}

// presign returns the key that a new ticket's form writes to.
func (w *world) presign(name string) string {
	w.t.Helper()
	ticket, err := w.worker().Uploads.Presign(w.t.Context(), w.ref, account.FullScope, name, uploads.Options{})
	w.must(err)
	return w.keyOf(ticket)
}

func (w *world) keyOf(ticket uploads.Ticket) string {
	w.t.Helper()
	key, err := url.QueryUnescape(ticket.Fields["key"])
	w.must(err)
	return key
}

func (w *world) deleteUpload(name string) {
	w.t.Helper()
	_, err := w.worker().Uploads.Delete(w.t.Context(), w.ref, w.upload(name).ID)
	w.must(err)
}

func (w *world) rebuild() {
	w.t.Helper()
	_, err := w.worker().Rebuild(w.t.Context(), w.ref)
	w.must(err)
}

// hands returns hands number first to end-1 of one history.
func hands(first, end int) []byte {
	return sample.Text(sample.Options{First: first, Count: end - first})
}

// at returns a hook that gives the first call that matches to then.
func at(method storetest.Method, inKey string, then func(do func() error) error) hook {
	var once sync.Once
	return func(c storetest.Call, do func() error) error {
		first := false
		if c.Method == method && strings.Contains(c.Key, inKey) {
			once.Do(func() { first = true })
		}
		if first {
			return then(do)
		}
		return do()
	}
}

// before returns a hook that holds its process up while others act.
func before(method storetest.Method, inKey string, meanwhile func()) hook {
	return at(method, inKey, func(do func() error) error {
		meanwhile()
		return do()
	})
}

// dyingAfter returns a hook whose process dies once a call has landed.
func dyingAfter(method storetest.Method, inKey string) hook {
	var mu sync.Mutex
	dead := false
	return func(c storetest.Call, do func() error) error {
		mu.Lock()
		defer mu.Unlock()
		if dead {
			return errFault
		}
		err := do()
		if dead = c.Method == method && strings.Contains(c.Key, inKey); dead {
			return errFault
		}
		return err
	}
}

// counting returns a hook that counts the calls that match.
func counting(n *atomic.Int64, matches func(storetest.Call) bool) hook {
	return func(c storetest.Call, do func() error) error {
		if matches(c) {
			n.Add(1)
		}
		return do()
	}
}

func anyCall(storetest.Call) bool { return true }

// A clock is the real one, with jumps forward.
type clock struct {
	mu    sync.Mutex
	jumps []jump
}

type jump struct {
	at time.Time
	by time.Duration
}

func (c *clock) now() time.Time { return c.shown(time.Now()) }

func (c *clock) advance(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.jumps = append(c.jumps, jump{time.Now(), d})
}

// shown returns what the clock showed at a real time.
func (c *clock) shown(at time.Time) time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	shown := at
	for _, j := range c.jumps {
		if !j.at.After(at) {
			shown = shown.Add(j.by)
		}
	}
	return shown
}

// clockedObjects dates objects by a clock, so that after a jump a new one is still young.
type clockedObjects struct {
	store.Objects
	clock *clock
}

func (c clockedObjects) List(ctx context.Context, prefix string) iter.Seq2[store.Object, error] {
	return func(yield func(store.Object, error) bool) {
		for o, err := range c.Objects.List(ctx, prefix) {
			if o.Modified = c.clock.shown(o.Modified); !yield(o, err) {
				return
			}
		}
	}
}
