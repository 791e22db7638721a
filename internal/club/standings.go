package club

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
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
			t, err = computedTable(ctx, s, choice)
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
	return ask(ctx, c, head, func(s shelf.Shelf) (Table, error) { return computedTable(ctx, s, choice) })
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

func computedTable(ctx context.Context, s shelf.Shelf, choice Choice) (Table, error) {
	chosen, nights, err := seasonWithNights(ctx, s, choice.Season)
	if err != nil {
		return Table{}, err
	}
	if choice.Scoring != nil {
		chosen.Now.Scoring = *choice.Scoring
	}
	standings, err := chosen.Now.Standings(nights)
	return Table{SeasonID: orNull(chosen.Saved.ID), Standings: standings}, err
}

// seasonWithNights reads only the nights within the season's dates, unless it
// needs the others for the name of a player who has nothing but an adjustment.
func seasonWithNights(ctx context.Context, s shelf.Shelf, id string) (season, []league.Tournament, error) {
	chosen, found, err := storedItem[season](ctx, s, seasonList, id)
	if err == nil && !found && id != "" && id != AllNights {
		err = refusal.Missing("season")
	}
	if err != nil {
		return chosen, nil, err
	}
	dates, err := shelf.Value[[]string](ctx, s, scoringDates)
	if err != nil {
		return chosen, nil, err
	}
	rules := chosen.Now
	first := sort.SearchStrings(dates, startOf(rules))
	end := sort.Search(len(dates), func(i int) bool { return rules.To != nil && dates[i] > *rules.To })
	nights, err := scoringNights(ctx, s, first, end)
	if err == nil && len(nights) < len(dates) && adjustsAbsentee(rules, nights) {
		nights, err = scoringNights(ctx, s, 0, len(dates))
	}
	return chosen, nights, err
}

func scoringNights(ctx context.Context, s shelf.Shelf, first, end int) ([]league.Tournament, error) {
	l, err := shelf.Open[league.Tournament](ctx, s, scoringList)
	nights := make([]league.Tournament, end-first)
	for i := 0; i < len(nights) && err == nil; i++ {
		nights[i], _, err = l.At(ctx, first+i)
	}
	return nights, err
}

func adjustsAbsentee(rules Rules, nights []league.Tournament) bool {
	played := make(map[string]bool)
	for _, n := range nights {
		for _, r := range n.Results {
			played[r.PlayerID] = true
		}
	}
	return slices.ContainsFunc(rules.Adjustments, func(a league.Adjustment) bool { return !played[a.PlayerID] })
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
