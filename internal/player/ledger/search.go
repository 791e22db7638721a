package ledger

import (
	"context"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/search"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// Search goes through the shards of some tracks that can matter, a few at a time.
func (l *Ledger) Search(ctx context.Context, s *search.Search, tracks ...facts.Track) (search.HandPage, error) {
	const mostAtOnce = 6
	left, err := l.withTournament(ctx, l.shardsOf(tracks), s.Filter.Tournament)
	if err != nil {
		return search.HandPage{}, err
	}
	if s.NewestFirst() {
		slices.Reverse(left)
	}
	var found search.Found
	for atOnce := 1; ; atOnce = min(2*atOnce, mostAtOnce) { // the first often fills the page
		left = slices.DeleteFunc(left, func(each *shard) bool { return !s.Needs(&found, each.first, each.last) })
		if len(left) == 0 {
			return s.Page(found), nil
		}
		some := left[:min(atOnce, len(left))]
		results, err := parallel.Map(ctx, atOnce, some, func(ctx context.Context, each *shard) (search.Found, error) {
			var err error
			more := s.Among(func(yield func(*facts.Facts) bool) {
				err = each.scan(ctx, l.objects, func(e *entry) bool { return yield(&e.Facts) })
			}, &found)
			return more, err
		})
		if err != nil {
			return search.HandPage{}, err
		}
		for _, more := range results {
			found = s.Join(found, more)
		}
		left = left[len(some):]
	}
}

// withTournament keeps the shards whose sums name a tournament, or all if its number is zero.
func (l *Ledger) withTournament(ctx context.Context, shards []*shard, number uint64) (kept []*shard, err error) {
	if number == 0 {
		return shards, nil
	}
	for i, run := range l.runs(ctx, shards) {
		played, err := stats.Tournaments(run)
		if err != nil {
			return nil, err
		}
		if played.Has(number) {
			kept = append(kept, shards[i])
		}
	}
	return kept, nil
}

// Search gives what a ledger of the same hands would.
func (s *Set) Search(q *search.Search, track facts.Track) search.HandPage {
	return q.Page(q.Among(newestFirst(s.sorted(track)), new(search.Found)))
}
