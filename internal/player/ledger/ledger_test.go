package ledger

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/stats"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// A shelf is a stored ledger with small shards, reopened for every merge.
type shelf struct {
	t       *testing.T
	objects store.Objects
	key     string
	room    int

	serial, shardReads, writes atomic.Int64
}

const smallShard = 40

func newShelf(t *testing.T) *shelf {
	s := &shelf{t: t, room: MaxHands}
	s.objects = storetest.Intercept(storetest.NewLocal(t).Store(), func(c storetest.Call, do func() error) error {
		if c.Method == storetest.ObjectsOpen && strings.HasPrefix(c.Key, "ledger/") && c.Key != s.key {
			s.shardReads.Add(1)
		}
		return do()
	}).Objects
	return s
}

func (s *shelf) put(ctx context.Context, data []byte) (string, error) {
	s.writes.Add(1)
	key := fmt.Sprint("ledger/", s.serial.Add(1))
	return key, s.objects.Put(ctx, key, bytes.NewReader(data))
}

func (s *shelf) open() *Ledger {
	s.t.Helper()
	return must(Open(s.t.Context(), s.objects, s.key))(s.t)
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// merge adds each list of hands as a part, in one commit.
func (s *shelf) merge(parts ...[]poker.Hand) []Tally {
	s.t.Helper()
	var keys []string
	for _, hands := range parts {
		var part Part
		for some := range slices.Chunk(hands, 25) {
			var batch Batch
			for i := range some {
				batch.Add(&some[i])
			}
			batch.Seal()
			part.Add(&batch)
		}
		keys = append(keys, fmt.Sprint("part/", s.serial.Add(1)))
		if err := s.objects.Put(s.t.Context(), keys[len(keys)-1], bytes.NewReader(part.Bytes())); err != nil {
			s.t.Fatal(err)
		}
	}
	l := s.open()
	m := l.Merger(s.put)
	m.size, m.stageSize, m.room = smallShard, 2*smallShard, m.room-MaxHands+s.room
	tallies := must(m.Add(s.t.Context(), keys))(s.t)
	must(m.Commit(s.t.Context()))(s.t)
	s.key = l.Key()
	return tallies
}

func (s *shelf) hands(track facts.Track) (hands []facts.Facts) {
	s.t.Helper()
	for _, run := range s.open().Runs(s.t.Context(), track, stats.Filter{}) {
		hands = append(hands, must(run.Hands())(s.t)...)
	}
	return hands
}

func shifted(hands []poker.Hand, by time.Duration) []poker.Hand {
	hands = slices.Clone(hands)
	for i := range hands {
		hands[i].Time = hands[i].Time.Add(by)
	}
	return hands
}

func TestAnyMergingGivesTheSameLedger(t *testing.T) {
	all := slices.Concat(
		factstest.SampleHands(t, sample.Options{Seed: 1, Count: 400}),
		factstest.SampleHands(t, sample.Options{Seed: 2, Count: 150, Site: poker.PokerStars}),
		factstest.SampleHands(t, sample.Options{Seed: 3, Count: 150, Tournament: true}),
	)
	distinct := len(all)
	asPlayMoney := shifted(all[200:230], -time.Second)
	for i := range asPlayMoney {
		asPlayMoney[i].PlayMoney = true
	}
	all = slices.Concat(all, shifted(all[:90], -400*24*time.Hour), shifted(all[60:500], 6*time.Hour), asPlayMoney, all[100:300])

	var set Set
	for i := range all {
		set.Add(new(facts.Of(&all[i])))
	}
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 0))
		runs := slices.Collect(slices.Chunk(all, 1+random.IntN(120)+20))
		random.Shuffle(len(runs), func(i, j int) { runs[i], runs[j] = runs[j], runs[i] })

		s, added := newShelf(t), 0
		for parts := range slices.Chunk(runs, 1+random.IntN(6)) {
			for _, tally := range s.merge(parts...) {
				for _, n := range tally.Added {
					added += n
				}
			}
		}
		if added != distinct {
			t.Errorf("seed %d: %d hands were reported as added, want %d", seed, added, distinct)
		}
		for track := range facts.Track(facts.Tracks) {
			if want := appendFacts(nil, set.sorted(track)); !slices.Equal(s.hands(track), want) {
				t.Fatalf("seed %d, track %d: the ledger's hands are not the set's", seed, track)
			}
			got := must(s.open().RateWithHands(t.Context(), track))(t)
			if diff := cmp.Diff(asJSON(t, must(set.Rate(track))(t)), asJSON(t, got)); diff != "" {
				t.Fatalf("seed %d, track %d: rating (-set +ledger):\n%s", seed, track, diff)
			}
		}
	}
}

