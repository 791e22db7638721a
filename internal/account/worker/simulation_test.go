package worker_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// A fault is what goes wrong at one storage call.
type fault string

const (
	failBefore  fault = "fails"
	failAfter   fault = "lands and fails"
	lie         fault = "lands and reports a conflict"    // which the store's contract forbids
	deny        fault = "says that the object is missing" // as S3 may, just after versioning is enabled
	omit        fault = "lists nothing"
	crashBefore fault = "dies before"
	crashAfter  fault = "dies after"
	stall       fault = "stalls while the script goes on"
	usurp       fault = "stalls until its work is taken over"
)

var thorough = flag.Bool("thorough", false, "simulate every stall, and many more seeds")

// faultsOf returns the faults that every run gives a call, and those of which it
// gives a share. To die before a call is to die after the write before it.
func faultsOf(m storetest.Method) (always, sometimes []fault) {
	switch m {
	case storetest.RecordsPut:
		return []fault{failBefore, failAfter, crashAfter}, []fault{lie, stall, usurp}
	case storetest.ObjectsPut, storetest.ObjectsDelete, storetest.RecordsDelete, storetest.RecordsAdd:
		return []fault{failBefore, failAfter, crashAfter}, []fault{stall, usurp}
	case storetest.ObjectsOpen, storetest.ObjectsReadRange:
		return []fault{failBefore, deny}, []fault{stall, usurp}
	case storetest.ObjectsList:
		return []fault{failBefore, omit}, []fault{stall, usurp}
	}
	return []fault{failBefore}, []fault{stall, usurp}
}

// plansFor returns a plan for each fault of each call of a clean run.
func plansFor(clean *simulation) (plans []plan) {
	dice := rand.New(rand.NewPCG(1, 1))
	for n := clean.setUp; n < len(clean.calls); n++ {
		if n > 0 && isSweepListing(clean.calls[n]) && isSweepListing(clean.calls[n-1]) {
			continue
		}
		faults, sometimes := faultsOf(clean.calls[n].Method)
		for _, f := range sometimes {
			if dice.IntN(6) == 0 || *thorough {
				faults = append(faults, f)
			}
		}
		for _, f := range faults {
			if dice.IntN(15) == 0 || !testing.Short() {
				plans = append(plans, plan{seed: uint64(n), faults: map[int]fault{n: f}})
			}
		}
	}
	return plans
}

// A sweep lists one partition after another, an upgrade one letter after another,
// and nearly all are empty.
func isSweepListing(c storetest.Call) bool {
	isLetter := strings.HasPrefix(c.Key, account.Homes) && strings.Count(c.Key, "/") == 2
	return c.Method == storetest.RecordsList && c.Key == "" || c.Method == storetest.ObjectsList && isLetter
}

func TestAnyOneFaultChangesNothing(t *testing.T) {
	for _, sc := range scripts() {
		t.Run(sc.name, func(t *testing.T) {
			clean := simulate(t, sc, plan{})
			plans := plansFor(clean)
			t.Logf("%d storage calls, %d runs", len(clean.calls)-clean.setUp, len(plans))
			for _, p := range plans {
				t.Run(fmt.Sprint(clean.calls[p.seed].Method, " ", p.faults), func(t *testing.T) {
					t.Parallel()
					simulate(t, sc, p).wantAs(clean)
				})
			}
		})
	}
}

func TestManyFaultsAndUnrulyEventsChangeNothing(t *testing.T) {
	seeds := uint64(15)
	if *thorough {
		seeds = 500
	} else if testing.Short() {
		seeds = 2
	}
	for _, sc := range scripts() {
		t.Run(sc.name, func(t *testing.T) {
			clean := simulate(t, sc, plan{})
			for seed := range seeds {
				t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
					t.Parallel()
					p, dice := plan{seed: seed, unruly: true, faults: make(map[int]fault)}, rand.New(rand.NewPCG(seed, 1))
					kinds := []fault{failBefore, failAfter, lie, deny, omit, crashBefore, crashAfter, stall, usurp}
					for range dice.IntN(9) { // one more could have an upload given up on
						p.faults[dice.IntN(len(clean.calls))] = kinds[dice.IntN(len(kinds))]
					}
					for range dice.IntN(40) { // a race needs a stall at just the right call
						if n := dice.IntN(len(clean.calls) * 3 / 2); p.faults[n] == "" {
							p.faults[n] = stall
						}
					}
					simulate(t, sc, p).wantAs(clean)
				})
			}
		})
	}
}

