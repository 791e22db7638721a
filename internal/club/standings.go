package club

import (
	"context"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/jsonval"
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

// Standings returns a page of a table; if brief, without nights and results. The
// organiser is told of a night that cannot be scored, and the public gets the rest.
func (c *Clubs) Standings(ctx context.Context, r Reader, choice Choice, brief bool, w Window) (Table, error) {
	return show(ctx, c, r, func(s shelf.Shelf, v *veil) (Table, error) {
		if err := v.checkChoice(choice); err != nil {
			return Table{}, err
		}
		t, rows, err := c.openTable(ctx, s, choice, brief)
		if err != nil {
			return Table{}, err
		}
		if t.Failure != nil && (v == nil || t.Rules == nil) { // without rules, there is no table of the rest
			return Table{}, t.Failure
		}
		if brief {
			t.Nights = []league.SeasonNight{}
		}
		page, err := pageWhere(ctx, rows, w, v.standing)
		t.Rows, t.Next = jsonval.List(page.Items), jsonval.OrNull(page.Next)
		v.table(&t.Table)
		return t.Table, err
	})
}

// openTable returns a table as it is stored, or else works it out.
func (c *Clubs) openTable(ctx context.Context, s shelf.Shelf, choice Choice, brief bool) (wholeTable, list[league.Standing], error) {
	if choice.Scoring == nil {
		if t, rows, err := storedTable(ctx, s, choice.Season, brief); err != nil || rows != nil {
			return t, rows, err
		}
	}
	t, err := c.tableMaker.table(ctx, s, choice)
	if brief {
		return t, briefRows(t.Rows), err
	}
	return t, inMemory[league.Standing](t.Rows), err
}

// WholeStandings returns all of a table, which must not be changed.
func (c *Clubs) WholeStandings(ctx context.Context, head *account.Head, choice Choice) (Table, error) {
	return ask(ctx, c, head, func(s shelf.Shelf) (Table, error) {
		t, err := c.tableMaker.table(ctx, s, choice)
		if t.Failure != nil {
			return Table{}, t.Failure
		}
		return t.Table, err
	})
}

// Compare returns a page of a season under its own scoring, if asked, and under each of the others.
func (c *Clubs) Compare(
	ctx context.Context, head *account.Head, seasonID string, own bool, others []league.Scoring, w Window,
) (SideBySide, error) {
	return ask(ctx, c, head, func(s shelf.Shelf) (result SideBySide, err error) {
		chosen, nights, err := c.tableMaker.seasonWithNights(ctx, s, seasonID)
		if err != nil {
			return result, err
		}
		result.SeasonID = jsonval.OrNull(chosen.Saved.ID)
		scorings := others
		if own {
			scorings = append([]league.Scoring{chosen.Now.Scoring}, others...)
		}
		result.Comparison, err = chosen.Now.Compare(nights, scorings)
		if err != nil {
			return result, err
		}
		page, err := pageWhere(ctx, inMemory[league.ComparedPlayer](result.Rows), w, everyItem)
		result.Rows, result.Next = jsonval.List(page.Items), jsonval.OrNull(page.Next)
		return result, err
	})
}
