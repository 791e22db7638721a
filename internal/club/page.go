package club

import (
	"context"
	"encoding/json"
	"strconv"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// pageSize is the JSON at which a page closes, however few items it has.
const pageSize = 2 << 20

// A Window chooses a page of a list.
type Window struct {
	Cursor    string // the Next of the page before
	Limit     int
	Backwards bool // from the end
}

// A Page is part of a list.
type Page[T any] struct {
	Items []T
	Next  string // empty on the last page
}

// A list gives each of its items with its size as JSON.
type list[T any] interface {
	Len() int
	At(ctx context.Context, i int) (item T, size int, err error)
}

func everyItem[T any](*T) bool { return true }

// pageWhere passes over the items that keep turns down. It may also change them.
func pageWhere[T any](ctx context.Context, l list[T], w Window, keep func(*T) bool) (page Page[T], err error) {
	at := 0
	if w.Cursor != "" {
		at, err = strconv.Atoi(w.Cursor)
		if err != nil || at < 0 {
			return page, refusal.ErrBadCursor
		}
	}
	for room := pageSize; at < l.Len() && len(page.Items) < w.Limit; at++ {
		i := at
		if w.Backwards {
			i = l.Len() - 1 - at
		}
		item, size, err := l.At(ctx, i)
		if err != nil {
			return page, err
		}
		if !keep(&item) {
			continue
		}
		room -= size
		if room < 0 && len(page.Items) > 0 {
			break
		}
		page.Items = append(page.Items, item)
	}
	if at < l.Len() {
		page.Next = strconv.Itoa(at)
	}
	return page, nil
}

// inMemory is a list that has just been worked out.
type inMemory[T any] []T

func (l inMemory[T]) Len() int { return len(l) }

func (l inMemory[T]) At(_ context.Context, i int) (T, int, error) {
	data, err := json.Marshal(l[i])
	return l[i], len(data), err
}

// A selection is some of a list's items, by their indexes.
type selection[T any] struct {
	of      list[T]
	indexes []int
}

func (l selection[T]) Len() int { return len(l.indexes) }

func (l selection[T]) At(ctx context.Context, i int) (T, int, error) {
	return l.of.At(ctx, l.indexes[i])
}
