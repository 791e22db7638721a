package ledger

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// An idRange spans the ids that a shard holds of one series. A hand can come
// back with any time, so copies are looked for by id. Sites number their hands
// as they deal them, which keeps ranges narrow; where one does not, a merge only
// reads more shards.
type idRange struct{ low, high facts.Key }

// A series is the ids of one site that are counted up together, such as
// GGPoker's that begin with RC and have ten digits.
type series struct {
	site   poker.Site
	length int
	prefix string
}

func seriesOf(k facts.Key) series {
	// Only capitals, since ids that begin with other letters are random.
	const longestPrefix = 2
	n := 0
	for n < min(len(k.ID), longestPrefix) && 'A' <= k.ID[n] && k.ID[n] <= 'Z' {
		n++
	}
	return series{k.Site, len(k.ID), k.ID[:n]}
}

func idRanges(entries []*entry) []idRange {
	ranges := make(map[series]*idRange)
	for _, e := range entries {
		k := e.Key()
		switch r := ranges[seriesOf(k)]; {
		case r == nil:
			ranges[seriesOf(k)] = &idRange{k, k}
		case k.ID < r.low.ID:
			r.low = k
		case k.ID > r.high.ID:
			r.high = k
		}
	}
	var sorted []idRange
	for _, r := range ranges {
		sorted = append(sorted, *r)
	}
	slices.SortFunc(sorted, func(a, b idRange) int { return a.low.Compare(b.low) })
	return sorted
}

// mayHold reports whether any of the sorted keys lies in one of the shard's ranges.
func (s *shard) mayHold(sorted []facts.Key) bool {
	return slices.ContainsFunc(s.ids, func(r idRange) bool {
		i, _ := slices.BinarySearchFunc(sorted, r.low, facts.Key.Compare)
		return i < len(sorted) && sorted[i].Compare(r.high) <= 0
	})
}

func appendIDRanges(b []byte, ranges []idRange) []byte {
	b = wire.AppendLen(b, len(ranges))
	for _, r := range ranges {
		b = wire.AppendString(wire.AppendString(append(b, byte(r.low.Site)), r.low.ID), r.high.ID)
	}
	return b
}

func readIDRanges(r *wire.Reader) []idRange {
	ranges := make([]idRange, r.Len())
	for i := range ranges {
		site := poker.Site(r.Byte())
		ranges[i] = idRange{facts.Key{Site: site, ID: r.Text()}, facts.Key{Site: site, ID: r.Text()}}
	}
	return ranges
}
