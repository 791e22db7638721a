package ledger

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/store"
)

// maxStubs bounds the memory of a merge. It is over a tenth of a full ledger, so
// a track that reaches it is already known to be unreliable.
const maxStubs = 1_000_000

// A Stub is all that is known of a hand of the hero's that could not be read.
// The hand is missing for as long as no other copy of it has been.
type Stub struct {
	facts.Key
	Track facts.Track
}

// StubOf returns the stub of a hand that was read only in part.
func StubOf(h *poker.Hand) Stub {
	return Stub{facts.Key{Site: h.Site, ID: strings.Clone(h.ID)}, facts.TrackOf(h)}
}

func appendStubs(b []byte, stubs []Stub) []byte {
	b = wire.AppendLen(b, len(stubs))
	for _, s := range stubs {
		b = wire.AppendString(append(b, byte(s.Site), byte(s.Track)), s.ID)
	}
	return b
}

func readStubs(r *wire.Reader) []Stub {
	stubs := make([]Stub, r.Len())
	for i := range stubs {
		s := &stubs[i]
		s.Site, s.Track, s.ID = poker.Site(r.Byte()), facts.Track(r.Byte()), r.Text()
		if !s.Site.Valid() || s.Track >= facts.Tracks {
			r.Fail()
		}
	}
	return stubs
}

// AddStub notes a hand that could not be read. Of copies that differ in their
// track it keeps the same one, in whatever order they come.
func (s *Set) AddStub(stub Stub) {
	if s.stubs == nil {
		s.stubs = make(map[facts.Key]facts.Track)
	}
	if track, known := s.stubs[stub.Key]; known || len(s.stubs) < maxStubs {
		s.stubs[stub.Key] = max(track, stub.Track)
	}
}

// missing returns the stubs of the hands that the set lacks, in order of key.
func (s *Set) missing() (stubs []Stub) {
	for _, key := range slices.SortedFunc(maps.Keys(s.stubs), facts.Key.Compare) {
		if held, _ := s.find(key); held == nil {
			stubs = append(stubs, Stub{key, s.stubs[key]})
		}
	}
	return stubs
}

// Skipped is how many hands each track is missing.
type Skipped [facts.Tracks]int64

func countStubs(stubs []Stub) (n Skipped) {
	for _, s := range stubs {
		n[s.Track]++
	}
	return n
}

// missing is a ledger's missing hands. Their stubs have an object of their own,
// which only a merge reads.
type missing struct {
	key     string // empty if there are none
	skipped Skipped
}

// Skipped returns how many hands each track is missing.
func (l *Ledger) Skipped() Skipped { return l.missing.skipped }

func (m *missing) appendInfo(b []byte) []byte {
	b = wire.AppendString(b, m.key)
	for _, n := range m.skipped {
		b = wire.AppendInt(b, n)
	}
	return b
}

func (m *missing) readInfo(r *wire.Reader) {
	m.key = r.Text()
	for track := range m.skipped {
		m.skipped[track] = r.Int()
	}
}

func (m *missing) read(ctx context.Context, objects store.Objects) (stubs []Stub, err error) {
	if m.key == "" {
		return nil, nil
	}
	err = load(ctx, objects, m.key, func(r *wire.Reader) { stubs = readStubs(r) })
	return stubs, err
}

// settleMissing stores the stubs that are missing after the merge. An earlier stub
// had no copy in any shard, so only the merge's own hands can have filled it.
func (m *Merger) settleMissing(ctx context.Context) (missing, error) {
	before, err := m.ledger.missing.read(ctx, m.ledger.objects)
	if err != nil {
		return missing{}, err
	}
	for _, stub := range before {
		m.set.AddStub(stub)
	}
	switch after := m.set.missing(); {
	case len(after) == 0:
		return missing{}, nil
	case slices.Equal(after, before):
		return m.ledger.missing, nil
	default:
		key, err := m.put(ctx, wire.Pack(nil, appendStubs([]byte{format}, after)))
		return missing{key: key, skipped: countStubs(after)}, err
	}
}
