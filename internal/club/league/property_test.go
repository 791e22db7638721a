package league_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league"
)

// A dealer makes up clubs and seasons from a seed.
type dealer struct{ *rand.Rand }

func forSeeds(t *testing.T, check func(t *testing.T, d dealer)) {
	for seed := range uint64(200) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { check(t, dealer{rand.New(rand.NewPCG(seed, 0))}) })
	}
}

func pick[T any](d dealer, from ...T) T { return from[d.IntN(len(from))] }

func (d dealer) money() *float64 {
	return pick(d, nil, nil, new(0.0), new(0.01), new(0.118), new(20.0), new(55.5), new(1e6))
}

func (d dealer) nights() []league.Tournament {
	played := make([]league.Tournament, 2+d.IntN(8))
	for i := range played {
		n := night(i+1, "")
		n.BuyIn, n.Pool = d.money(), d.money()
		for _, p := range d.Perm(12)[:4+d.IntN(8)] {
			id := fmt.Sprint("p", p)
			n.Results = append(n.Results, league.Result{
				PlayerID: id, Name: id, Place: 1 + d.IntN(12), Spent: d.money(), Winnings: d.money(),
				Rebuys: d.IntN(3), Knockouts: float64(d.IntN(5)) / 2,
			})
		}
		played[i] = n
	}
	return played
}

func (d dealer) season() league.Season {
	s := named(pick(d, league.Formulas()...).Name)
	*pick(d, &s.BestNights, &s.DropWorst) = d.IntN(4)
	s.MinNights, s.TopPercent = d.IntN(3), pick(d, 0, 0, 15)
	s.AttendancePoints, s.KnockoutPoints = pick(d, 0, 0.1), pick(d, 0.0, 2)
	s.FreeBuyIn, s.Ties = pick(d, nil, new(10.0)), pick(d, league.TiesBest, league.TiesAverage)
	s.DoubleNights = []string{"n1"}
	s.TieBreaks = pick(d, nil, []league.TieBreak{league.ByLatestNight}, []league.TieBreak{league.ByBestNight, league.ByKnockouts})
	return s
}

// encoding/json refuses NaN and infinity, wherever in a reply they are.
func mustBeFinite(t *testing.T, reply any) {
	t.Helper()
	if _, err := json.Marshal(reply); err != nil {
		t.Error(err)
	}
}

func TestNamedFormulasScoreEveryNight(t *testing.T) {
	forSeeds(t, func(t *testing.T, d dealer) {
		all, err := d.season().Compare(d.nights(), nil)
		if err != nil {
			t.Fatal(err)
		}
		mustBeFinite(t, all)
	})
}

func TestWildInputIsFiniteOrNamesTheNight(t *testing.T) {
	forSeeds(t, func(t *testing.T, d dealer) {
		s, played := d.season(), d.nights()
		s.Scoring = pick(d, s.Scoring, league.Scoring{Expression: pick(d, "pool / spent", "ln(knockouts)", "exp(winnings)", "spent ^ place")})
		n, wild := &played[1], pick(d, math.NaN(), math.Inf(1), -1, math.MaxFloat64, 1e15, 5e-324)
		*pick(d, &n.BuyIn, &n.Pool, &n.Results[0].Spent, &n.Results[0].Winnings) = &wild
		table, err := s.Standings(played)
		mustBeFinite(t, table)
		if e, ok := errors.AsType[*refusal.Error](err); err != nil && (!ok || !strings.Contains(e.Message, "night")) {
			t.Errorf("error without a night: %v", err)
		}
	})
}

func TestOrderOfInputDoesNotMatter(t *testing.T) {
	forSeeds(t, func(t *testing.T, d dealer) {
		s, played := d.season(), d.nights()
		want := standings(t, s, played)
		d.Shuffle(len(played), reflect.Swapper(played))
		for _, n := range played {
			d.Shuffle(len(n.Results), reflect.Swapper(n.Results))
		}
		if got := standings(t, s, played); !reflect.DeepEqual(want, got) {
			t.Errorf("%s\nbecame\n%s", summary(want), summary(got))
		}
	})
}

func TestABetterPlaceNeverEarnsLess(t *testing.T) {
	forSeeds(t, func(t *testing.T, d dealer) {
		game := league.MadeUpGame{Players: 2 + d.IntN(60), BuyIn: pick(d, 0, 0.01, 20), Pool: d.money(), Rebuys: d.IntN(4)}
		got, err := league.Preview([]league.MadeUpGame{game}, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range got.Formulas {
			points := f.Curves[0].Points
			if slices.Reverse(points); !slices.IsSorted(points) || points[0] < 0 {
				t.Errorf("%s, from last place up: %v", f.Label, points)
			}
		}
	})
}

func TestPreviousRankIsTheTableWithoutTheLatestNight(t *testing.T) {
	forSeeds(t, func(t *testing.T, d dealer) {
		s, played := d.season(), d.nights()
		before := map[string]*int{}
		for _, r := range standings(t, s, played[:len(played)-1]).Rows {
			before[r.PlayerID] = r.Rank
		}
		for _, r := range standings(t, s, played).Rows {
			equal(t, orDash(before[r.PlayerID]), orDash(r.PreviousRank))
		}
	})
}

func TestTotalIsTheBestOfTheNightsPoints(t *testing.T) {
	forSeeds(t, func(t *testing.T, d dealer) {
		s, played := d.season(), d.nights()
		earned := map[string][]float64{}
		for _, n := range played {
			points, _ := score(t, s, n)
			for i, r := range n.Results {
				earned[r.PlayerID] = append(earned[r.PlayerID], points[i])
			}
		}
		keep := cmp.Or(s.BestNights, max(1, len(played)-s.DropWorst))
		for _, r := range standings(t, s, played).Rows {
			var best, flagged float64
			all := slices.Sorted(slices.Values(earned[r.PlayerID]))
			for _, points := range all[max(0, len(all)-keep):] {
				best += points
			}
			for _, result := range r.Results {
				if result.Counted {
					flagged += result.Points
				}
			}
			if math.Abs(best-r.Points) > 1e-5 || math.Abs(flagged-r.Points) > 1e-5 {
				t.Errorf("%s has %v; the best nights give %v and the counted ones %v", r.Name, r.Points, best, flagged)
			}
		}
	})
}
