package stats_test

import (
	"math"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

func summaryOf(hands ...facts.Facts) stats.Summary {
	var t stats.Tally
	var readings stats.Readings
	meter := stats.NewMeter()
	for i := range hands {
		t.Note(&hands[i])
		meter.Note(&readings, &hands[i])
	}
	return t.Summary(&readings)
}

// want checks a value, and its interval if one is given. With none it wants null.
func want(t *testing.T, summary stats.Summary, name string, numbers ...float64) {
	t.Helper()
	s, known := summary[name]
	if !known || (s.Value == nil) != (len(numbers) == 0) {
		t.Fatalf("%s = %+v, want %v", name, s, numbers)
	}
	for i, number := range numbers {
		if got := []*float64{s.Value, s.Low, s.High}[i]; got == nil || math.Abs(*got-number) > 0.005*max(1, math.Abs(number)/100) {
			t.Errorf("%s: number %d of %v is %v", name, i, numbers, *got)
		}
	}
}

func noted(done, missed facts.Spots) facts.Facts {
	return facts.Facts{BigBlind: poker.Unit, Chances: done | missed, Done: done}
}

func won(net, bigBlind poker.Money) facts.Facts {
	return facts.Facts{Net: net, AllInNet: net, BigBlind: bigBlind}
}

func TestNoChanceIsNoValue(t *testing.T) {
	empty := summaryOf()
	for d := range stats.Definitions() {
		want(t, empty, d.Name)
	}
	walk := summaryOf(won(1, 2))
	want(t, walk, "vpip")
	want(t, walk, "pfr_ratio")
	want(t, walk, "bb_per_100", 50)
}

func TestEachFrequencyCountsItsOwnSpots(t *testing.T) {
	names := map[string]facts.Spot{
		"vpip": facts.VPIP, "pfr": facts.PFR, "open_raise": facts.OpenRaise, "open_limp": facts.OpenLimp, "complete_sb": facts.Complete,
		"cold_call": facts.ColdCall, "three_bet": facts.ThreeBet, "fold_to_three_bet": facts.FoldToThreeBet, "four_bet": facts.FourBet,
		"steal": facts.Steal, "fold_sb_to_steal": facts.FoldSBToSteal, "fold_bb_to_steal": facts.FoldBBToSteal, "cbet": facts.CBet,
		"turn_cbet": facts.TurnCBet, "fold_to_cbet": facts.FoldToCBet, "flop_check_raise": facts.FlopCheckRaise,
		"went_to_showdown": facts.WentToShowdown, "won_showdown": facts.WonShowdown, "won_when_saw_flop": facts.WonWhenSawFlop,
	}
	for name, spot := range names {
		one := facts.Spots(1) << spot
		others := (1<<facts.SpotCount - 1) &^ one
		if s := summaryOf(noted(one, 0), noted(others, one), noted(others, 0))[name]; s.Count != 1 || s.Chances != 2 {
			t.Errorf("%s is %d of %d, want 1 of 2", name, s.Count, s.Chances)
		}
	}
}

func TestCombinedFrequencies(t *testing.T) {
	const vpip, pfr = 1 << facts.VPIP, 1 << facts.PFR
	want(t, summaryOf(noted(vpip|pfr, 0), noted(vpip, pfr), noted(vpip, pfr), noted(vpip, pfr), noted(0, vpip|pfr)), "pfr_ratio", 0.25, 0.0456, 0.6994)
	want(t, summaryOf(noted(1<<facts.TurnCheckRaise, 1<<facts.FlopCheckRaise|1<<facts.RiverCheckRaise), noted(0, 1<<facts.FlopCheckRaise)), "check_raise", 25)

	// Independent actions would give 50.20 to 69.06.
	want(t, summaryOf(facts.Facts{BigBlind: 1, Aggressive: 60, Passive: 40}), "aggression", 60, 49.27, 69.85)
}

func TestWilsonIntervals(t *testing.T) {
	for c, want := range map[stats.Count][2]float64{
		{Done: 81, Chances: 263}: {25.53, 36.62}, {Done: 0, Chances: 20}: {0, 16.11}, {Done: 1, Chances: 29}: {0.61, 17.18}, {Done: 20, Chances: 20}: {83.89, 100},
	} {
		if e := c.Percent(); math.Abs(e.Low-want[0]) > 0.005 || math.Abs(e.High-want[1]) > 0.005 {
			t.Errorf("%+v: %.3f to %.3f, want %v", c, e.Low, e.High, want)
		}
	}
}

func TestEachHandIsMeasuredInItsOwnBigBlind(t *testing.T) {
	cashedOut := won(-300, 100)
	cashedOut.AllInNet, cashedOut.CashOut, cashedOut.Adjusted = 100, -50, true
	summary := summaryOf(won(10, 2), cashedOut)
	want(t, summary, "bb_per_100", 100)
	want(t, summary, "all_in_bb_per_100", 300)
	want(t, summary, "cash_out_bb_per_100", -25)
	if s := summary["cash_out_bb_per_100"]; s.Count != 1 || s.Low != nil || s.High != nil {
		t.Errorf("cash-outs: %+v, want one and no interval", s)
	}
}

func TestAWinRateHasStudentsInterval(t *testing.T) {
	for hands, quantile := range map[int]float64{2: 12.706, 4: 3.182, 10: 2.262, 1000: 1.962} {
		var tally stats.Tally
		for i := range hands {
			tally.Note(new(won(poker.Money(i%2*2), 1)))
		}
		e, margin := tally.WinRate(), 100*quantile/math.Sqrt(float64(hands-1))
		if e.Value != 100 || math.Abs((e.High-e.Value)/margin-1) > 0.02 || math.Abs(e.Low+e.High-200) > 1e-9 {
			t.Errorf("%d hands: %+v, want 100 ± %.2f", hands, e, margin)
		}
	}
}

func TestResultsThatAreAllAlikeGiveNoInterval(t *testing.T) {
	for _, net := range []poker.Money{0, -1, 3} {
		if s := summaryOf(won(net, 7), won(net, 7), won(net, 7))["bb_per_100"]; s.Value == nil || s.Low != nil || s.High != nil {
			t.Errorf("three results of %d: %+v", net, s)
		}
	}
}

func TestHugeResultsDoNotWrapAround(t *testing.T) {
	var tally stats.Tally
	tally.Note(new(won(poker.MaxMoney, 1)))
	tally.Note(new(won(0, 1)))
	for range 22 { // eight million hands
		double := tally
		tally.Add(&double)
	}
	if e := tally.WinRate(); e.Value != 100*100_000/2 || e.Low >= e.Value || e.High <= e.Value {
		t.Errorf("got %+v", e)
	}
}