// A plan is what goes wrong in one run.
type plan struct {
	seed   uint64
	faults map[int]fault // by the number of the call
	unruly bool          // events are repeated, reordered, late and lost
}

// A simulation runs a script's steps, each request and event in a process of its
// own. One process runs at a time; one that stalls runs the others from its hook.
type simulation struct {
	*world
	plan
	dice       *rand.Rand
	steps      []step // still to run
	due        func()
	stalled    bool
	overlapped bool     // a worker of the earlier release outlived the deploy
	kept       [][]byte // the files whose hands the player has
	seen       []string // what the script observed

	callsMu sync.Mutex
	calls   []storetest.Call
	setUp   int // calls that only set the scene, as another script covers them
}

func simulate(t *testing.T, sc script, p plan) *simulation {
	// The id decides where in a sweep the account comes, and so the calls' numbers.
	ref := account.Ref{Kind: sc.kind, ID: account.DeriveID(sc.name)}
	s := &simulation{
		world: newWorldOf(t, storetest.NewLocal(t).Store(), ref),
		plan:  p, dice: rand.New(rand.NewPCG(p.seed, 0)), steps: sc.steps,
	}
	s.run(len(s.steps))
	if s.overlapped {
		s.converge()
	}

	// Then time passes, until exports have expired and no account is due for tidying.
	for tries := 0; len(s.work()) > 0 || len(s.keys(account.Inbox)) > 0; tries++ {
		if tries == 20 {
			t.Fatalf("work is never finished: %q", s.holdings())
		}
		s.clock.advance(25 * time.Hour)
		s.sweep()
		s.deliverEvents()
	}
	s.observe()
	s.wantStoredHands(s.kept...)
	held := s.holdings()
	for _, u := range s.uploads() {
		if u.Status == uploads.Expired { // the record of a ticket whose reply was lost
			i := slices.Index(held, "record upload")
			held = slices.Delete(held, i, i+1)
		}
	}
	s.seen = append(s.seen, held...)
	return s
}

func (s *simulation) wantAs(clean *simulation) {
	if diff := cmp.Diff(clean.seen, s.seen); diff != "" {
		s.t.Errorf("with the faults %v (-clean +got):\n%s", s.faults, diff)
	}
}

func (s *simulation) run(steps int) {
	for s.lookIfDue(); steps > 0 && len(s.steps) > 0; steps-- {
		next := s.steps[0]
		s.steps = s.steps[1:]
		next(s)
	}
}

// whenSettled looks at the account once its work is done. If a worker stalls on
// the way there, that still comes before the script's next step.
func (s *simulation) whenSettled(look func()) {
	s.due = look
	s.lookIfDue()
}

func (s *simulation) lookIfDue() {
	if s.due != nil {
		s.converge()
	}
	if look := s.due; look != nil {
		s.due = nil
		look()
	}
}

