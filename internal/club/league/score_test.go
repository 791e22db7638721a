package league_test

import (
	"math"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

type notes = []league.NoteCode

func TestFreeNightsAreScoredAtAStakeOfOne(t *testing.T) {
	withPrizes := freezeout(4, 0)
	withPrizes.Pool = new(900.0)
	withRebuy := freezeout(4, 0)
	withRebuy.Results[1].Spent, withRebuy.Pool = new(10.0), nil
	for _, name := range []string{"neau", "neau_freezeout", "neau_pool", "bpbenda_pool"} {
		want, _ := score(t, named(name), freezeout(4, 1))
		for _, n := range []league.Tournament{freezeout(4, 0), withPrizes, withRebuy, night(1, "A B C D")} {
			got, said := score(t, named(name), n)
			equal(t, want, got)
			equal(t, notes{league.NoteUnitStake}, said)
		}
	}
}

func TestFreeBuyInStandsInOnFreeNightsOnly(t *testing.T) {
	for _, name := range []string{"neau", "marvelous", "pocketfives"} {
		s := named(name)
		s.FreeBuyIn = new(25.0)
		want, _ := score(t, named(name), freezeout(6, 25))
		got, said := score(t, s, freezeout(6, 0))
		equal(t, want, got)
		equal(t, notes{league.NoteSeasonBuyIn}, said)
		equal(t, pointsAt(t, named(name), freezeout(6, 10), 1), pointsAt(t, s, freezeout(6, 10), 1))
	}
}

func TestMissingMoney(t *testing.T) {
	unrecorded := math.Inf(-1)
	amount := func(x float64) *float64 {
		if x == unrecorded {
			return nil
		}
		return &x
	}
	u := unrecorded
	for name, c := range map[string]struct {
		buyIn, pool float64
		spent       [4]float64
		want        [3]float64 // the buy-in, spend and pool that the winner is scored with
		notes       notes
	}{
		"all recorded":    {20, 90, [4]float64{40, 20, 20, 20}, [3]float64{20, 40, 90}, nil},
		"comped winner":   {20, 60, [4]float64{0, 20, 20, 20}, [3]float64{20, 20, 60}, notes{league.NoteSpendAssumed}},
		"comped, no pool": {20, u, [4]float64{0, 20, 20, 20}, [3]float64{20, 20, 60}, notes{league.NoteSpendAssumed, league.NotePoolAssumed}},
		"buy-in only":     {20, u, [4]float64{u, u, u, u}, [3]float64{20, 20, 80}, notes{league.NoteSpendAssumed, league.NotePoolAssumed}},
		"spend only":      {u, u, [4]float64{40, 20, 20, 60}, [3]float64{20, 40, 140}, notes{league.NoteBuyInAssumed, league.NotePoolAssumed}},
		"pool only":       {u, 100, [4]float64{u, u, u, u}, [3]float64{25, 25, 100}, notes{league.NoteBuyInAssumed, league.NoteSpendAssumed}},
		"paid, pool of 0": {20, 0, [4]float64{20, 20, 20, 20}, [3]float64{20, 20, 0}, notes{league.NoteNoPool}},
		"nothing":         {u, u, [4]float64{u, u, u, u}, [3]float64{0, 0, 0}, notes{league.NoteScoredAsFree}},
		"free, prizes":    {0, 900, [4]float64{u, u, u, u}, [3]float64{0, 0, 900}, notes{league.NoteFreeEntry}},
		"nobody spent":    {u, 900, [4]float64{0, 0, 0, 0}, [3]float64{0, 0, 900}, notes{league.NoteFreeEntry}},
	} {
		t.Run(name, func(t *testing.T) {
			n := night(1, "A B C D")
			n.BuyIn, n.Pool = amount(c.buyIn), amount(c.pool)
			for i, spent := range c.spent {
				n.Results[i].Spent = amount(spent)
			}
			got, said := score(t, custom("buyin * 1e6 + spent * 1e3 + pool"), n)
			equal(t, c.want[0]*1e6+c.want[1]*1e3+c.want[2], got[0])
			equal(t, c.notes, said)
			_, said = score(t, named("linear"), n)
			equal(t, notes(nil), said)
		})
	}
}

func TestMoneyThatSeemsToBeMissingIsNoted(t *testing.T) {
	n := night(1, "A B C D")
	n.BuyIn, n.Pool = new(20.0), new(80.0)
	n.Results[0].Rebuys, n.Results[0].Winnings = 1, new(100.0)
	_, said := score(t, named("marvelous"), n)
	equal(t, notes{league.NoteSpendAssumed, league.NoteRebuysUnpriced, league.NotePoolExceeded}, said)
	_, said = score(t, named("linear"), n)
	equal(t, notes(nil), said)
}

func TestCashSaysWhenNoWinningsAreRecorded(t *testing.T) {
	got, said := score(t, named("cash"), night(1, "A B C D"))
	equal(t, []float64{0, 0, 0, 0}, got)
	equal(t, notes{league.NoteNoWinnings}, said)
}

func TestTiesOnANight(t *testing.T) {
	s := league.Season{Scoring: league.Scoring{Table: []float64{10, 6, 2}}}
	n := night(1, "A=B C=D E")
	got, _ := score(t, s, n)
	equal(t, []float64{10, 10, 2, 2, 0}, got)

	s.Ties = league.TiesAverage
	got, _ = score(t, s, n)
	equal(t, []float64{8, 8, 1, 1, 0}, got)

	s.Scoring = league.Scoring{Expression: "10 * place - rebuys"}
	n.Results[1].Rebuys = 3
	got, _ = score(t, s, n)
	equal(t, []float64{15, 12, 35, 35, 50}, got)
}

func TestPlacesAreCountedFromWhoFinishedAhead(t *testing.T) {
	for _, places := range [][]int{{3, 2, 1, 2}, {4, 3, 1, 3}, {90, 7, 5, 7}} {
		n := night(1, "A B C D")
		for i, place := range places {
			n.Results[i].Place = place
		}
		got, said := score(t, named("linear"), n)
		equal(t, []float64{1, 3, 4, 3}, got)
		equal(t, notes{league.NoteRenumbered}, said)
	}
}

func TestAveragingHugeTiesIsBounded(t *testing.T) {
	n := freezeout(10_000, 10)
	for i := range n.Results {
		n.Results[i].Place, n.Results[i].Spent = 1, new(10+float64(i))
	}
	s := league.Season{Scoring: linear, Ties: league.TiesAverage}
	equal(t, 5000.5, pointsAt(t, s, n, 1))
	s.Scoring = league.Scoring{Expression: "spent / place"}
	_, err := s.Score(n)
	wantError(t, err, league.FormulaFailed, "2026-01-01", "set ties to best")
}

func TestAFailingExpressionNamesTheNight(t *testing.T) {
	free := freezeout(5, 0)
	free.ID, free.Date = "final", "2026-06-30"
	s, err := custom("pool / buyin").Check()
	if err != nil {
		t.Fatal(err)
	}
	_, err = s.Standings([]league.Tournament{freezeout(5, 10), free})
	wantError(t, err, league.FormulaFailed, "2026-06-30", "final", "column 6", `"p1"`, "division by zero", "free_buyin")

	_, err = custom("1e300 * place").Score(free)
	wantError(t, err, league.FormulaFailed, "2026-06-30", "more than the limit")
}

func TestImpossibleFiguresNameTheNight(t *testing.T) {
	for name, spoil := range map[string]func(*league.Tournament){
		"negative spend": func(n *league.Tournament) { n.Results[1].Spent = new(-5.0) },
		"NaN pool":       func(n *league.Tournament) { n.Pool = new(math.NaN()) },
		"no place":       func(n *league.Tournament) { n.Results[1].Place = 0 },
		"knockouts":      func(n *league.Tournament) { n.Results[1].Knockouts = math.Inf(1) },
		"date":           func(n *league.Tournament) { n.Date = "1/2/26" },
	} {
		t.Run(name, func(t *testing.T) {
			n := freezeout(4, 10)
			spoil(&n)
			_, err := league.Season{}.Standings([]league.Tournament{n})
			wantError(t, err, league.InvalidNight, `"n1"`)
		})
	}
}

func TestPlayersWhoAreNotNamedCount(t *testing.T) {
	n := league.Tournament{Date: "2025-03-14", BuyIn: new(10.0), Field: 20, Results: []league.Result{
		{PlayerID: "a", Place: 1}, {PlayerID: "b", Place: 2}, {PlayerID: "c", Place: 9},
	}}
	for formula, want := range map[string][3]float64{"linear": {20, 19, 12}, "pool + place": {201, 202, 209}} {
		scoring, err := league.ParseScoring(formula)
		if err != nil {
			t.Fatal(err)
		}
		scored, err := league.Season{Scoring: scoring}.Score(n)
		if err != nil {
			t.Fatal(err)
		}
		if r := scored.Results; [3]float64{r[0].Points, r[1].Points, r[2].Points} != want {
			t.Errorf("%s: got %v, want %v", formula, r, want)
		}
	}
}
