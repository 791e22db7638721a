package api

import (
	"context"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/league"
)

const leagueTag = "League"

func (s *server) seasonRoutes() []*route {
	seasons := accountPath(account.Club) + "/seasons"
	one := seasons + "/{season}"
	return []*route{
		defineLeague(operation{
			id: "createSeason", method: http.MethodPost, path: seasons, access: editors, status: http.StatusCreated,
			summary: "Create a season", description: "It is refused if one of its nights cannot be scored by it.",
		}, func(ctx context.Context, c *call, in *struct{ Body club.SavedSeason }) (club.SavedSeason, error) {
			season, err := s.Clubs.AddSeason(ctx, c.head.Ref, in.Body.Rules)
			if err == nil {
				c.writer.Header().Set("Location", "/v1/"+c.head.String()+"/seasons/"+season.ID)
			}
			return season, err
		}),
		defineLeague(operation{
			id: "listSeasons", method: http.MethodGet, path: seasons, access: readers, summary: "List the seasons, the earliest first",
		}, clubList(s.Clubs.Seasons)),
		defineLeague(operation{
			id: "listSeasonOffers", method: http.MethodGet, path: accountPath(account.Club) + "/season-offers", access: readers,
			summary:     "List the seasons that the club's .tdt files name",
			description: "To take one up, create a season with its name, dates and excluded nights. A name that a season has is not offered.",
		}, clubList(s.Clubs.SeasonOffers)),
		defineLeague(operation{
			id: "getSeason", sentBack: true, method: http.MethodGet, path: one, access: readers, summary: "Get a season",
		}, func(ctx context.Context, c *call, _ *none) (club.SavedSeason, error) {
			return s.Clubs.Season(ctx, c.head, c.request.PathValue("season"))
		}),
		defineLeague(operation{
			id: "replaceSeason", method: http.MethodPut, path: one, access: editors,
			summary: "Replace a season's rules", description: "An option that is left out goes back to its default.",
		}, func(ctx context.Context, c *call, in *struct{ Body club.SavedSeason }) (club.SavedSeason, error) {
			in.Body.ID = c.request.PathValue("season")
			return s.Clubs.ReplaceSeason(ctx, c.head.Ref, in.Body)
		}),
		defineLeague(operation{
			id: "adjustPoints", method: http.MethodPost, path: one + "/adjustments", access: editors,
			summary:     "Give or take points by hand",
			description: "The reply is the season. To take an adjustment back, replace the season without it.",
		}, func(ctx context.Context, c *call, in *struct{ Body league.Adjustment }) (club.SavedSeason, error) {
			return s.Clubs.Adjust(ctx, c.head.Ref, c.request.PathValue("season"), in.Body)
		}),
		defineLeague(operation{
			id: "deleteSeason", method: http.MethodDelete, path: one, status: http.StatusNoContent,
			summary: "Delete a season", description: "Its nights stay.",
		}, func(ctx context.Context, c *call, _ *none) (none, error) {
			return none{}, s.Clubs.DeleteSeason(ctx, c.head.Ref, c.request.PathValue("season"))
		}),
	}
}

// defineLeague is [define] for the league's routes. A mistyped parameter is
// refused, or another table would pass for the one meant.
func defineLeague[I, O any](op operation, handle handler[I, O]) *route {
	op.tag, op.strictQuery = leagueTag, true
	return define(op, handle)
}
