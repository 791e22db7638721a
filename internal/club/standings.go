package club

import (
	"cmp"
	"context"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// AllNights stands for a season of every night, by the default formula.
const AllNights = "all"

// A Choice says which standings are wanted.
type Choice struct {
	Season  string          // an id, or AllNights; empty for the current season
	Scoring *league.Scoring // in place of the season's own
}

// A Table is a season's standings, or a page of them.
type Table struct {
	SeasonID *string `json:"season_id" doc:"Null for standings of every night."`
	league.Standings
	Next *string `json:"next" doc:"The cursor of the next page; null on the last."`
}

// A SideBySide is a page of a season's standings under several scorings.
type SideBySide struct {
	SeasonID *string `json:"season_id" doc:"Null for standings of every night."`
	league.Comparison
	Next *string `json:"next" doc:"The cursor of the next page; null on the last."`
}

// Standings returns a page of a table. The current season's is stored, and any
// other is worked out from that season's nights.
func (c *Clubs) Standings(ctx context.Context, head *account.Head, choice Choice, w Window) (Table, error) {
	return ask(ctx, c, head, func(s shelf.Shelf) (t Table, err error) {
		var rows list[league.Standing]
		if t, rows, err = currentTable(ctx, s, choice); err == nil && rows == nil {
			t, err = c.workshop.table(ctx, s, choice)
			rows = inMemory[league.Standing](t.Rows)
		}
		if err == nil {
			t.Rows, t.Next, err = cut(ctx, rows, w)
		}
		return t, err
	})
}

// WholeStandings returns all of a table.
func (c *Clubs) WholeStandings(ctx context.Context, head *account.Head, choice Choice) (Table, error) {
	return ask(ctx, c, head, func(s shelf.Shelf) (Table, error) { return c.workshop.table(ctx, s, choice) })
}

// Compare returns a page of a season under each scoring, or under every named formula.
func (c *Clubs) Compare(ctx context.Context, head *account.Head, seasonID string, scorings []league.Scoring, w Window) (SideBySide, error) {
	return ask(ctx, c, head, func(s shelf.Shelf) (result SideBySide, err error) {
		chosen, nights, err := seasonWithNights(ctx, s, seasonID)
		if err != nil {
			return result, err
		}
		result.SeasonID = orNull(chosen.Saved.ID)
		if result.Comparison, err = chosen.Now.Compare(nights, scorings); err == nil {
			result.Rows, result.Next, err = cut(ctx, inMemory[league.ComparedPlayer](result.Rows), w)
		}
		return result, err
	})
}

// currentTable returns the stored standings, or no rows if others are wanted.
func currentTable(ctx context.Context, s shelf.Shelf, choice Choice) (Table, list[league.Standing], error) {
	if choice.Scoring != nil || s.Key == "" {
		return Table{}, nil, nil
	}
	h, err := shelf.Value[heading](ctx, s, currentHeading)
	switch {
	case err != nil || choice.Season != "" && choice.Season != cmp.Or(h.SeasonID, AllNights):
		return Table{}, nil, err
	case h.Failure != nil:
		return Table{}, nil, h.Failure
	}
	rows, err := shelf.Open[league.Standing](ctx, s, standingList)
	return Table{SeasonID: orNull(h.SeasonID), Standings: h.Standings}, rows, err
}

// cut returns a page's items and next cursor as a reply has them.
func cut[T any](ctx context.Context, l list[T], w Window) ([]T, *string, error) {
	page, err := pageOf(ctx, l, w)
	return append([]T{}, page.Items...), orNull(page.Next), err
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
