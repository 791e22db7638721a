package league_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

func TestSeasonOptions(t *testing.T) {
	// By linear: Ann 4 3 1, Bob 3 4 -, Cy 2 2 4, Di 1 1 2, Ed - - 3.
	played := nights("Ann Bob Cy Di", "Bob Ann Cy Di", "Cy Ed Di Ann")
	played[0].Results[3].Knockouts = 1.5
	for name, c := range map[string]struct {
		season league.Season
		want   string
	}{
		"all nights":      {league.Season{}, "1 Ann 8, 2 Cy 8, 3 Bob 7, 4 Di 4, 5 Ed 3"},
		"dates inclusive": {league.Season{From: new("2026-01-02"), To: new("2026-01-02")}, "1 Bob 4, 2 Ann 3, 3 Cy 2, 4 Di 1"},
		"no nights":       {league.Season{From: new("2027-01-01")}, ""},
		"excluded":        {league.Season{ExcludedNights: []string{"n3"}}, "1 Ann 7, 1 Bob 7, 3 Cy 4, 4 Di 2"},
		"best two":        {league.Season{BestNights: 2}, "1 Ann 7, 2 Bob 7, 3 Cy 6, 4 Ed 3, 5 Di 3"},
		"drop one":        {league.Season{DropWorst: 1}, "1 Ann 7, 2 Bob 7, 3 Cy 6, 4 Ed 3, 5 Di 3"},
		"one night stays": {league.Season{DropWorst: 9}, "1 Ann 4, 2 Bob 4, 3 Cy 4, 4 Ed 3, 5 Di 2"},
		"minimum":         {league.Season{MinNights: 3}, "1 Ann 8, 2 Cy 8, 3 Di 4, - Bob 7, - Ed 3"},
		"knockouts":       {league.Season{KnockoutPoints: 4}, "1 Di 10, 2 Ann 8, 3 Cy 8, 4 Bob 7, 5 Ed 3"},
		"bonus not doubled": {
			league.Season{AttendancePoints: 10, DoubleNights: []string{"n3"}},
			"1 Cy 42, 2 Ann 39, 3 Di 36, 4 Bob 27, 5 Ed 16",
		},
		"adjustments are never dropped": {
			league.Season{BestNights: 1, Adjustments: []league.Adjustment{{PlayerID: "ann", Points: -3.5, Reason: "late"}}},
			"1 Bob 4, 2 Cy 4, 3 Ed 3, 4 Di 2, 5 Ann 0.5",
		},
		"adjustment without a night": {
			league.Season{To: new("2026-01-01"), Adjustments: []league.Adjustment{{PlayerID: "ed", Points: 9, Reason: "host"}}},
			"1 Ed 9, 2 Ann 4, 3 Bob 3, 4 Cy 2, 5 Di 1",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c.season.Scoring = linear
			equal(t, c.want, summary(standings(t, c.season, played)))
		})
	}
}

func TestRowShowsWhichNightsCounted(t *testing.T) {
	s := league.Season{Scoring: linear, BestNights: 2, AttendancePoints: 1}
	got := standings(t, s, nights("B A C D", "B C D A", "A B C D")).Rows[1]
	result := func(day, place int, points float64, counted bool) league.SeasonResult {
		n := night(day, "")
		return league.SeasonResult{NightID: n.ID, Date: n.Date, ResultPoints: league.ResultPoints{Place: place, Points: points, Bonus: 1}, Counted: counted}
	}
	equal(t, league.Standing{
		Rank: new(2), PlayerID: "a", Name: "A", Points: 9, PreviousRank: new(3), Movement: new(1),
		Nights: 3, CountedNights: 2, Wins: 1, Totals: league.Totals{AveragePlace: new(2.333333)}, Adjustments: []league.Adjustment{},
		Results: []league.SeasonResult{result(1, 2, 4, true), result(2, 4, 2, false), result(3, 1, 5, true)},
	}, got)
}

