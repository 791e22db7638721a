package score

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/leak"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// sixHanded takes VPIP, the PFR ratio, 3-bet, c-bet and won at showdown in percent.
// A negative one had no chance.
func sixHanded(hands int64, percents [len(terms)]int64, open leak.Severities, winRate float64) *evidence {
	e := &evidence{hands: hands, leaks: open, winRate: stats.Estimate{Value: winRate, Known: true}}
	for i, reference := range [...]float64{22, 75, 8, 65, 50} {
		if e.frequencies[i].reference = reference; percents[i] >= 0 {
			e.frequencies[i].Count = stats.Count{Done: percents[i], Chances: 100}
		}
	}
	return e
}

func TestComponentsAndTarget(t *testing.T) {
	example, exampleLeaks := [...]int64{30, 60, 5, 55, 58}, leak.Severities{High: 1, Low: 1}
	ideal := [...]int64{22, 75, 8, 65, 50}
	tests := []struct {
		name     string
		evidence *evidence
		want     points
		target   int
	}{
		{"the worked example", sixHanded(100, example, exampleLeaks, 4), points{30, 35, 22, 18, 42}, 735},
		{"the same over 15 hands", sixHanded(15, example, exampleLeaks, 4), points{25, 27.5, 18.5, 16.5, 36}, 618},
		{"30 hands are not damped", sixHanded(30, example, exampleLeaks, 4), points{30, 35, 22, 18, 42}, 735},
		{"damping stops at a fifth", sixHanded(1, ideal, leak.Severities{}, 10), points{24, 24, 18, 18, 36}, 600},
		{"the most", sixHanded(100, ideal, leak.Severities{}, 500), points{40, 40, 30, 30, 60}, 1000},
		{"the least", sixHanded(100, [...]int64{90, 0, 50, 0, 100}, leak.Severities{High: 3, Medium: 1}, -500), points{20, 25, 15, 0, 0}, 300},
		{"no chance earns no bonus", sixHanded(100, [...]int64{22, -1, -1, -1, -1}, leak.Severities{Medium: 1}, 0), points{30, 25, 15, 25, 30}, 625},
	}
	for _, tt := range tests {
		if got := tt.evidence.points(); got.shown() != tt.want.shown() || scaled(got.sum()) != tt.target {
			t.Errorf("%s: %v make %d, want %v and %d", tt.name, got, scaled(got.sum()), tt.want, tt.target)
		}
	}
}

func TestAHalfRoundsUpDespiteFloats(t *testing.T) {
	for tenths := 1; tenths < 2000; tenths += 2 {
		if got, want := scaled(points{float64(tenths-3) * 0.1, 0.1, 0.1, 0.1}.sum()), (tenths+1)/2; got != want {
			t.Fatalf("%d tenths make %d, want %d", tenths, got, want)
		}
	}
}

func TestStep(t *testing.T) {
	tests := []struct {
		score, target int
		hands         int64
		want          int
	}{
		{500, 735, 100, 540}, {500, 618, 15, 540}, {700, 618, 15, 680}, // the worked examples
		{700, 618, 100, 660}, {700, 690, 15, 690}, {700, 700, 100, 700},
		{540, 618, 15, 580}, {500, 440, 1, 460}, // away from 500, in full
		{400, 550, 1, 408}, {700, 550, 7, 691}, {700, 550, 8, 689}, {700, 550, 29, 661},
	}
	for _, tt := range tests {
		if got := step(tt.score, tt.target, tt.hands); got != tt.want {
			t.Errorf("from %d toward %d in %d hands: %d, want %d", tt.score, tt.target, tt.hands, got, tt.want)
		}
	}
}

func TestTheWorkedExampleExplained(t *testing.T) {
	e := sixHanded(15, [...]int64{30, 60, 5, -1, 58}, leak.Severities{High: 1, Low: 1}, 4)
	x := explain(&Session{Hands: 15, Target: 593, Score: 680, Change: -20, Damped: true, Capped: true}, e, nil)
	const summary = "Your latest session was worth 593, so your score fell from 700 to 680. It had under 30 hands, so its " +
		"points were pulled toward the middle. A session that short moves the score at most 20 toward 500."
	if x.Summary != summary || x.DampingFactor != 0.5 || x.Cap != 20 || x.PreviousScore != 700 {
		t.Errorf("got %+v", x)
	}
	for i, want := range []struct {
		raw, lost, firstLost float64
		summary              string
	}{
		{30, 15, 8, "VPIP 30 of 100 (30.0%), full points at 22.0%. PFR ratio 60 of 100 (0.60), full points at 0.75. " +
			"3-bet 5 of 100 (5.0%), full points at 8.0%."},
		{25, 17.5, 15, "Flop c-bet did not come up, so no bonus."},
		{22, 11.5, 8, "Won at showdown 58 of 100 (58.0%), full points at 50.0%."},
		{18, 13.5, 12, "Open leaks: 1 high, 1 low."},
		{42, 24, 18, "Win rate +4.0 bb/100, full points from +10."},
	} {
		if p := x.Parts[i]; p.Raw != want.raw || p.PointsLost != want.lost || p.Measures[0].PointsLost != want.firstLost || p.Summary != want.summary {
			t.Errorf("got %+v, want %+v", p, want)
		}
	}
}
