package ledger

import (
	"context"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/stats"
	"github.com/pokeriq/pokeriq/internal/store"
)

// shardSize is the most hands in a shard, but for those that share its last
// second. Smaller shards make a merge cheaper, and a statistics read dearer.
const shardSize = 16_384

// A shard is consecutive hands of one track. Its object holds their sums for
// package stats, and then the hands. The rest is in the index.
type shard struct {
	key         string
	first, last int64 // the times of its first and last hand
	hands       int
	ids         []idRange
	statsSize   int64
	scoreSums   []byte

	entries []*entry // if they are in memory
}

// newShard returns a shard of sorted hands, which has no key yet, and its object.
func newShard(entries []*entry) (*shard, []byte) {
	hands := appendFacts(nil, entries)
	object := wire.Pack(nil, stats.AppendSums([]byte{format}, hands))
	s := &shard{
		first: hands[0].Time, last: hands[len(hands)-1].Time, hands: len(hands), entries: entries,
		ids: idRanges(entries), statsSize: int64(len(object)), scoreSums: score.AppendSums(nil, hands),
	}
	return s, wire.Pack(object, appendEntries([]byte{format}, entries))
}

func (s *shard) appendInfo(b []byte) []byte {
	b = wire.AppendString(b, s.key)
	for _, n := range [...]int64{s.first, s.last, int64(s.hands), s.statsSize} {
		b = wire.AppendInt(b, n)
	}
	return wire.AppendBytes(appendIDRanges(b, s.ids), s.scoreSums)
}

func readShardInfo(r *wire.Reader) *shard {
	return &shard{
		key: r.Text(), first: r.Int(), last: r.Int(), hands: int(r.Int()), statsSize: r.Int(),
		ids: readIDRanges(r), scoreSums: r.Bytes(),
	}
}

// appendEntries writes each block where it is first used, and numbers it.
func appendEntries(b []byte, entries []*entry) []byte {
	numbers := make(map[block]uint64)
	var since int64
	for _, e := range entries {
		number, known := numbers[*e.block]
		if !known {
			number = uint64(len(numbers))
			numbers[*e.block] = number
		}
		b = wire.AppendUint(b, number)
		if !known {
			b = wire.AppendInt(wire.AppendInt(wire.AppendString(b, e.block.key), e.block.offset), e.block.length)
		}
		b, since = e.Append(b, since), e.Time
	}
	return b
}

// read returns the shard's hands, oldest first.
func (s *shard) read(ctx context.Context, objects store.Objects) ([]*entry, error) {
	if s.entries != nil {
		return s.entries, nil
	}
	all, entries := make([]entry, 0, s.hands), make([]*entry, 0, s.hands)
	err := s.scan(ctx, objects, func(e *entry) bool {
		all = append(all, *e)
		entries = append(entries, &all[len(all)-1])
		return true
	})
	return entries, err
}

// scan is read without the memory: it decodes each stored hand over the one before.
func (s *shard) scan(ctx context.Context, objects store.Objects, yield func(*entry) bool) error {
	object, err := store.ReadAll(ctx, objects, s.key)
	if err != nil {
		return err
	}
	return decode(s.key, object[min(s.statsSize, int64(len(object))):], func(r *wire.Reader) {
		var blocks []*block
		e := new(entry)
		for range s.hands {
			number := r.Uint()
			if next := uint64(len(blocks)); number >= next {
				blocks = append(blocks, &block{key: r.Text(), offset: r.Int(), length: r.Int()})
				number = next
			}
			e.Read(r, e.Time)
			e.block = blocks[number]
			if r.Err() != nil || !yield(e) {
				return
			}
		}
	})
}

func (s *shard) readFacts(ctx context.Context, objects store.Objects) ([]facts.Facts, error) {
	entries, err := s.read(ctx, objects)
	if err != nil {
		return nil, err
	}
	return appendFacts(nil, entries), nil
}

// readStatsSums makes the sums again from the hands if an earlier release stored them.
func (s *shard) readStatsSums(ctx context.Context, objects store.Objects) (sums []byte, err error) {
	packed, err := objects.ReadRange(ctx, s.key, 0, s.statsSize)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", s.key, err)
	}
	err = decode(s.key, packed, func(r *wire.Reader) { sums = r.Rest() })
	if err != nil || stats.Current(sums) {
		return sums, err
	}
	hands, err := s.readFacts(ctx, objects)
	return stats.AppendSums(nil, hands), err
}

// cut splits sorted hands into runs of even size that each fit a shard. It never
// cuts within a second, so that a hand's time alone says where it belongs.
func cut(entries []*entry, size int) (runs [][]*entry) {
	for len(entries) > 0 {
		pieces := (len(entries) + size - 1) / size
		end := (len(entries) + pieces - 1) / pieces
		for end < len(entries) && entries[end].Time == entries[end-1].Time {
			end++
		}
		runs, entries = append(runs, entries[:end]), entries[end:]
	}
	return runs
}
