package club

import (
	"context"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/rating"
	"github.com/pokeriq/pokeriq/internal/club/view"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// IQ returns the strength of a club's field, from the head alone.
func IQ(head *account.Head) (rating.ClubIQ, error) {
	iq := rating.Rate(nil).Club
	err := head.Load(clubIQSection, &iq)
	return iq, err
}

// Nights returns a page of the history, oldest first. With review, it has only
// the nights that do not count, whose copies disagree, or that may be there twice.
func (c *Clubs) Nights(ctx context.Context, head *account.Head, review bool, w Window) (Page[SeasonNightRow], error) {
	if review {
		return readPage[SeasonNightRow](ctx, c, head, reviewList, w)
	}
	return readPage[SeasonNightRow](ctx, c, head, nightList, w)
}

// Night returns the night that has or once had an id.
func (c *Clubs) Night(ctx context.Context, head *account.Head, id string) (SeasonNightRow, error) {
	return readItem[SeasonNightRow](ctx, c, head, nightList, id, "night")
}

// Players returns a page of those with a night that counts, the best first.
func (c *Clubs) Players(ctx context.Context, head *account.Head, w Window) (Page[view.Rated], error) {
	return readPage[view.Rated](ctx, c, head, playerList, w)
}

// Player returns the page of the player who has an id, or has it through a merge.
func (c *Clubs) Player(ctx context.Context, head *account.Head, id string) (view.Profile, error) {
	return readItem[view.Profile](ctx, c, head, profileList, id, "player")
}

// Duplicates returns a page of the players who may be one person.
func (c *Clubs) Duplicates(ctx context.Context, head *account.Head, w Window) (Page[view.Duplicate], error) {
	return readPage[view.Duplicate](ctx, c, head, duplicateList, w)
}

// Seasons returns a page of the seasons, the earliest first.
func (c *Clubs) Seasons(ctx context.Context, head *account.Head, w Window) (Page[SavedSeason], error) {
	page, err := readPage[season](ctx, c, head, seasonList, w)
	shown := Page[SavedSeason]{Next: page.Next}
	for _, s := range page.Items {
		shown.Items = append(shown.Items, s.shown())
	}
	return shown, err
}

// Season returns one season.
func (c *Clubs) Season(ctx context.Context, head *account.Head, id string) (SavedSeason, error) {
	s, err := readItem[season](ctx, c, head, seasonList, id, "season")
	return s.shown(), err
}

// ask answers a question from the results of head, or of a later head.
func ask[T any](ctx context.Context, c *Clubs, head *account.Head, answer func(shelf.Shelf) (T, error)) (T, error) {
	return account.Consistently(ctx, c.Accounts, head, func(head *account.Head) (result T, err error) {
		x, err := indexOf(head)
		if err != nil {
			return result, err
		}
		return answer(shelf.Shelf{Objects: c.Accounts.Objects, Key: x.Results, Contents: x.Contents})
	})
}

func readPage[T any](ctx context.Context, c *Clubs, head *account.Head, name string, w Window) (Page[T], error) {
	return ask(ctx, c, head, func(s shelf.Shelf) (Page[T], error) { return storedPage[T](ctx, s, name, w) })
}

func storedPage[T any](ctx context.Context, s shelf.Shelf, name string, w Window) (Page[T], error) {
	l, err := shelf.Open[T](ctx, s, name)
	if err != nil {
		return Page[T]{}, err
	}
	return pageOf(ctx, l, w)
}

func readItem[T any](ctx context.Context, c *Clubs, head *account.Head, name, id, noun string) (T, error) {
	return ask(ctx, c, head, func(s shelf.Shelf) (T, error) {
		item, found, err := storedItem[T](ctx, s, name, id)
		if err == nil && !found {
			err = refusal.Missing(noun)
		}
		return item, err
	})
}

func storedItem[T any](ctx context.Context, s shelf.Shelf, name, id string) (item T, found bool, err error) {
	ids, err := shelf.Value[map[string]int](ctx, s, idsOf(name))
	i, found := ids[id]
	if err != nil || !found {
		return item, false, err
	}
	l, err := shelf.Open[T](ctx, s, name)
	if err == nil {
		item, _, err = l.At(ctx, i)
	}
	return item, true, err
}
