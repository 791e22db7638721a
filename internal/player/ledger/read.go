package ledger

import (
	"context"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// Rate scores a track from the index, so it has no spots and no examples. It
// reads only the shards whose sums were made under earlier rules.
func (l *Ledger) Rate(ctx context.Context, track facts.Track) (*score.Results, error) {
	sums, err := parallel.Map(ctx, parallelReads, l.tracks[track], func(ctx context.Context, s *shard) ([]byte, error) {
		if score.Current(s.scoreSums) {
			return s.scoreSums, nil
		}
		hands, err := s.readFacts(ctx, l.objects)
		return score.AppendSums(nil, hands), err
	})
	if err != nil {
		return nil, err
	}
	var read int64
	for _, s := range l.tracks[track] {
		read += int64(s.hands)
	}
	return score.Rate(track, sums, read, l.missing.skipped[track])
}

// RateWithHands is Rate, and reads the latest hands for [score.Results.AddHands].
func (l *Ledger) RateWithHands(ctx context.Context, track facts.Track) (*score.Results, error) {
	rating, err := l.Rate(ctx, track)
	if err != nil {
		return nil, err
	}
	rating.AddHands(func(yield func(*facts.Facts) bool) {
		for _, s := range slices.Backward(l.tracks[track]) {
			entries, readErr := s.read(ctx, l.objects)
			if readErr != nil {
				err = readErr
				return
			}
			s.entries = entries // for the next pass
			for f := range newestFirst(entries) {
				if !yield(f) {
					return
				}
			}
		}
	})
	return rating, err
}

// Runs returns a track's shards for a query of package stats, which must go
// through them in order. Each read also fetches the next few shards.
func (l *Ledger) Runs(ctx context.Context, track facts.Track, f stats.Filter) []stats.Run {
	return l.runs(ctx, slices.DeleteFunc(slices.Clone(l.tracks[track]), func(s *shard) bool { return !f.Overlaps(s.first, s.last) }))
}

func (l *Ledger) runs(ctx context.Context, shards []*shard) []stats.Run {
	sums := readAhead(ctx, shards, parallelReads, func(ctx context.Context, s *shard) ([]byte, error) {
		return s.readStatsSums(ctx, l.objects)
	})
	const handsAhead = 4 // few, as a query may want only this shard's
	hands := readAhead(ctx, shards, handsAhead, func(ctx context.Context, s *shard) ([]facts.Facts, error) {
		return s.readFacts(ctx, l.objects)
	})
	runs := make([]stats.Run, len(shards))
	for i, s := range shards {
		runs[i] = stats.Run{
			First: s.first, Last: s.last,
			Sums:  func() ([]byte, error) { return sums(i) },
			Hands: func() ([]facts.Facts, error) { return hands(i) },
		}
	}
	return runs
}

// readAhead returns a getter that reads n shards at once, and keeps only those.
func readAhead[T any](ctx context.Context, shards []*shard, n int, read func(context.Context, *shard) (T, error)) func(int) (T, error) {
	var window []T
	var start int
	return func(i int) (result T, err error) {
		if i < start || i >= start+len(window) {
			start = i
			window, err = parallel.Map(ctx, n, shards[i:min(i+n, len(shards))], read)
			if err != nil {
				return result, err
			}
		}
		return window[i-start], nil
	}
}

// A Found is a hand with the facts that were stored for it.
type Found struct {
	Hand  *poker.Hand
	Facts facts.Facts
}

// Find returns the hands that have an id: at most one for each site.
func (l *Ledger) Find(ctx context.Context, id string) ([]Found, error) {
	var keys []facts.Key
	for site := poker.Site(0); site.Valid(); site++ {
		keys = append(keys, facts.Key{Site: site, ID: id})
	}
	shards := slices.DeleteFunc(l.shards(), func(s *shard) bool { return !s.mayHold(keys) })
	found, err := parallel.Map(ctx, parallelReads, shards, func(ctx context.Context, s *shard) ([]Found, error) {
		entries, err := s.read(ctx, l.objects)
		if err != nil {
			return nil, err
		}
		var found []Found
		for _, e := range entries {
			if e.ID == id {
				hand, err := readHand(ctx, l.objects, e)
				if err != nil {
					return nil, err
				}
				found = append(found, Found{hand, e.Facts})
			}
		}
		return found, nil
	})
	return slices.Concat(found...), err
}
