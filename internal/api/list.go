package api

import (
	"context"
	"strconv"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club"
)

// Paging is the parameters of every list. It is exported for huma, which does
// not look into an embedded field otherwise.
type Paging struct {
	Limit  int    `query:"limit" default:"100" minimum:"1" maximum:"1000" doc:"The most items to return. A page of large items may hold fewer."`
	Cursor string `query:"cursor" maxLength:"2000" doc:"The next of the page before."`
}

type list[T any] struct {
	Items []T     `json:"items" nullable:"false"`
	Next  *string `json:"next" doc:"The cursor of the next page; null on the last."`
}

func newList[T any](items []T, next string) list[T] {
	return list[T]{Items: jsonval.List(items), Next: jsonval.OrNull(next)}
}

// pageOf returns one page of a list that is all in memory.
func pageOf[T any](all []T, p Paging) (list[T], error) {
	start := 0
	if p.Cursor != "" {
		var err error
		start, err = strconv.Atoi(p.Cursor)
		if err != nil || start < 0 {
			return list[T]{}, refusal.ErrBadCursor
		}
	}
	if rest := all[min(start, len(all)):]; len(rest) <= p.Limit {
		return newList(rest, ""), nil
	}
	return newList(all[start:start+p.Limit], strconv.Itoa(start+p.Limit)), nil
}

func (p Paging) window() club.Window { return club.Window{Cursor: p.Cursor, Limit: p.Limit} }

// clubList returns the handler of one of a club's lists.
func clubList[T any](read func(context.Context, *account.Head, club.Window) (club.Page[T], error)) handler[Paging, list[T]] {
	return func(ctx context.Context, c *call, in *Paging) (list[T], error) {
		return listOf(read(ctx, c.head, in.window()))
	}
}

// publicList is [clubList] for a list of which the public sees less.
func publicList[T any](read func(context.Context, club.Reader, club.Window) (club.Page[T], error)) handler[Paging, list[T]] {
	return func(ctx context.Context, c *call, in *Paging) (list[T], error) {
		return listOf(read(ctx, c.reader(), in.window()))
	}
}

func listOf[T any](page club.Page[T], err error) (list[T], error) {
	return newList(page.Items, page.Next), err
}
