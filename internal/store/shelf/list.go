package shelf

import (
	"context"
	"encoding/json"
	"sort"

	"github.com/pokeriq/pokeriq/internal/base/wire"
)

// A List is a stored list. It keeps the block that it read last, so it is cheap
// to walk in either direction, and is not safe for concurrent use.
type List[T any] struct {
	shelf Shelf
	runs  []run

	first int // the index of held[0]
	held  [][]byte
}

// Open returns the list stored under name.
func Open[T any](ctx context.Context, s Shelf, name string) (*List[T], error) {
	runs, err := Value[[]run](ctx, s, name)
	return &List[T]{shelf: s, runs: runs}, err
}

// Len returns the number of items.
func (l *List[T]) Len() int {
	if len(l.runs) == 0 {
		return 0
	}
	return l.runs[len(l.runs)-1].End
}

// At returns the item at an index below Len, and its size as JSON.
func (l *List[T]) At(ctx context.Context, i int) (item T, size int, err error) {
	if i < l.first || i >= l.first+len(l.held) {
		if err := l.hold(ctx, i); err != nil {
			return item, 0, err
		}
	}
	data := l.held[i-l.first]
	err = json.Unmarshal(data, &item)
	return item, len(data), err
}

func (l *List[T]) hold(ctx context.Context, i int) error {
	r := l.runs[sort.Search(len(l.runs), func(j int) bool { return l.runs[j].End > i })]
	data, err := l.shelf.block(ctx, r.Span)
	if err != nil {
		return err
	}
	reader := wire.NewReader(data)
	for l.held = nil; reader.More(); {
		l.held = append(l.held, reader.Bytes())
	}
	l.first = r.End - len(l.held)
	return reader.Err()
}
