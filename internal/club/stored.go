package club

import (
	"context"
	"errors"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// A Reader is somebody who looks at a club.
type Reader struct {
	Head *account.Head
	// Public is set without the club's token. Whether the question may be asked
	// at all is for the caller to check.
	Public bool
}

// show answers a question from the results of the reader's head, or of a later
// head. The veil comes from the same head as the results.
func show[T any](ctx context.Context, c *Clubs, r Reader, answer func(shelf.Shelf, *veil) (T, error)) (T, error) {
	return account.Consistently(ctx, c.Accounts, r.Head, func(head *account.Head) (result T, err error) {
		x, err := indexOf(head)
		var v *veil
		if r.Public {
			v = new(veil)
			err = errors.Join(err, head.Load(veilSection, v), head.Load(siteSection, &v.site))
		}
		if err != nil {
			return result, err
		}
		return answer(shelf.Shelf{Objects: c.Accounts.Objects, Key: x.Results, Contents: x.Contents}, v)
	})
}

// ask is [show] for the organiser, from whom nothing is veiled.
func ask[T any](ctx context.Context, c *Clubs, head *account.Head, answer func(shelf.Shelf) (T, error)) (T, error) {
	return show(ctx, c, Reader{Head: head}, func(s shelf.Shelf, _ *veil) (T, error) { return answer(s) })
}

// askPage returns a page of a list that only the organiser reads.
func askPage[T any](ctx context.Context, c *Clubs, head *account.Head, name string, w Window) (Page[T], error) {
	return ask(ctx, c, head, func(s shelf.Shelf) (Page[T], error) { return storedPage[T](ctx, s, name, w) })
}

// askUpgradedPage is [askPage] for a list that the first release did not store.
func askUpgradedPage[T any](ctx context.Context, c *Clubs, head *account.Head, name string, w Window) (Page[T], error) {
	return ask(ctx, c, head, func(s shelf.Shelf) (Page[T], error) { return storedPage[T](ctx, upgradedOrEmpty(s), name, w) })
}

// showItem refuses an item that is veiled just as one that is not there.
func showItem[T any](ctx context.Context, c *Clubs, r Reader, name, id, noun string, keep func(*veil, *T) bool) (T, error) {
	return show(ctx, c, r, func(s shelf.Shelf, v *veil) (T, error) {
		item, found, err := storedItem[T](ctx, s, name, id)
		if err == nil && (!found || !keep(v, &item)) {
			var none T
			return none, refusal.Missing(noun)
		}
		return item, err
	})
}

func storedPage[T any](ctx context.Context, s shelf.Shelf, name string, w Window) (Page[T], error) {
	return storedPageWhere(ctx, s, name, w, everyItem[T])
}

func storedPageWhere[T any](ctx context.Context, s shelf.Shelf, name string, w Window, keep func(*T) bool) (Page[T], error) {
	l, err := shelf.Open[T](ctx, s, name)
	if err != nil {
		return Page[T]{}, err
	}
	return pageWhere(ctx, l, w, keep)
}

func storedItem[T any](ctx context.Context, s shelf.Shelf, name, id string) (item T, found bool, err error) {
	ids, err := shelf.Value[map[string]int](ctx, s, idsOf(name))
	i, found := ids[id]
	if err != nil || !found {
		return item, false, err
	}
	item, err = itemAt[T](ctx, s, name, i)
	return item, true, err
}

func itemAt[T any](ctx context.Context, s shelf.Shelf, name string, i int) (item T, err error) {
	l, err := shelf.Open[T](ctx, s, name)
	if err == nil {
		item, _, err = l.At(ctx, i)
	}
	return item, err
}

// isUpgraded is false of a shelf that the first release wrote.
func isUpgraded(s shelf.Shelf) bool {
	_, has := s.Contents.Spans[headingList]
	return has
}

// upgradedOrEmpty is for reading what the first release did not store.
func upgradedOrEmpty(s shelf.Shelf) shelf.Shelf {
	if isUpgraded(s) {
		return s
	}
	return shelf.Shelf{}
}