// process starts a process that suffers the plan's faults. While a client
// stalls the script cannot go on, as its next step would come too soon.
func (s *simulation) process(isClient bool) *app.App {
	var mu sync.Mutex
	dead := false
	return s.app(func(c storetest.Call, do func() error) error {
		mu.Lock()
		defer mu.Unlock()
		if dead {
			return errFault
		}
		f := s.faultOf(c)
		dead = f == crashBefore || f == crashAfter
		switch f {
		case failBefore, crashBefore:
			return errFault
		case failAfter, crashAfter:
			_ = do() // whose outcome never arrives
			return errFault
		case lie:
			if err := do(); err != nil || c.Method != storetest.RecordsPut {
				return err
			}
			return store.ErrConflict
		case deny:
			if c.Method == storetest.ObjectsOpen || c.Method == storetest.ObjectsReadRange {
				return errors.Join(store.ErrNotFound, errFault)
			}
		case omit:
			// A copy in the inbox that a deletion cannot see is rightly taken for a new upload.
			if c.Method == storetest.ObjectsList && c.Key != s.ref.Inbox() {
				return nil
			}
		case stall, usurp:
			s.meanwhile(f == usurp, isClient)
		}
		return do()
	})
}

func (s *simulation) faultOf(c storetest.Call) fault {
	s.callsMu.Lock()
	defer s.callsMu.Unlock()
	s.calls = append(s.calls, c)
	return s.faults[len(s.calls)-1]
}

// meanwhile is what happens during a stall, which is within a worker's lifetime.
func (s *simulation) meanwhile(usurped, isClient bool) {
	if s.stalled {
		return
	}
	s.stalled = true
	defer func() { s.stalled = false }()
	if usurped {
		s.clock.advance(6 * time.Minute) // longer than a lease
		s.converge()
	}
	if !isClient {
		s.run(1 + s.dice.IntN(4))
	}
	s.deliverEvents()
}

// request makes a client's call until it succeeds.
func (s *simulation) request(call func(*app.App) error) {
	s.t.Helper()
	err := errFault
	for errors.Is(err, errFault) || errors.Is(err, store.ErrConflict) {
		err = call(s.process(true))
	}
	s.must(err)
}

// expect lets a worker fail only through a fault of the plan's.
func (s *simulation) expect(err error) {
	s.t.Helper()
	isResting := err != nil && strings.Contains(err.Error(), "the next must wait")
	if err != nil && !errors.Is(err, errFault) && !isResting && !errors.Is(err, store.ErrConflict) {
		s.t.Errorf("a worker failed of itself: %v", err)
	}
}

// deliverEvents is Lambda, which tries an event three times.
func (s *simulation) deliverEvents() {
	events := s.takeEvents()
	if s.unruly {
		events = s.disturb(events)
	}
	for _, o := range events {
		err := errFault
		for try := 0; try < 3 && err != nil; try++ {
			err = s.process(false).Worker.Ingest(s.t.Context(), o.Key, o.Version)
			s.expect(err)
		}
	}
}

// disturb shuffles events, loses some, and holds back copies of others.
func (s *simulation) disturb(events []store.Object) (now []store.Object) {
	for _, o := range events {
		now = append(now, slices.Repeat([]store.Object{o}, s.dice.IntN(3))...)
		if s.dice.IntN(3) == 0 {
			s.events = append(s.events, o)
		}
	}
	s.dice.Shuffle(len(now), func(i, j int) { now[i], now[j] = now[j], now[i] })
	return now
}

func (s *simulation) sweep() { s.expect(s.process(false).Worker.Sweep(s.t.Context())) }

// converge goes on until the inbox and the queue are empty.
func (s *simulation) converge() {
	isJob := func(r store.Record) bool { return strings.Contains(r.Name, "/job/") }
	s.deliverEvents()
	if s.overlapped { // which is what an upgrade's second round is for
		s.must(s.store.Records.Delete(s.t.Context(), store.Key{Partition: "upgrade", Name: "round"}, ""))
		upgrade(s)
	}
	for tries := 0; len(s.keys(account.Inbox)) > 0 || slices.ContainsFunc(s.work(), isJob); tries++ {
		switch {
		case tries == 30:
			s.t.Fatalf("work is never finished: %q", s.holdings())
		case s.stalled: // time cannot pass, or the stalled worker would be dead
			s.expect(s.process(false).Worker.Redrive(s.t.Context()))
		default:
			s.clock.advance(17 * time.Minute)
			s.sweep()
		}
		s.deliverEvents()
	}
}
