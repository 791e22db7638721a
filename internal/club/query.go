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
	return askPage[SeasonNightRow](ctx, c, head, reviewList, w)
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
			if v.hidesSeason(seasonID) {
				return page, refusal.Missing("season")
			}
			if chosen, err = storedSeason(ctx, s, seasonID); err != nil {
				return page, err
			}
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
	if err != nil || !isUpgraded(s) {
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
	return askPage[view.Duplicate](ctx, c, head, duplicateList, w)
}

// Seasons returns a page of the seasons, the earliest first.
func (c *Clubs) Seasons(ctx context.Context, head *account.Head, w Window) (Page[SavedSeason], error) {
	page, err := askPage[season](ctx, c, head, seasonList, w)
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
	first = sort.SearchStrings(dates, startOf(rules))
	end = sort.Search(len(dates), func(i int) bool { return rules.To != nil && dates[i] > *rules.To })
	return first, end
}
