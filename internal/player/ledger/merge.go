package ledger

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"sort"

	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// A Tally is what became of a part's hands.
type Tally struct {
	Added     [facts.Tracks]int
	Duplicate int
	OverLimit int // new, but the ledger was full

	Tournaments tournament.Outcomes // of its summaries
}

// A Merger adds parts to a ledger. It holds in memory the shards that they touch,
// and stores them when they grow many, so that a lifetime is merged in stages.
type Merger struct {
	ledger    *Ledger
	put       Put
	room      int                  // for more hands
	size      int                  // of a shard
	stageSize int                  // in hands added
	stored    map[facts.Track]bool // the tracks that stages have changed
	stage
}

// A stage is what a merger holds in memory.
type stage struct {
	set            Set
	loaded         map[*shard]bool
	changed        map[*shard]bool
	added, adopted int // hands from parts, and from shards

	book        *tournament.Book // once a part has had summaries
	bookChanged bool
}

// Put stores an immutable object, and returns its key.
type Put func(ctx context.Context, data []byte) (key string, err error)

// Merger starts a change to l, which must not be used until it is committed.
func (l *Ledger) Merger(put Put) *Merger {
	m := &Merger{ledger: l, put: put, room: MaxHands, size: shardSize, stageSize: 8 * shardSize, stored: map[facts.Track]bool{}}
	for _, s := range l.shards() {
		m.room -= s.hands
	}
	m.beginStage()
	return m
}

func (m *Merger) beginStage() {
	m.stage = stage{loaded: map[*shard]bool{}, changed: map[*shard]bool{}}
	for track, shards := range m.ledger.tracks {
		for _, s := range shards {
			s.entries = nil
		}
		if len(shards) == 0 {
			blank := new(shard) // so that every hand has an owner
			m.ledger.tracks[track], m.loaded[blank] = []*shard{blank}, true
		}
	}
}

// isFull reports whether it is worth storing a stage. Hands that come in no order
// touch every shard, and the next stage would only read them all again.
func (m *Merger) isFull() bool { return m.added >= m.stageSize && m.adopted <= 2*m.added }

// Add merges the stored parts in order, and returns a tally for each.
func (m *Merger) Add(ctx context.Context, parts []string) ([]Tally, error) {
	tallies := make([]Tally, 0, len(parts))
	const readAhead = 4
	for keys := range slices.Chunk(parts, readAhead) {
		read, err := parallel.Map(ctx, readAhead, keys, func(ctx context.Context, key string) (contents, error) {
			return readPart(ctx, m.ledger.objects, key)
		})
		if err != nil {
			return nil, err
		}
		for _, part := range read {
			t, err := m.addPart(ctx, part)
			if err != nil {
				return nil, err
			}
			tallies = append(tallies, t)
		}
	}
	return tallies, nil
}

func (m *Merger) addPart(ctx context.Context, part contents) (t Tally, err error) {
	if m.isFull() {
		if err := m.storeStage(ctx); err != nil {
			return t, err
		}
		m.beginStage()
	}
	m.added += len(part.entries)
	if err := m.loadShardsFor(ctx, part); err != nil {
		return t, err
	}
	for i := range part.entries {
		m.addHand(&part.entries[i], &t)
	}
	for _, stub := range part.stubs {
		m.set.AddStub(stub)
	}
	t.Tournaments, err = m.addSummaries(ctx, part.summaries)
	return t, err
}

func (m *Merger) addHand(e *entry, t *Tally) {
	switch held, free := m.set.find(e.Key()); {
	case held != nil:
		t.Duplicate++
		if facts.Compare(&e.Facts, &held.Facts) < 0 {
			m.touch(held)
			m.touch(e)
			m.set.replace(held, e)
		}
	case m.room <= 0:
		t.OverLimit++
	default:
		t.Added[e.Track]++
		m.room--
		m.touch(m.set.insert(free, e))
	}
}

func (m *Merger) touch(e *entry) { m.changed[m.ledger.owner(&e.Facts)] = true }

// loadShardsFor reads the shards that a part's hands belong in, or may have copies in.
func (m *Merger) loadShardsFor(ctx context.Context, part contents) error {
	shards := slices.DeleteFunc(m.ledger.shards(), func(s *shard) bool { return m.loaded[s] })
	if len(shards) == 0 {
		return nil
	}
	keys, owners := make([]facts.Key, len(part.entries)), map[*shard]bool{}
	for i := range part.entries {
		e := &part.entries[i]
		keys[i] = e.Key()
		owners[m.ledger.owner(&e.Facts)] = true
	}
	for _, stub := range part.stubs {
		keys = append(keys, stub.Key)
	}
	slices.SortFunc(keys, facts.Key.Compare)
	shards = slices.DeleteFunc(shards, func(s *shard) bool { return !owners[s] && !s.mayHold(keys) })

	for some := range slices.Chunk(shards, parallelReads) {
		read, err := parallel.Map(ctx, parallelReads, some, func(ctx context.Context, s *shard) ([]*entry, error) {
			return s.read(ctx, m.ledger.objects)
		})
		if err != nil {
			return err
		}
		for i, s := range some {
			m.loaded[s] = true
			m.adopted += len(read[i])
			for _, e := range read[i] {
				m.set.adopt(e)
			}
		}
	}
	return nil
}

// Commit stores the shards that changed and a new index, which the ledger then
// stands for. It returns the tracks that changed.
func (m *Merger) Commit(ctx context.Context) (changed []facts.Track, err error) {
	err = m.storeStage(ctx)
	return slices.Sorted(maps.Keys(m.stored)), err
}

func (m *Merger) storeStage(ctx context.Context) (err error) {
	l, before, changed := m.ledger, m.ledger.missing, false
	l.missing, err = m.settleMissing(ctx)
	if err != nil {
		return err
	}
	for track := range facts.Track(facts.Tracks) {
		newHands := slices.ContainsFunc(l.tracks[track], func(s *shard) bool { return m.changed[s] })
		if newHands {
			l.tracks[track], err = m.rewrite(ctx, track)
			if err != nil {
				return err
			}
		}
		if newHands || l.missing.skipped[track] != before.skipped[track] {
			m.stored[track], changed = true, true
		}
		l.tracks[track] = slices.DeleteFunc(l.tracks[track], func(s *shard) bool { return s.hands == 0 })
	}
	if err := m.commitBook(ctx); err != nil {
		return err
	}
	if changed || l.missing != before || m.bookChanged {
		l.key, err = m.put(ctx, l.encodeIndex())
	}
	return err
}

// rewrite returns a track's shards, with new ones in place of those that changed.
func (m *Merger) rewrite(ctx context.Context, track facts.Track) ([]*shard, error) {
	type piece struct {
		kept    *shard
		entries []*entry
	}
	var pieces []piece
	rest := m.set.sorted(track)
	for _, s := range m.ledger.tracks[track] {
		end := sort.Search(len(rest), func(i int) bool { return m.ledger.owner(&rest[i].Facts) != s })
		if m.changed[s] {
			for _, run := range cut(rest[:end], m.size) {
				pieces = append(pieces, piece{entries: run})
			}
		} else {
			pieces = append(pieces, piece{kept: s})
		}
		rest = rest[end:]
	}
	// Twice the cores, so that they stay busy while shards are on their way out.
	return parallel.Map(ctx, 2*runtime.GOMAXPROCS(0), pieces, func(ctx context.Context, p piece) (s *shard, err error) {
		if p.kept != nil {
			return p.kept, nil
		}
		s, object := newShard(p.entries)
		s.key, err = m.put(ctx, object)
		return s, err
	})
}
