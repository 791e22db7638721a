// Package ledger keeps the facts of every hand that a player has uploaded, each
// hand once, in immutable objects.
//
// An upload is read into parts. A [Merger] adds parts to the ledger's shards,
// which each hold one stretch of one track's time, and rewrites only the shards
// that change. The index lists the shards, with the sums that a score is made
// of, so that tonight's hands are scored without reading a lifetime's.
package ledger

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/store"
)

const (
	// MaxHands is the most that one ledger holds.
	MaxHands = 5_000_000

	// ReaderVersion rises when files would give other facts than those stored,
	// which makes every account read its files again.
	ReaderVersion = 2

	// format is the first byte of every packed section of an object.
	format = 1

	parallelReads = 16
)

// A Ledger is one state of a player's hands. It is not safe for concurrent use.
type Ledger struct {
	objects store.Objects
	key     string                 // of the index; empty until something is stored
	tracks  [facts.Tracks][]*shard // oldest first
	missing missing
	bookKey string // of the tournament summaries; empty if there are none
}

// Open reads the index under key. The empty key is the empty ledger.
func Open(ctx context.Context, objects store.Objects, key string) (*Ledger, error) {
	l := &Ledger{objects: objects, key: key}
	if key == "" {
		return l, nil
	}
	return l, load(ctx, objects, key, func(r *wire.Reader) {
		for track := range l.tracks {
			for range r.Len() {
				l.tracks[track] = append(l.tracks[track], readShardInfo(r))
			}
		}
		if r.More() { // the first release's index ends before these
			l.missing.readInfo(r)
			l.bookKey = r.Text()
		}
	})
}

func (l *Ledger) encodeIndex() []byte {
	b := []byte{format}
	for _, shards := range l.tracks {
		b = wire.AppendLen(b, len(shards))
		for _, s := range shards {
			b = s.appendInfo(b)
		}
	}
	b = l.missing.appendInfo(b)
	return wire.Pack(nil, wire.AppendString(b, l.bookKey))
}

// load hands read the object under key, which is one packed section.
func load(ctx context.Context, objects store.Objects, key string, read func(*wire.Reader)) error {
	packed, err := store.ReadAll(ctx, objects, key)
	if err != nil {
		return err
	}
	return decode(key, packed, read)
}

// decode unpacks a section of the object under key, and hands it to read.
func decode(key string, packed []byte, read func(*wire.Reader)) error {
	data, err := wire.Unpack(packed)
	if err == nil {
		r := wire.NewReader(data)
		if found := r.Byte(); found != format {
			return fmt.Errorf("%s is stored in format %d, but this release reads format %d", key, found, format)
		}
		read(r)
		err = r.Err()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

// Key names the ledger's index, for [Open].
func (l *Ledger) Key() string { return l.key }

// Objects lists the keys of the index and of all that it names.
func (l *Ledger) Objects() []string {
	keys := slices.DeleteFunc([]string{l.key, l.missing.key, l.bookKey}, func(key string) bool { return key == "" })
	for _, s := range l.shards() {
		keys = append(keys, s.key)
	}
	return keys
}

// Has reports whether a track has any hands.
func (l *Ledger) Has(track facts.Track) bool { return len(l.tracks[track]) > 0 }

func (l *Ledger) shards() []*shard { return slices.Concat(l.tracks[:]...) }

func (l *Ledger) shardsOf(tracks []facts.Track) (shards []*shard) {
	for _, track := range tracks {
		shards = append(shards, l.tracks[track]...)
	}
	return shards
}

// owner returns the shard in which a hand belongs: the last that starts no later
// than it, or else the first. The hand's track must have one.
func (l *Ledger) owner(f *facts.Facts) *shard {
	shards := l.tracks[f.Track]
	later := sort.Search(len(shards), func(i int) bool { return shards[i].first > f.Time })
	return shards[max(0, later-1)]
}
