package league

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league/formula"
)

// A MadeUpGame is a night invented to see how formulas treat it. It follows
// one player, with the given spend and counts, through every place.
type MadeUpGame struct {
	Label     string    `json:"label" required:"false" doc:"A name for the chart's key. By default, the field and the buy-in."`
	Players   int       `json:"players" doc:"The size of the field, from 2 to 10,000."`
	BuyIn     float64   `json:"buyin" required:"false" doc:"The buy-in; 0 for a free night."`
	Pool      *float64  `json:"prize_pool" required:"false" doc:"By default, one buy-in from each player."`
	Spent     *float64  `json:"spent" required:"false" doc:"The player's whole spend. By default, a buy-in for the entry and for each rebuy and add-on."`
	Rebuys    int       `json:"rebuys" required:"false" doc:"The player's rebuys."`
	AddOns    int       `json:"addons" required:"false" doc:"The player's add-ons."`
	Knockouts int       `json:"knockouts" required:"false" doc:"The player's knockouts."`
	Payouts   []float64 `json:"payouts" required:"false" nullable:"false" doc:"Winnings by place, from first. By default, 50, 30 and 20 per cent of the pool."`
}

// Curves holds points by place for each scoring and game.
type Curves struct {
	Games    []MadeUpGame    `json:"games" nullable:"false" doc:"The games, with their defaults filled in."`
	Formulas []FormulaCurves `json:"formulas" nullable:"false" doc:"In the order asked for."`
}

// FormulaCurves is how one scoring treats each game.
type FormulaCurves struct {
	Label string `json:"label" doc:"A heading for the formula."`
	Scoring
	Curves []Curve `json:"curves" nullable:"false" doc:"One for each game, in the same order."`
}

// A Curve is one game's points under one scoring.
type Curve struct {
	Points []float64     `json:"points" nullable:"false" doc:"By place, from first to last."`
	Notes  []ScoringNote `json:"notes" nullable:"false" doc:"Assumptions behind the points."`
}

// ExampleGames returns four games that tell the formulas apart: the first two
// share a pool, the first three a field, and the last two a buy-in.
func ExampleGames() []MadeUpGame {
	return []MadeUpGame{
		{Label: "150 freezeout, 24 players", Players: 24, BuyIn: 150},
		{Label: "50 with rebuys (pool 3600), 24 players", Players: 24, BuyIn: 50, Pool: new(3600.0)},
		{Label: "75 freezeout, 24 players", Players: 24, BuyIn: 75},
		{Label: "75 freezeout, 12 players", Players: 12, BuyIn: 75},
	}
}

// Preview returns each game's points by place under each scoring. With no
// games it takes [ExampleGames], and with no scorings every named formula.
func Preview(games []MadeUpGame, scorings []Scoring) (Curves, error) {
	if len(games) == 0 {
		games = ExampleGames()
	}
	rules, err := compileAll(scorings)
	err = cmp.Or(err, checkGames(games, len(rules)))
	if err != nil {
		return Curves{}, err
	}
	var out Curves
	for _, g := range games {
		out.Games = append(out.Games, g.withDefaults())
	}
	for _, r := range rules {
		f := FormulaCurves{Label: r.Label(), Scoring: r.Scoring}
		for i, g := range out.Games {
			curve, err := r.curve(g, len(games[i].Payouts) == 0)
			if err != nil {
				return Curves{}, err
			}
			f.Curves = append(f.Curves, curve)
		}
		out.Formulas = append(out.Formulas, f)
	}
	return out, nil
}

func checkGames(games []MadeUpGame, formulas int) *refusal.Error {
	if len(games) > maxGames {
		return FieldError(InvalidGame, "games", "at most %d can be compared at once", maxGames)
	}
	places := 0
	for i, g := range games {
		if err := g.check(); err != nil {
			return inItem("games", i, err)
		}
		places += g.Players
	}
	if places*formulas > maxPreviewSize {
		return FieldError(InvalidGame, "games",
			"%d places under %d formulas are more than %d numbers; ask for fewer", places, formulas, maxPreviewSize)
	}
	return nil
}

func (g MadeUpGame) check() *refusal.Error {
	switch {
	case g.Players < 2 || g.Players > maxGamePlayers:
		return FieldError(InvalidGame, "players", "it must be from 2 to %d", maxGamePlayers)
	case len(g.Payouts) > g.Players:
		return FieldError(InvalidGame, "payouts", "there are more than players")
	case orZero(g.Spent) > 0 && *g.Spent < g.BuyIn:
		return FieldError(InvalidGame, "spent", "it includes the buy-in, so it cannot be less")
	}
	inRange := func(field string, most float64, values ...float64) *refusal.Error {
		if slices.ContainsFunc(values, func(x float64) bool { return !within(x, 0, most) }) {
			return FieldError(InvalidGame, field, "it must be from 0 to %.0f", most)
		}
		return nil
	}
	return cmp.Or(
		checkLength(InvalidGame, "label", g.Label, maxName),
		inRange("buyin", maxSetting, g.BuyIn),
		inRange("prize_pool", maxAmount, orZero(g.Pool)),
		inRange("spent", maxAmount, orZero(g.Spent)),
		inRange("payouts", maxAmount, g.Payouts...),
		inRange("rebuys", maxGamePlayers, float64(g.Rebuys)),
		inRange("addons", maxGamePlayers, float64(g.AddOns)),
		inRange("knockouts", maxGamePlayers, float64(g.Knockouts)),
	)
}

func (g MadeUpGame) withDefaults() MadeUpGame {
	g.Label = cmp.Or(strings.TrimSpace(g.Label), fmt.Sprintf("%d players, buy-in %s", g.Players, numberText(tidy(g.BuyIn))))
	g.Pool = cmp.Or(g.Pool, new(tidy(g.BuyIn*float64(g.Players))))
	if orZero(g.Spent) == 0 {
		g.Spent = new(g.BuyIn * float64(1+g.Rebuys+g.AddOns))
	}
	if len(g.Payouts) == 0 {
		g.Payouts = []float64{tidy(*g.Pool * 0.5), tidy(*g.Pool * 0.3), tidy(*g.Pool * 0.2)}[:min(3, g.Players)]
	}
	return g
}

// curve scores the game as a real night on which everyone did as its player
// did, so that a preview cannot differ from the standings.
func (r *rule) curve(g MadeUpGame, payoutsAssumed bool) (Curve, *refusal.Error) {
	n := Tournament{BuyIn: &g.BuyIn, Pool: g.Pool, Results: make([]Result, g.Players)}
	for i := range n.Results {
		n.Results[i] = Result{Place: i + 1, Spent: g.Spent, Rebuys: g.Rebuys, AddOns: g.AddOns, Knockouts: float64(g.Knockouts)}
	}
	for i := range g.Payouts {
		n.Results[i].Winnings = &g.Payouts[i]
	}
	sc := newScorer(Season{}, r)
	money := r.stakesOf(&n, nil)
	sc.notes.add("", noteIf(money.notes, payoutsAssumed && r.reads.HasAny(formula.Winnings), NotePayoutsAssumed)...)
	curve := Curve{Points: make([]float64, g.Players), Notes: sc.notes.list()}
	for i := range n.Results {
		in := sc.inputs(&n, &money, &n.Results[i], i+1)
		points, err := r.points(&in)
		if err != nil {
			return Curve{}, refusal.New(refusal.Invalid, FormulaFailed,
				"%s fails for place %d of the game %s: %v", problem.Excerpt(r.Label()), i+1, problem.Excerpt(g.Label), err)
		}
		curve.Points[i] = tidy(points)
	}
	return curve, nil
}