func asJSON(t *testing.T, v any) string { return string(must(json.MarshalIndent(v, "", " "))(t)) }

func TestTheEarliestCopyCountsHoweverFarAway(t *testing.T) {
	hands := factstest.SampleHands(t, sample.Options{Count: 400})
	s := newShelf(t)
	s.merge(hands)
	earlier := shifted(hands[399:], -3*365*24*time.Hour)
	if tally := s.merge(earlier)[0]; !reflect.DeepEqual(tally, Tally{Duplicate: 1}) {
		t.Errorf("tally = %+v, want one duplicate", tally)
	}
	if got := s.hands(0); len(got) != 400 || got[0].ID != earlier[0].ID || got[399].ID != hands[398].ID {
		t.Errorf("got %d hands from %s to %s, want the last moved to the front", len(got), got[0].ID, got[len(got)-1].ID)
	}
}

func TestTonightsHandsTouchOnlyTheLastShard(t *testing.T) {
	hands := factstest.SampleHands(t, sample.Options{Count: 20*smallShard + 5})
	s := newShelf(t)
	s.merge(hands[:20*smallShard])
	s.shardReads.Store(0)
	s.writes.Store(0)
	s.merge(hands[20*smallShard-3:])
	// The full shard is split in two, and there is a new index.
	if reads, writes := s.shardReads.Load(), s.writes.Load(); reads != 1 || writes != 3 {
		t.Errorf("%d shards were read and %d objects written, want 1 and 3", reads, writes)
	}
	s.writes.Store(0)
	if s.merge(hands[100:200]); s.writes.Load() != 0 {
		t.Errorf("repeats wrote %d objects", s.writes.Load())
	}
}

func TestHandsOfOneSecondStayInOneShard(t *testing.T) {
	hands := factstest.SampleHands(t, sample.Options{Count: 3 * smallShard})
	for i := range hands {
		hands[i].Time = hands[0].Time
	}
	s := newShelf(t)
	s.merge(hands[smallShard:])
	s.merge(hands)
	if shards, got := len(s.open().shards()), len(s.hands(0)); shards != 1 || got != len(hands) {
		t.Errorf("%d hands in %d shards, want %d in 1", got, shards, len(hands))
	}
}

func TestAFullLedgerStillKnowsRepeats(t *testing.T) {
	hands := factstest.SampleHands(t, sample.Options{Count: 30})
	s := newShelf(t)
	s.room = 20
	s.merge(hands[:15])
	want := Tally{Added: [facts.Tracks]int{5}, Duplicate: 5, OverLimit: 10}
	if got := s.merge(hands[10:])[0]; !reflect.DeepEqual(got, want) {
		t.Errorf("tally = %+v, want %+v", got, want)
	}
}

func TestFindReturnsTheCopyThatCounts(t *testing.T) {
	hands := factstest.SampleHands(t, sample.Options{Count: 200})
	s := newShelf(t)
	s.merge(slices.Concat(shifted(hands[:3], time.Hour), hands))
	for _, want := range []poker.Hand{hands[1], hands[77], hands[199]} {
		found := must(s.open().Find(t.Context(), want.ID))(t)
		if len(found) != 1 {
			t.Fatalf("found %d hands with id %s", len(found), want.ID)
		}
		if got := found[0].Hand; !bytes.Equal(got.Append(nil), want.Append(nil)) || facts.Of(got) != facts.Of(&want) {
			t.Errorf("found %+v, want %+v", got, want)
		}
		if name := found[0].Hand.Seats[0].Name; name != "" {
			t.Errorf("the name %q was stored", name)
		}
	}
	if found := must(s.open().Find(t.Context(), "RC0"))(t); len(found) != 0 {
		t.Errorf("found %d hands with an unknown id", len(found))
	}
}

