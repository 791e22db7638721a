package api

import (
	"context"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/league/chart"
)

func formulaRoutes() []*route {
	const base = "/v1/formulas"
	const examples = "With no game, it is four example games. With no formula, it is every named one."
	svg := []string{chart.MediaType}
	return []*route{
		defineLeague(operation{
			id: "listFormulas", method: http.MethodGet, path: base, access: everyone, summary: "List the named formulas",
		}, func(_ context.Context, _ *call, in *Paging) (list[league.NamedFormula], error) {
			return pageOf(league.Formulas(), *in)
		}),
		defineLeague(operation{
			id: "checkFormula", method: http.MethodGet, path: base + "/check", access: everyone, summary: "Check a formula",
			description: "The reply has it as a season takes it. A faulty one gets 422, with the column of the fault.",
		}, checkFormula),
		defineLeague(operation{
			id: "previewGame", method: http.MethodGet, path: base + "/preview", access: everyone,
			summary: "Get points by place for a made-up game", description: examples,
		}, previewGame),
		defineLeague(operation{
			id: "chartGame", method: http.MethodGet, path: base + "/preview.svg", access: everyone, produces: svg,
			summary: "Get a chart of points by place for a made-up game", description: examples,
		}, charted(previewGame)),
		defineLeague(operation{
			id: "previewGames", method: http.MethodPost, path: base + "/preview", access: everyone,
			summary: "Get points by place for up to six made-up games", description: examples,
		}, previewGames),
		defineLeague(operation{
			id: "chartGames", method: http.MethodPost, path: base + "/preview.svg", access: everyone, produces: svg,
			summary: "Get a chart of points by place for up to six made-up games", description: examples,
		}, charted(previewGames)),
	}
}

// FormulasQuery chooses several scorings. Like [Paging], it is exported for huma.
type FormulasQuery struct {
	Formulas []string `query:"formula,explode" maxItems:"20" doc:"Once for each: a formula's name, an expression, or a table such as 10,7,5. The default is every named formula."`
}

func (q *FormulasQuery) scorings() (scorings []league.Scoring, err error) {
	scorings = make([]league.Scoring, len(q.Formulas))
	for i := 0; i < len(scorings) && err == nil; i++ {
		scorings[i], err = league.ParseScoring(q.Formulas[i])
	}
	return scorings, err
}

type formulaQuery struct {
	Formula string `query:"formula" required:"true" maxLength:"20000" example:"players - place + 1" doc:"A formula's name, an expression, or a table such as 10,7,5."`
}

type checkedFormula struct {
	Label string `json:"label" doc:"A heading for it."`
	league.Scoring
}

func checkFormula(_ context.Context, _ *call, in *formulaQuery) (checkedFormula, error) {
	scoring, err := league.ParseScoring(in.Formula)
	if err == nil {
		_, err = league.Season{Scoring: scoring}.Check()
	}
	return checkedFormula{scoring.Label(), scoring}, err
}

type gameQuery struct {
	FormulasQuery
	Players   int     `query:"players" doc:"The size of the field."`
	BuyIn     float64 `query:"buyin" doc:"The buy-in; 0 for a free night."`
	Pool      float64 `query:"prize_pool" doc:"By default, one buy-in from each player."`
	Spent     float64 `query:"spent" doc:"The player's whole spend. By default, a buy-in for the entry and for each rebuy and add-on."`
	Rebuys    int     `query:"rebuys" doc:"The player's rebuys."`
	AddOns    int     `query:"addons" doc:"The player's add-ons."`
	Knockouts int     `query:"knockouts" doc:"The player's knockouts."`
}

func previewGame(_ context.Context, c *call, in *gameQuery) (league.Curves, error) {
	scorings, err := in.scorings()
	if err != nil {
		return league.Curves{}, err
	}
	given := c.request.URL.Query()
	if given.Del("formula"); len(given) == 0 {
		return preview(nil, scorings)
	}
	game := league.MadeUpGame{Players: in.Players, BuyIn: in.BuyIn, Spent: &in.Spent, Rebuys: in.Rebuys, AddOns: in.AddOns, Knockouts: in.Knockouts}
	if given.Get("prize_pool") != "" {
		game.Pool = &in.Pool
	}
	return preview([]league.MadeUpGame{game}, scorings)
}

type gamesRequest struct {
	Games    []league.MadeUpGame `json:"games,omitempty"`
	Formulas []league.Scoring    `json:"formulas,omitempty"`
}

func previewGames(_ context.Context, _ *call, in *struct{ Body gamesRequest }) (league.Curves, error) {
	return preview(in.Body.Games, in.Body.Formulas)
}

// preview needs no token, so it does a few milliseconds' work at most.
func preview(games []league.MadeUpGame, scorings []league.Scoring) (league.Curves, error) {
	const mostPlayers = 2000
	room := mostPlayers
	for _, game := range games {
		room -= max(0, game.Players)
		if room < 0 {
			return league.Curves{}, refusal.New(refusal.Invalid, string(league.InvalidGame), "The games may have %d players in all.", mostPlayers)
		}
	}
	return league.Preview(games, scorings)
}

func charted[I any](curves handler[I, league.Curves]) handler[I, file] {
	return func(ctx context.Context, c *call, in *I) (file, error) {
		result, err := curves(ctx, c, in)
		if err != nil {
			return file{}, err
		}
		return file{contentType: chart.MediaType, data: chart.SVG(result)}, nil
	}
}
