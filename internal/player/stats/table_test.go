package stats_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

func runsOf(parts ...[]facts.Facts) (runs []stats.Run) {
	for _, hands := range parts {
		sums := stats.AppendSums(nil, hands)
		runs = append(runs, stats.Run{
			First: hands[0].Time, Last: hands[len(hands)-1].Time,
			Sums:  func() ([]byte, error) { return sums, nil },
			Hands: func() ([]facts.Facts, error) { return hands, nil },
		})
	}
	return runs
}

type answers struct {
	Table stats.TableResult
	Grid  stats.GridResult
	Curve stats.CurveResult
}

func ask(runs []stats.Run, f stats.Filter, by stats.GroupBy, points int) (a answers, err error) {
	var errs [3]error
	a.Table, errs[0] = stats.Table(runs, f, by)
	a.Grid, errs[1] = stats.Grid(runs, f)
	a.Curve, errs[2] = stats.Curve(runs, f, points)
	return a, errors.Join(errs[:]...)
}

func mustAsk(t testing.TB, runs []stats.Run, f stats.Filter, by stats.GroupBy, points int) answers {
	t.Helper()
	a, err := ask(runs, f, by, points)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// randomFilter returns a filter, and the hands that it should let through.
func randomFilter(random *rand.Rand, hands []facts.Facts) (f stats.Filter, passing []facts.Facts) {
	passing = slices.Clone(hands)
	like := hands[random.IntN(len(hands))]
	maybe := func(set func(), keep func(facts.Facts) bool) {
		if random.IntN(4) == 0 {
			set()
			passing = slices.DeleteFunc(passing, func(h facts.Facts) bool { return !keep(h) })
		}
	}
	maybe(func() { f.Positions = []poker.Position{like.Position, poker.BB} }, func(h facts.Facts) bool { return h.Position == like.Position || h.Position == poker.BB })
	maybe(func() { f.Sites = []poker.Site{like.Site} }, func(h facts.Facts) bool { return h.Site == like.Site })
	maybe(func() { f.Players = []int{int(like.Players)} }, func(h facts.Facts) bool { return h.Players == like.Players })
	maybe(func() { f.Depths = []stats.Depth{stats.From15} }, func(h facts.Facts) bool { return h.Depth >= 15 && h.Depth < 30 })
	maybe(func() { f.Stakes = []stats.Stake{{BigBlind: like.BigBlind}} }, func(h facts.Facts) bool { return h.BigBlind == like.BigBlind && !h.Track.Tournament() })
	from, to := hands[random.IntN(len(hands))].Time, hands[random.IntN(len(hands))].Time
	maybe(func() { f.From = time.Unix(from, 0) }, func(h facts.Facts) bool { return h.Time >= from })
	maybe(func() { f.To = time.Unix(to, 0) }, func(h facts.Facts) bool { return h.Time < to })
	return f, passing
}

func TestAnswersDependOnlyOnTheHandsThatPass(t *testing.T) {
	for seed := range 120 {
		random := factstest.Seeded(seed)
		hands := factstest.Scattered(random, facts.Track(seed%facts.Tracks), 1+random.IntN(400))
		filter, passing := randomFilter(random, hands)
		by, points := stats.GroupBy(random.IntN(int(stats.ByYear)+1)), 1+random.IntN(100)

		var whole []stats.Run
		if len(passing) > 0 {
			whole = runsOf(passing)
		}
		want := mustAsk(t, whole, stats.Filter{Positions: filter.Positions}, by, points) // which decide what has a range
		got := mustAsk(t, runsOf(factstest.Cut(random, hands)...), filter, by, points)
		if !reflect.DeepEqual(got, want) || len(filter.Positions) == 0 && !reflect.DeepEqual(got.Table.Stats, summaryOf(passing...)) {
			t.Fatalf("seed %d, %+v by %s:\n%s", seed, filter, by, cmp.Diff(want, got))
		}
		if len(got.Curve.Points) > points || len(passing) > 0 && got.Curve.Points[len(got.Curve.Points)-1].Hands != int64(len(passing)) {
			t.Fatalf("seed %d: the curve of %d hands, in at most %d points, is %+v", seed, len(passing), points, got.Curve)
		}
	}
}

func TestATableByDayHoldsAYearOfPlay(t *testing.T) {
	hands := factstest.Scattered(factstest.Seeded(1), 0, stats.MaxDays+1)
	for i := range hands {
		hands[i].Time = time.Date(2024, 1, 1+i, 23, 59, 59, 0, time.UTC).Unix()
	}
	runs := runsOf(hands[:100], hands[100:])
	if _, err := stats.Table(runs, stats.Filter{}, stats.ByDay); err == nil || !strings.Contains(err.Error(), "at most 366 days") {
		t.Errorf("a day too many gave %v", err)
	}
	year, _ := stats.Query{From: "2024", To: "2024"}.Filter()
	groups := mustAsk(t, runs, year, stats.ByDay, 1).Table.Groups
	if len(groups) != 366 || groups[365].Key != "2024-12-31" || groups[365].Hands != 1 {
		t.Errorf("a leap year gave %d groups", len(groups))
	}
}

func TestAGroupsKeyIsTheFilterThatPicksIt(t *testing.T) {
	for _, track := range []facts.Track{0, facts.NewTrack(true, false, false)} {
		runs := runsOf(factstest.Scattered(factstest.Seeded(1), track, 2000))
		for name, query := range map[string]func(string) stats.Query{
			"position": func(key string) stats.Query { return stats.Query{Position: key} },
			"stake":    func(key string) stats.Query { return stats.Query{Stake: key} },
			"site":     func(key string) stats.Query { return stats.Query{Site: key} },
			"players":  func(key string) stats.Query { return stats.Query{Players: key} },
			"depth":    func(key string) stats.Query { return stats.Query{Depth: key} },
			"day":      func(key string) stats.Query { return stats.Query{From: key, To: key} },
			"month":    func(key string) stats.Query { return stats.Query{From: key, To: key} },
			"year":     func(key string) stats.Query { return stats.Query{From: key, To: key} },
		} {
			by, _ := stats.ParseGroupBy(name)
			table, hands := mustAsk(t, runs, stats.Filter{}, by, 1).Table, int64(0)
			for _, group := range table.Groups {
				filter, err := query(group.Key).Filter()
				if alone, _ := stats.Table(runs, filter, stats.Ungrouped); err != nil || !reflect.DeepEqual(alone.Stats, group.Stats) {
					t.Errorf("%s %s: the group has %d hands, the filter %d; %v", name, group.Key, group.Hands, alone.Hands, err)
				}
				hands += group.Hands
			}
			if hands != 2000 {
				t.Errorf("the groups by %s hold %d hands", name, hands)
			}
		}
	}
}

func TestGridAndCurveOfAFewHands(t *testing.T) {
	hand := func(at int64, start poker.Start, net, allIn poker.Money, done facts.Spots) facts.Facts {
		f := noted(done, 1<<facts.VPIP|1<<facts.PFR)
		f.Time, f.Start, f.Net, f.AllInNet, f.Showdown = at, start, net*poker.Unit, allIn*poker.Unit, net != allIn
		return f
	}
	a := mustAsk(t, runsOf([]facts.Facts{
		hand(10, 1, 3, 3, 1<<facts.VPIP|1<<facts.PFR), hand(20, 1, -50, 10, 1<<facts.VPIP), hand(30, poker.NoStart, -1, -1, 0),
	}), stats.Filter{}, stats.Ungrouped, 10)

	suited := stats.GridCell{Hand: "AKs", Column: 1, Hands: 2, VPIP: new(100.0), PFR: new(50.0), NetBB: -47, AllInBB: 13, BBPer100: new(-2350.0)}
	if diff := cmp.Diff([]stats.GridCell{{Hand: "AA"}, suited}, a.Grid.Cells[:2]); diff != "" || a.Grid.Hands != 2 || len(a.Grid.Cells) != 169 {
		t.Errorf("the grid has %d hands in %d cells:\n%s", a.Grid.Hands, len(a.Grid.Cells), diff)
	}
	if diff := cmp.Diff([]stats.CurvePoint{
		{Hands: 1, At: time.Unix(10, 0), Total: 3, NonShowdown: 3, AllIn: 3},
		{Hands: 2, At: time.Unix(20, 0), Total: -47, Showdown: -50, NonShowdown: 3, AllIn: 13},
		{Hands: 3, At: time.Unix(30, 0), Total: -48, Showdown: -50, NonShowdown: 2, AllIn: 12},
	}, a.Curve.Points); diff != "" {
		t.Error(diff)
	}
}

func TestWholeRunsAreAnsweredFromTheirSums(t *testing.T) {
	player := factstest.Sound()
	hands := player.Hands(factstest.Seeded(1), 5000)
	runs := runsOf(hands[:2500], hands[2500:])
	failed := errors.New("the hands were loaded")
	for i := range runs {
		runs[i].Hands = func() ([]facts.Facts, error) { return nil, failed }
	}
	second := stats.Filter{From: time.Unix(hands[2500].Time, 0), Sites: []poker.Site{poker.GGPoker}}
	if a := mustAsk(t, runs, second, stats.ByPosition, 20); a.Table.Hands != 2500 || a.Grid.Hands != 2500 || a.Curve.Hands != 2500 {
		t.Errorf("counted %d, %d and %d hands", a.Table.Hands, a.Grid.Hands, a.Curve.Hands)
	}
	second.From = second.From.Add(time.Second)
	if _, err := ask(runs, second, stats.Ungrouped, 20); strings.Count(fmt.Sprint(err), failed.Error()) != 3 {
		t.Errorf("a run that is cut gave %v", err)
	}
}

func TestDamagedSumsAreRefused(t *testing.T) {
	hands := factstest.Scattered(factstest.Seeded(1), 0, 10)
	runs, sums := runsOf(hands), stats.AppendSums(nil, hands)
	askWith := func(data []byte) error {
		runs[0].Sums = func() ([]byte, error) { return data, nil }
		_, err := ask(runs, stats.Filter{}, stats.ByDepth, 2)
		return err
	}
	for size := range sums {
		if err := askWith(sums[:size]); !errors.Is(err, wire.ErrCorrupt) {
			t.Fatalf("%d of %d bytes: %v", size, len(sums), err)
		}
	}
	sums[0]++
	if err := askWith(sums); err == nil || stats.Current(sums) {
		t.Errorf("another version: %v", err)
	}
}

func BenchmarkAppendSums(b *testing.B) { factstest.BenchmarkSums(b, stats.AppendSums) }

func BenchmarkTable(b *testing.B) {
	player := factstest.Sound()
	runs := runsOf(slices.Collect(slices.Chunk(player.Hands(factstest.Seeded(1), 1_000_000), 10_000))...)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := stats.Table(runs, stats.Filter{}, stats.ByPosition); err != nil {
			b.Fatal(err)
		}
	}
}
