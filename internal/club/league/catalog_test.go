package league_test

import (
	"math"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

func TestPokerStarsPublishedValues(t *testing.T) {
	for _, c := range []struct {
		players, place int
		buyIn, want    float64
	}{{150, 3, 20, 163.09}, {900, 25, 0, 23.88}, {250, 10, 10, 100.54}} {
		got := pointsAt(t, named("pokerstars"), freezeout(c.players, c.buyIn), c.place)
		equal(t, c.want, math.Round(got*100)/100)
	}
}

func TestClaimsOfTheFormulasAuthors(t *testing.T) {
	t.Run("last place is 5 under bpbenda", func(t *testing.T) {
		for _, players := range []int{4, 10, 1000} {
			equal(t, 5.0, pointsAt(t, named("bpbenda"), freezeout(players, 30), players))
		}
	})
	t.Run("two rebuys and an add-on halve neau", func(t *testing.T) {
		n := freezeout(24, 50)
		once := pointsAt(t, named("neau"), n, 3)
		n.Results[2].Spent = new(200.0)
		equal(t, once/2, pointsAt(t, named("neau"), n, 3))
	})
	t.Run("24 players at 150 earn twice 12 at 75 under pocketfives", func(t *testing.T) {
		for place := 1; place <= 12; place++ {
			small := pointsAt(t, named("pocketfives"), freezeout(12, 75), place)
			equal(t, 2*small, pointsAt(t, named("pocketfives"), freezeout(24, 150), place))
		}
	})
	t.Run("the default is pokerstars in a freezeout", func(t *testing.T) {
		want, _ := score(t, named("pokerstars"), freezeout(17, 40))
		got, _ := score(t, league.Season{}, freezeout(17, 40))
		equal(t, want, got)
	})
}

// Each formula is written here a second time, in Go, and must agree both with
// its name and with its listed expression used as a club's own.
func TestListedExpressionIsWhatIsComputed(t *testing.T) {
	const n, r, b, e, pool, won = 19.0, 4.0, 30.0, 75.0, 1110.0, 125.0
	sqrt, log := math.Sqrt, math.Log10
	want := map[string]float64{
		"cash":               won,
		"linear":             n - r + 1,
		"neau_ln":            math.Log((n + 1) / r),
		"bpbenda":            10*sqrt(n/r) - 5,
		"pocketfives":        sqrt(pool) / math.Pow(r, 0.6),
		"pocketfives_simple": sqrt(n) / math.Pow(r, 0.6),
		"pokerstars":         10 * sqrt(n/r) * (1 + log(b+0.25)),
		"pokerstars_simple":  sqrt(n / r),
		"neau":               sqrt(n*b*b/e) / (1 + r),
		"neau_freezeout":     sqrt(n*b) / (1 + r),
		"neau_simple":        sqrt(n) / (1 + r),
		"neau_pool":          pool / sqrt(n*e) / (1 + r),
		"bpbenda_pool":       (10*sqrt(n/r) - 5) * sqrt(pool/n/sqrt(e)),
		"marvelous":          10 * sqrt(n/r) * math.Pow(1+log(pool/n+0.25), 2) / (1 + log(e+0.25)),
	}
	game := freezeout(n, b)
	game.Pool, game.Results[3].Spent, game.Results[3].Winnings = new(pool), new(e), new(won)
	byName, byExpression := map[string]float64{}, map[string]float64{}
	for _, f := range league.Formulas() {
		byName[f.Name] = pointsAt(t, named(f.Name), game, r)
		byExpression[f.Name] = pointsAt(t, custom(f.Expression), game, r)
		equal(t, f.Name == "marvelous", f.Default)
	}
	equal(t, want, byName)
	equal(t, want, byExpression)
	equal(t, []string{"players", "place", "buyin", "spent"}, league.Formulas()[8].Inputs)
}

func TestListedTraitsAreMeasured(t *testing.T) {
	rebought := freezeout(10, 20)
	rebought.Results[0].Spent, rebought.Pool = new(40.0), new(220.0)
	for _, f := range league.Formulas() {
		t.Run(f.Name, func(t *testing.T) {
			s := named(f.Name)
			win := pointsAt(t, s, freezeout(10, 20), 1)
			equal(t, f.Traits, league.FormulaTraits{
				LastPlaceFixed: near(pointsAt(t, s, freezeout(10, 20), 10), pointsAt(t, s, freezeout(90, 20), 90)),
				PunishesRebuys: pointsAt(t, s, rebought, 1) < win,
				GrowsWithField: pointsAt(t, s, freezeout(20, 20), 1) > win,
				GrowsWithBuyIn: pointsAt(t, s, freezeout(10, 40), 1) > win,
			})
		})
	}
}

func TestTopPercentRoundsUp(t *testing.T) {
	s := league.Season{Scoring: league.Scoring{Formula: "pokerstars", TopPercent: 15}}
	for players, paid := range map[int]int{4: 1, 20: 3, 21: 4, 100: 15} {
		all, _ := score(t, named("pokerstars"), freezeout(players, 10))
		clear(all[paid:])
		got, _ := score(t, s, freezeout(players, 10))
		equal(t, all, got)
	}
}
