package stats_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

func TestEveryRangeIsOrderedAndHoldsTheReference(t *testing.T) {
	if stats.Gauges > 64 {
		t.Error("a Meter cannot hold every gauge")
	}
	for track := range facts.Track(facts.Tracks) {
		for _, f := range factstest.Scattered(factstest.Seeded(int(track)), track, 3000) {
			r := stats.ReferenceFor(track, int(f.Players))
			references := map[string]int64{"vpip": r.VPIP, "pfr_ratio": r.PFRRatio, "three_bet": r.ThreeBet, "cbet": r.CBet, "won_showdown": r.WonShowdown}
			for g := range stats.Gauge(stats.Gauges) {
				s := g.Range(&f)
				reference, has := references[g.Definition().Name]
				if s.Judged() && (s.Low < 0 || s.High-s.Low < 10 || s.High > 1000 || has && (reference < s.Low || reference > s.High)) {
					t.Fatalf("%s in %+v: %v", g.Label(), f, s)
				}
			}
		}
	}
}

func TestRangesGoByTheTableTheSeatAndThePrice(t *testing.T) {
	tests := []struct {
		stat string
		hand facts.Facts
		want stats.Span
	}{
		// Four players' 32 is 10/46 of the way from 22 to 68, and seven's 19.5 is 5/12 from 22 to 16.
		{"vpip", facts.Facts{Players: 2}, stats.Span{Low: 600, High: 800}},
		{"vpip", facts.Facts{Players: 4}, stats.Span{Low: 287, High: 424}},
		{"vpip", facts.Facts{Players: 7}, stats.Span{Low: 171, High: 283}},
		{"open_raise", facts.Facts{Players: 9, Position: poker.UTG}, stats.Span{Low: 70, High: 170}},
		{"open_raise", facts.Facts{Players: 9, Position: poker.HJ}, stats.Span{Low: 160, High: 260}},
		{"open_raise", facts.Facts{Players: 9, Position: poker.BTN}, stats.Span{Low: 310, High: 540}},
		{"pfr_ratio", facts.Facts{Players: 6, Position: poker.BTN}, stats.Span{Low: 750, High: 880}},
		{"pfr_ratio", facts.Facts{Players: 6, Position: poker.BB}, stats.Span{Low: 150, High: 880}},
		{"fold_bb_to_steal", facts.Facts{Players: 6, Raiser: poker.BTN, RaisePrice: 22}, stats.Span{Low: 230, High: 560}},
		{"fold_bb_to_steal", facts.Facts{Players: 6, Raiser: poker.BTN, RaisePrice: 31}, stats.Span{Low: 410, High: 740}},
		{"fold_bb_to_steal", facts.Facts{Players: 6, Raiser: poker.SB, RaisePrice: 33}, stats.Span{Low: 230, High: 560}},
		{"fold_bb_to_steal", facts.Facts{Players: 6, Raiser: poker.SB, RaisePrice: 47}, stats.Span{Low: 570, High: 900}},
		{"fold_bb_to_steal", facts.Facts{Players: 6}, stats.Span{}}, // no price was stored
	}
	for _, tt := range tests {
		if got := stats.GaugeOf(tt.stat, tt.hand.Position).Range(&tt.hand); got != tt.want {
			t.Errorf("%s in %+v: %v, want %v", tt.stat, tt.hand, got, tt.want)
		}
	}
}

func TestStatisticsCarryTheirHealthyRange(t *testing.T) {
	player := factstest.Sound()
	table, err := stats.Table(runsOf(player.Hands(factstest.Seeded(1), 2000)), stats.Filter{}, stats.ByPosition)
	if err != nil {
		t.Fatal(err)
	}
	cutoff := table.Groups[2].Stats
	if r := table.Stats["vpip"].Range; r == nil || r.Low != 20 || r.High != 32 {
		t.Errorf("VPIP has the range %v", r)
	}
	if r := cutoff["open_raise"].Range; r == nil || r.Low != 20 || r.High != 35 {
		t.Errorf("the cutoff's opens have the range %v", r)
	}
	if cutoff["vpip"].Range != nil || table.Stats["bb_per_100"].Range != nil {
		t.Error("a statistic has a range that does not hold for it")
	}
	for d := range stats.Definitions() {
		// The splits by street, position and size have too little evidence for one.
		if d.Unit != stats.BlindsPer100 && d.Spots()&^facts.FirstReleaseSpots == 0 && table.Stats[d.Name].Range == nil {
			t.Errorf("%s has no range", d.Name)
		}
	}
}

func TestChancesThatAreNotJudgedCountAsPlayed(t *testing.T) {
	rangeWith := func(multiway int) *stats.HealthyRange {
		var tally stats.Tally
		var readings stats.Readings
		meter := stats.NewMeter()
		for i := range 100 {
			f := facts.Facts{Players: 6, BigBlind: 1, Multiway: i < multiway}
			f.Note(facts.WonWhenSawFlop, i < 5 || !f.Multiway)
			tally.Note(&f)
			meter.Note(&readings, &f)
		}
		return tally.Summary(&readings)["won_when_saw_flop"].Range
	}
	if r := rangeWith(20); r == nil || r.Low != 5+0.8*45 || r.High != 5+0.8*60 {
		t.Errorf("with 80 of 100 judged: %v", r)
	}
	if r := rangeWith(51); r != nil {
		t.Errorf("with 49 of 100 judged: %v", r)
	}
}
