package demo

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/cli/report"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

func (d Demo) club(ctx context.Context) (*client.Client, error) {
	c, err := d.open(ctx, account.Club, clubsample.Name)
	if err != nil {
		return nil, err
	}
	if err := loadClub(ctx, c); err != nil {
		return nil, err
	}
	club, err := readClub(ctx, c)
	if err != nil {
		return nil, err
	}
	fmt.Fprint(d.Out, "\nA made-up club's results have been uploaded, rated and published.\n\n")
	if err := report.Club(d.Out, club, d.Colour); err != nil {
		return nil, err
	}
	d.printCurl(c, "/clubiq")
	return c, nil
}

// loadClub leaves the seasons alone if an earlier run has made any.
func loadClub(ctx context.Context, c *client.Client) error {
	if err := upload(ctx, c, "sample-results.json", clubsample.JSON(clubsample.Options{Seed: 1})); err != nil {
		return err
	}
	sections := []string{"nights", "profiles", "rivals", "records", "money"}
	site := map[string]any{"public": account.Full, "sections": sections, "currency": "EUR"}
	if err := c.Call(ctx, http.MethodPatch, "", site, nil); err != nil {
		return err
	}
	seasons, err := client.List[league.Season](ctx, c, "/seasons")
	if err != nil || len(seasons) > 0 {
		return err
	}
	for _, year := range []string{"2024", "2025"} {
		season := map[string]any{"name": year + " league", "from": year + "-01-01", "to": year + "-12-31", "best_nights": 20}
		if err := c.Call(ctx, http.MethodPost, "/seasons", season, nil); err != nil {
			return err
		}
	}
	return nil
}

func readClub(ctx context.Context, c *client.Client) (*report.ClubReport, error) {
	var (
		club  report.ClubReport
		table league.Standings
		errs  [5]error
	)
	errs[0] = c.Call(ctx, http.MethodGet, "/clubiq", nil, &club.ClubIQ)
	errs[1] = c.Call(ctx, http.MethodGet, "/standings", nil, &table)
	club.Players, errs[2] = client.List[view.Rated](ctx, c, "/players")
	club.Nights, errs[3] = client.List[view.NightRow](ctx, c, "/nights")
	club.Duplicates, errs[4] = client.List[view.Duplicate](ctx, c, "/duplicates")
	club.Standings, club.Rules, club.Notes = table.Rows, table.Rules, table.Notes
	return &club, errors.Join(errs[:]...)
}