func TestQueriesSeeEveryShardWithinTheirDates(t *testing.T) {
	hands := factstest.SampleHands(t, sample.Options{Count: 30 * smallShard})
	s := newShelf(t)
	s.merge(hands)
	for _, span := range [][2]int{{0, 1199}, {39, 40}, {40, 80}, {333, 1001}} {
		f := stats.Filter{From: hands[span[0]].Time, To: hands[span[1]].Time}
		table := must(stats.Table(s.open().Runs(t.Context(), 0, f), f, stats.Ungrouped))(t)
		if want := int64(span[1] - span[0]); table.Hands != want {
			t.Errorf("hands %v: counted %d, want %d", span, table.Hands, want)
		}
	}
}

func TestDamagedObjectsAreFaultsNotNumbers(t *testing.T) {
	s := newShelf(t)
	s.merge(factstest.SampleHands(t, sample.Options{Count: 30}))
	damage := func(key string) {
		data := must(store.ReadAll(t.Context(), s.objects, key))(t)
		data[len(data)-9] ^= 1
		if err := s.objects.Put(t.Context(), key, bytes.NewReader(data)); err != nil {
			t.Fatal(err)
		}
	}
	l := s.open()
	damage(l.shards()[0].key)
	if _, err := l.Runs(t.Context(), 0, stats.Filter{})[0].Hands(); !errors.Is(err, wire.ErrCorrupt) {
		t.Errorf("reading a damaged shard: %v", err)
	}
	damage(l.Key())
	if _, err := Open(t.Context(), s.objects, s.key); !errors.Is(err, wire.ErrCorrupt) {
		t.Errorf("opening a damaged index: %v", err)
	}
	later := must(s.put(t.Context(), wire.Pack(nil, []byte{format + 1})))(t)
	if _, err := Open(t.Context(), s.objects, later); err == nil || !strings.Contains(err.Error(), "format 2") {
		t.Errorf("opening a later release's index: %v", err)
	}
}

func BenchmarkNewShard(b *testing.B) {
	var set Set
	for _, h := range factstest.SampleHands(b, sample.Options{Count: shardSize}) {
		set.adopt(&entry{Facts: facts.Of(&h), block: &block{key: "part"}})
	}
	b.ReportAllocs()
	for b.Loop() {
		newShard(set.entries)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/shardSize, "ns/hand")
}

func TestALifetimeIsMergedWithoutHoldingIt(t *testing.T) {
	s, hands := newShelf(t), factstest.SampleHands(t, sample.Options{Count: 30 * smallShard})
	parts := slices.Collect(slices.Chunk(hands, smallShard))
	s.merge(parts...)
	var keys []string
	for i := range parts {
		keys = append(keys, fmt.Sprint("part/", i+1))
	}
	m := must(Open(t.Context(), s.objects, ""))(t).Merger(s.put)
	m.size, m.stageSize = smallShard, 2*smallShard
	added := 0
	for _, key := range slices.Concat(keys, keys) { // the second time, all are repeats
		tally := must(m.Add(t.Context(), []string{key}))(t)[0]
		added += tally.Added[facts.Of(&hands[0]).Track]
		if held := len(m.set.entries); held > 6*smallShard {
			t.Fatalf("at %s, it holds %d hands", key, held)
		}
	}
	if changed := must(m.Commit(t.Context()))(t); added != len(hands) || len(changed) != 1 {
		t.Errorf("added %d of %d hands, and changed the tracks %v", added, len(hands), changed)
	}
}
