package api

import (
	"context"
	"net/http"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

func (s *server) tournamentRoutes() []*route {
	const tag = "Tournaments"
	base := accountPath(account.Player) + "/tournaments"
	return []*route{
		define(operation{
			id: "listTournaments", tag: tag, method: http.MethodGet, path: base, access: readers, strictQuery: true,
			summary: "List the tournaments that have a summary, newest first",
		}, func(ctx context.Context, c *call, in *Paging) (list[tournament.Tournament], error) {
			results, err := s.Players.Tournaments(ctx, c.head)
			if err != nil {
				return list[tournament.Tournament]{}, err
			}
			slices.Reverse(results.Tournaments)
			return pageOf(results.Tournaments, *in)
		}),
		define(operation{
			id: "listTournamentTotals", tag: tag, method: http.MethodGet, path: base + "/totals", access: readers, strictQuery: true,
			summary: "Get the profit, ROI and cashes in each currency", description: "Real money comes first, the most played first.",
		}, s.tournamentTotals),
		define(operation{
			id: "listTournamentHands", tag: tag, method: http.MethodGet, path: base + "/{tournament}/hands", access: readers, strictQuery: true,
			summary: "List a tournament's hands, oldest first",
		}, func(ctx context.Context, c *call, in *tournamentHandsQuery) (list[player.TournamentHand], error) {
			hands, err := s.Players.TournamentHands(ctx, c.head, c.request.PathValue("tournament"), in.Site)
			if err != nil {
				return list[player.TournamentHand]{}, err
			}
			return pageOf(hands, in.Paging)
		}),
	}
}

type tournamentHandsQuery struct {
	Site string `query:"site" doc:"Needed only if two sites have a tournament with this id."`
	Paging
}

type tournamentTotals struct {
	Items          []tournament.Totals `json:"items" nullable:"false"`
	Next           *string             `json:"next" doc:"The cursor of the next page; null on the last."`
	WithoutSummary *int                `json:"without_summary" doc:"Tournaments that have hands but no summary, and so are in no total."`
}

func (s *server) tournamentTotals(ctx context.Context, c *call, in *Paging) (tournamentTotals, error) {
	results, err := s.Players.Tournaments(ctx, c.head)
	if err != nil {
		return tournamentTotals{}, err
	}
	page, err := pageOf(results.Totals, *in)
	reply := tournamentTotals{Items: page.Items, Next: page.Next}
	if !s.Accounts.Upgrading(c.head) {
		reply.WithoutSummary = &results.WithoutSummary
	}
	return reply, err
}
