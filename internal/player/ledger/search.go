package ledger

import (
	"context"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/search"
)

// Search goes through the shards that can matter, a few at a time.
func (l *Ledger) Search(ctx context.Context, track facts.Track, s *search.Search) (search.HandPage, error) {
	const mostAtOnce = 6
	left := slices.Clone(l.tracks[track])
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

// Search gives what a ledger of the same hands would.
func (s *Set) Search(track facts.Track, q *search.Search) search.HandPage {
	return q.Page(q.Among(func(yield func(*facts.Facts) bool) { yieldBackward(s.sorted(track), yield) }, new(search.Found)))
}