func TestALossIsDroppedBeforeAMissedNight(t *testing.T) {
	s := league.Season{Scoring: league.Scoring{Table: []float64{5, -1, -3}}, DropWorst: 1}
	equal(t, "1 A 10, 2 D 0, 3 C -1, 4 B -2", summary(standings(t, s, nights("A B C", "A C B", "A B D"))))
}

func TestMovement(t *testing.T) {
	moves := func(s league.Season, played []league.Tournament) (text string) {
		for _, r := range standings(t, s, played).Rows {
			text += fmt.Sprintf("%s:%s ", r.Name, orDash(r.Movement))
		}
		return strings.TrimSpace(text)
	}
	s := league.Season{Scoring: linear}
	played := nights("A B C D", "D E C B F")
	equal(t, "A:- B:- C:- D:-", moves(s, played[:1]))
	equal(t, "D:3 B:0 C:0 A:-3 E:- F:-", moves(s, played))

	s.Adjustments = []league.Adjustment{{PlayerID: "c", Points: 10, Reason: "host"}}
	equal(t, "C:0 D:2 B:0 A:-2 E:- F:-", moves(s, played))
	s.Adjustments[0].Date = new("2026-01-02")
	equal(t, "C:2 D:2 B:-1 A:-3 E:- F:-", moves(s, played))
}

func TestTieBreaks(t *testing.T) {
	// The adjustments level everyone on 10 points.
	played := nights("A B C", "C B A", "A C")
	played[1].Results[1].Knockouts = 2
	s := league.Season{Scoring: league.Scoring{Table: []float64{3, 2, 1}}, DoubleNights: []string{"n2"}}
	for id, points := range map[string]float64{"a": 2, "b": 4, "c": 1} {
		s.Adjustments = append(s.Adjustments, league.Adjustment{PlayerID: id, Points: points, Reason: "level"})
	}
	for by, want := range map[league.TieBreak]string{
		league.ByWins:         "1A 2C 3B",
		league.ByBestFinishes: "1A 2C 3B",
		league.ByBestNight:    "1C 2B 3A",
		league.ByMostNights:   "1A 1C 3B",
		league.ByFewestNights: "1B 2A 2C",
		league.ByKnockouts:    "1B 2A 2C",
		league.ByLatestNight:  "1A 2C 3B",
		league.NoTieBreak:     "1A 1B 1C",
	} {
		s.TieBreaks = []league.TieBreak{by}
		var got []string
		for _, r := range standings(t, s, played).Rows {
			equal(t, 10.0, r.Points)
			got = append(got, orDash(r.Rank)+r.Name)
		}
		equal(t, string(by)+want, string(by)+strings.Join(got, " "))
	}

	s.TieBreaks = []league.TieBreak{league.ByMostNights, league.ByBestNight}
	table := standings(t, s, played)
	equal(t, "1 C 10, 2 A 10, 3 B 10", summary(table))
	equal(t, []string{"best_night", "best_night", "most_nights"}, []string{*table.Rows[0].TieBreak, *table.Rows[1].TieBreak, *table.Rows[2].TieBreak})
	equal(t, "Players level on points are ranked by most nights played, then most points on one night; if still level, they share a rank.",
		table.Rules[len(table.Rules)-1])
}

func TestTotalBeforeDropsBreaksATie(t *testing.T) {
	s := league.Season{Scoring: linear, BestNights: 1, TieBreaks: []league.TieBreak{league.ByTotalBeforeDrops}}
	equal(t, "1 Bob 3, 2 Ann 3, 3 Cy 2", summary(standings(t, s, nights("Ann Bob Cy", "Bob Cy Ann"))))
}

func TestRoundingNoiseBreaksNoTie(t *testing.T) {
	s := league.Season{Scoring: league.Scoring{Table: []float64{0.3, 0.2, 0.1}}, TieBreaks: []league.TieBreak{league.NoTieBreak}}
	equal(t, "1 A 0.3, 1 B 0.3, 1 C 0.3, 1 D 0.3", summary(standings(t, s, nights("A B C", "D C B"))))
}

