package club

import (
	"context"
	"sort"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league"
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

// NightsToReview returns a page of the nights that do not count, whose copies
// disagree, or that may be there twice.
func (c *Clubs) NightsToReview(ctx context.Context, head *account.Head, w Window) (Page[SeasonNightRow], error) {
	return readPage[SeasonNightRow](ctx, c, head, reviewList, w)
}

// Nights returns a page of the history, oldest first. For the public, or given a
// season's id or AllNights, it has only nights that count.
func (c *Clubs) Nights(ctx context.Context, r Reader, seasonID string, w Window) (Page[SeasonNightRow], error) {
	return show(ctx, c, r, func(s shelf.Shelf, v *veil) (page Page[SeasonNightRow], err error) {
		if v == nil && seasonID == "" {
			return storedPage[SeasonNightRow](ctx, s, nightList, w)
		}
		var chosen season
		if seasonID != "" && seasonID != AllNights {
			chosen, err = storedSeason(ctx, s, seasonID)
			if v.hidesSeason(seasonID) {
				err = refusal.Missing("season")
			}
		}
		if err != nil {
			return page, err
		}
		nights, err := countedNights(ctx, s, chosen.Now)
		if err != nil {
			return page, err
		}
		return pageWhere(ctx, nights, w, func(n *SeasonNightRow) bool {
			return n.Counts && chosen.Now.Covers(league.Tournament{ID: n.ID, Date: *n.Date}) && v.night(n)
		})
	})
}

// countedNights narrows the history to the nights that count within a season's
// dates, if the shelf can tell which they are.
func countedNights(ctx context.Context, s shelf.Shelf, rules Rules) (list[SeasonNightRow], error) {
	all, err := shelf.Open[SeasonNightRow](ctx, s, nightList)
	if err != nil || !hasSite(s) {
		return all, err
	}
	counted, err := shelf.Value[[]int](ctx, s, countedValue)
	if err != nil {
		return nil, err
	}
	dates, err := shelf.Value[[]string](ctx, s, scoringDates)
	first, end := within(dates, rules)
	return selection[SeasonNightRow]{all, counted[first:end]}, err
}

// Night returns the night that has or once had an id.
func (c *Clubs) Night(ctx context.Context, r Reader, id string) (SeasonNightRow, error) {
	return showItem(ctx, c, r, nightList, id, "night", (*veil).night)
}

// Players returns a page of those with a night that counts, the best first.
func (c *Clubs) Players(ctx context.Context, r Reader, w Window) (Page[view.Rated], error) {
	return show(ctx, c, r, func(s shelf.Shelf, v *veil) (Page[view.Rated], error) {
		return storedPageWhere(ctx, s, playerList, w, func(p *view.Rated) bool { return !v.hides(p.ID) })
	})
}

// Player returns the page of the player who has an id, or has it through a merge.
// An id follows from a name, so to the public a merged one would give that away.
func (c *Clubs) Player(ctx context.Context, r Reader, id string) (view.Profile, error) {
	return showItem(ctx, c, r, profileList, id, "player", func(v *veil, p *view.Profile) bool {
		return v.profile(p) && (v == nil || p.ID == id)
	})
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
	s, err := showItem(ctx, c, Reader{Head: head}, seasonList, id, "season", func(*veil, *season) bool { return true })
	return s.shown(), err
}

// ask answers a question from the results of head, or of a later head.
func ask[T any](ctx context.Context, c *Clubs, head *account.Head, answer func(shelf.Shelf) (T, error)) (T, error) {
	return show(ctx, c, Reader{Head: head}, func(s shelf.Shelf, _ *veil) (T, error) { return answer(s) })
}

func (c *Clubs) shelfOf(head *account.Head) (shelf.Shelf, error) {
	x, err := indexOf(head)
	return shelf.Shelf{Objects: c.Accounts.Objects, Key: x.Results, Contents: x.Contents}, err
}

func readPage[T any](ctx context.Context, c *Clubs, head *account.Head, name string, w Window) (Page[T], error) {
	return ask(ctx, c, head, func(s shelf.Shelf) (Page[T], error) { return storedPage[T](ctx, s, name, w) })
}

func storedPage[T any](ctx context.Context, s shelf.Shelf, name string, w Window) (Page[T], error) {
	return storedPageWhere(ctx, s, name, w, func(*T) bool { return true })
}

func storedPageWhere[T any](ctx context.Context, s shelf.Shelf, name string, w Window, keep func(*T) bool) (Page[T], error) {
	l, err := shelf.Open[T](ctx, s, name)
	if err != nil {
		return Page[T]{}, err
	}
	return pageWhere(ctx, l, w, keep)
}

// showItem refuses an item that is veiled just as one that is not there.
func showItem[T any](ctx context.Context, c *Clubs, r Reader, name, id, noun string, keep func(*veil, *T) bool) (T, error) {
	return show(ctx, c, r, func(s shelf.Shelf, v *veil) (T, error) {
		item, found, err := storedItem[T](ctx, s, name, id)
		if err == nil && (!found || !keep(v, &item)) {
			return *new(T), refusal.Missing(noun)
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

// storedSeason returns the zero season for AllNights, and for the current one
// where that is every night.
func storedSeason(ctx context.Context, s shelf.Shelf, id string) (season, error) {
	chosen, found, err := storedItem[season](ctx, s, seasonList, id)
	if err == nil && !found && id != "" && id != AllNights {
		err = refusal.Missing("season")
	}
	return chosen, err
}

// within returns the stretch of sorted dates that a season spans.
func within(dates []string, rules Rules) (first, end int) {
	return sort.SearchStrings(dates, startOf(rules)), sort.Search(len(dates), func(i int) bool { return rules.To != nil && dates[i] > *rules.To })
}
