package api

import (
	"context"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

func (s *server) statisticsRoutes() []*route {
	const tag = "Statistics"
	base := accountPath(account.Player) + "/stats"
	return []*route{
		define(operation{
			id: "getStats", tag: tag, method: http.MethodGet, path: base, access: readers, strictQuery: true,
			summary: "Get the statistics of the hands that pass a filter, in total and by group",
		}, func(ctx context.Context, c *call, in *tableQuery) (stats.TableResult, error) {
			by, err := stats.ParseGroupBy(in.GroupBy)
			if err != nil {
				return stats.TableResult{}, err
			}
			filter, err := in.Filter()
			if err != nil {
				return stats.TableResult{}, err
			}
			return s.Players.Table(ctx, c.head, in.track(), filter, by)
		}),
		define(operation{
			id: "getGrid", tag: tag, method: http.MethodGet, path: base + "/grid", access: readers, strictQuery: true,
			summary: "Get the 13 × 13 grid of starting hands",
		}, func(ctx context.Context, c *call, in *StatsQuery) (stats.GridResult, error) {
			return queryStats(ctx, s, c, in, stats.Grid)
		}),
		define(operation{
			id: "getMoney", tag: tag, method: http.MethodGet, path: base + "/money", access: readers, strictQuery: true,
			summary: "Get the money won by currency, stake and month, and the results by spot",
		}, func(ctx context.Context, c *call, in *StatsQuery) (stats.MoneyResult, error) {
			filter, err := in.Filter()
			if err != nil {
				return stats.MoneyResult{}, err
			}
			return s.Players.Money(ctx, c.head, in.track(), filter)
		}),
		define(operation{
			id: "getCurve", tag: tag, method: http.MethodGet, path: base + "/curve", access: readers, strictQuery: true,
			summary: "Get the winnings curve",
		}, func(ctx context.Context, c *call, in *curveQuery) (stats.CurveResult, error) {
			return queryStats(ctx, s, c, &in.StatsQuery, func(runs []stats.Run, f stats.Filter) (stats.CurveResult, error) {
				return stats.Curve(runs, f, in.Points)
			})
		}),
	}
}

// StatsQuery chooses some of a track's hands. Like [Paging], it is exported for huma.
type StatsQuery struct {
	TrackQuery
	stats.Query
}

type tableQuery struct {
	StatsQuery
	GroupBy string `query:"group_by" doc:"One of position, stake, site, players, depth, day, month and year. By day, at most 366 days may have hands."`
}

type curveQuery struct {
	StatsQuery
	Points int `query:"points" default:"200" minimum:"2" maximum:"2000" doc:"The most points to return."`
}

func queryStats[T any](ctx context.Context, s *server, c *call, in *StatsQuery, query func([]stats.Run, stats.Filter) (T, error)) (result T, err error) {
	filter, err := in.Filter()
	if err != nil {
		return result, err
	}
	return player.Query(ctx, s.Players, c.head, in.track(), filter, query)
}