func TestStandingsFollowAMerge(t *testing.T) {
	played := nights("Ann Bob Cy Di", "Bob Annie Cy Di", "Bob Annie Cy Ann")
	s := league.Season{Scoring: linear, Adjustments: []league.Adjustment{{PlayerID: "annie", Points: 5, Reason: "host"}}}
	for _, n := range played {
		for i, r := range n.Results {
			if r.PlayerID == "annie" {
				n.Results[i].PlayerID, n.Results[i].Name = "ann", "Ann"
			}
		}
	}
	equal(t, notes{league.NoteRepeatedPlayer, league.NoteUnknownPlayer}, codes(standings(t, s, played).Notes))

	merged := s.MapPlayers(func(id string) string { return strings.TrimSuffix(id, "ie") })
	equal(t, "1 Ann 15, 2 Bob 11, 3 Cy 6, 4 Di 2", summary(standings(t, merged, played)))
	equal(t, "annie", s.Adjustments[0].PlayerID)
}

func TestADoubleNightFollowsItsNewID(t *testing.T) {
	s := league.Season{Scoring: linear, DoubleNights: []string{"old"}}
	equal(t, notes{league.NoteUnknownNight}, codes(standings(t, s, nights("A B")).Notes))
	table := standings(t, s.MapNights(func(string) string { return "n1" }), nights("A B"))
	equal(t, "1 A 4, 2 B 2", summary(table))
	equal(t, []league.SeasonNight{{ID: "n1", Date: "2026-01-01", Players: 2, Double: true}}, table.Nights)
	equal(t, []string{"old"}, s.DoubleNights)
}

func TestNotesAreGathered(t *testing.T) {
	var played []league.Tournament
	for day := range 30 {
		played = append(played, night(day+1, "A B C D"))
	}
	got := standings(t, league.Season{}, played).Notes
	if len(got) != 1 || got[0].Count != 30 || len(got[0].Nights) != 20 || !strings.Contains(got[0].String(), "scored as if free") {
		t.Errorf("notes %+v", got)
	}
}

func TestCompare(t *testing.T) {
	played := nights("Ann Bob Cy Di", "Cy Bob Di Ann")
	s := league.Season{AttendancePoints: 1}
	got, err := s.Compare(played, []league.Scoring{linear, {Table: []float64{10, 1}}})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, league.ComparedFormula{
		Label: "table 10, 1", Scoring: league.Scoring{Table: []float64{10, 1}}, Leaders: []string{"Cy"}, Notes: []league.ScoringNote{},
	}, got.Formulas[1])
	equal(t, league.ComparedPlayer{
		PlayerID: "bob", Name: "Bob", Nights: 2, Standings: []league.ComparedRank{{Rank: new(2), Points: 8}, {Rank: new(3), Points: 4}},
	}, got.Rows[1])

	all, _ := s.Compare(played, nil)
	equal(t, 14, len(all.Rows[0].Standings))

	_, err = s.Compare(played, []league.Scoring{linear, {Formula: "best"}})
	equal(t, "formulas[1].formula", wantError(t, err, league.UnknownFormula).Field)
}

func largeClub() []league.Tournament {
	random := rand.New(rand.NewPCG(1, 2))
	played := make([]league.Tournament, 5000)
	for i := range played {
		played[i] = night(i+1, "")
		played[i].BuyIn = new(20.0)
		for place, p := range random.Perm(200)[:50] {
			id := fmt.Sprint("player ", p)
			played[i].Results = append(played[i].Results, league.Result{
				PlayerID: id, Name: id, Place: place + 1, Spent: new(20 * float64(1+random.IntN(3))),
			})
		}
	}
	return played
}

func BenchmarkStandingsOf5000NightsOf50(b *testing.B) {
	played := largeClub()
	for b.Loop() {
		if _, err := (league.Season{DropWorst: 10}).Standings(played); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCompareAllOn5000NightsOf50(b *testing.B) {
	played := largeClub()
	for b.Loop() {
		if _, err := (league.Season{}).Compare(played, nil); err != nil {
			b.Fatal(err)
		}
	}
}
