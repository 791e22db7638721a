package ledger

import (
	"context"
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

// A Merger adds parts to a ledger. It holds in memory the shards that they touch.
type Merger struct {
	ledger  *Ledger
	set     Set
	loaded  map[*shard]bool
	changed map[*shard]bool
	room    int
	size    int // of a shard

	book        *tournament.Book // once a part has had summaries
	bookChanged bool
}

// Merger starts a change to l, which must not be used until it is committed.
func (l *Ledger) Merger() *Merger {
	m := &Merger{ledger: l, loaded: map[*shard]bool{}, changed: map[*shard]bool{}, room: MaxHands, size: shardSize}
	for track, shards := range l.tracks {
		for _, s := range shards {
			m.room -= s.hands
		}
		if len(shards) == 0 {
			blank := new(shard) // so that every hand has an owner
			l.tracks[track], m.loaded[blank] = []*shard{blank}, true
		}
	}
	return m
}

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
			if err := m.loadShardsFor(ctx, part); err != nil {
				return nil, err
			}
			var t Tally
			for i := range part.entries {
				m.add(&part.entries[i], &t)
			}
			for _, stub := range part.stubs {
				m.set.AddStub(stub)
			}
			if err := m.addSummaries(ctx, part.summaries, &t); err != nil {
				return nil, err
			}
			tallies = append(tallies, t)
		}
	}
	return tallies, nil
}

func (m *Merger) add(e *entry, t *Tally) {
	switch held, free := m.set.find(e.Key()); {
	case held != nil:
		if t.Duplicate++; facts.Compare(&e.Facts, &held.Facts) < 0 {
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
		keys[i], owners[m.ledger.owner(&e.Facts)] = e.Key(), true
	}
	for _, stub := range part.stubs {
		keys = append(keys, stub.Key)
	}
	slices.SortFunc(keys, compareKeys)
	shards = slices.DeleteFunc(shards, func(s *shard) bool { return !owners[s] && !s.mayHold(keys) })

	for some := range slices.Chunk(shards, parallelReads) {
		read, err := m.ledger.readShards(ctx, some)
		if err != nil {
			return err
		}
		for i, s := range some {
			m.loaded[s] = true
			for _, e := range read[i] {
				m.set.adopt(e)
			}
		}
	}
	return nil
}

// Put stores an immutable object, and returns its key.
type Put func(ctx context.Context, data []byte) (key string, err error)

// Commit stores the shards that changed and a new index, which the ledger then
// stands for. It returns the tracks that changed.
func (m *Merger) Commit(ctx context.Context, put Put) (changed []facts.Track, err error) {
	l, before := m.ledger, m.ledger.missing
	l.missing, err = m.settleMissing(ctx, put)
	if err != nil {
		return nil, err
	}
	for track := range facts.Track(facts.Tracks) {
		newHands := slices.ContainsFunc(l.tracks[track], func(s *shard) bool { return m.changed[s] })
		if newHands {
			l.tracks[track], err = m.rewrite(ctx, track, put)
			if err != nil {
				return nil, err
			}
		}
		if newHands || l.missing.skipped[track] != before.skipped[track] {
			changed = append(changed, track)
		}
		l.tracks[track] = slices.DeleteFunc(l.tracks[track], func(s *shard) bool { return s.hands == 0 })
	}
	if err := m.commitBook(ctx, put); err != nil {
		return nil, err
	}
	if len(changed) > 0 || l.missing != before || m.bookChanged {
		l.key, err = put(ctx, l.encodeIndex())
	}
	return changed, err
}

// rewrite returns a track's shards, with new ones in place of those that changed.
func (m *Merger) rewrite(ctx context.Context, track facts.Track, put Put) ([]*shard, error) {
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
		s.key, err = put(ctx, object)
		return s, err
	})
}
