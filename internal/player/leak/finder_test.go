package leak

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A history feeds a Finder one session a day.
type history struct {
	*Finder
	table facts.Facts // what the next hands have in common
	sums  stats.Readings
	days  int64
}

func newHistory(table facts.Facts) *history {
	return &history{Finder: NewFinder(table.Track, 0), table: table}
}

func (h *history) spot(s facts.Spot, done, chances int) *history {
	meter := stats.NewMeter()
	for i := range chances {
		f := h.table
		f.Note(s, i < done)
		if s == facts.PFR {
			f.Note(facts.VPIP, true)
			f.Chances &^= 1 << facts.VPIP // only the ratio is under test
		}
		meter.Note(&h.sums, &f)
	}
	return h
}

func (h *history) end(hands int64) Severities {
	h.days++
	defer func() { h.sums = stats.Readings{} }()
	return h.EndSession(h.days*24*3600, hands, &h.sums)
}

func (h *history) wantListed(t *testing.T, want string) {
	t.Helper()
	var ids []string
	for _, l := range h.Leaks() {
		ids = append(ids, l.ID)
		for _, r := range l.Related {
			ids = append(ids, "("+r.ID+")")
		}
	}
	if got := strings.Join(ids, " "); got != want {
		t.Errorf("after session %d: listed %q, want %q", h.days, got, want)
	}
}

func TestTheWorkedExampleOfSeverity(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	if got := h.spot(facts.ThreeBet, 608, 3800).end(10_000); got != (Severities{Medium: 1}) {
		t.Fatalf("counted %+v, want one medium leak", got)
	}
	l := h.Leaks()[0]
	if l.Stat != "three_bet" || l.Direction != "high" || l.Value != 16 || l.Range != (Range{6, 11}) || l.Cost != 1.9 || l.Chances != 3800 {
		t.Errorf("got %+v", l)
	}
	if want := "Facing a raise, you re-raise 16% of the time (608 of 3800). The healthy range for your games is 6% to 11%."; l.What != want {
		t.Errorf("What = %q", l.What)
	}
}

func TestSeverityGoesByMisplayedSpots(t *testing.T) {
	tests := []struct {
		spot facts.Spot
		done int // of 5,000 in 10,000 hands
		want Severity
	}{
		{facts.ThreeBet, 699, Low}, {facts.ThreeBet, 700, Medium}, {facts.ThreeBet, 949, Medium}, {facts.ThreeBet, 950, High},
		{facts.ThreeBet, 151, Low}, {facts.ThreeBet, 150, Medium},
		{facts.CBet, 3733, Medium}, {facts.CBet, 3734, High}, // three times the weight
	}
	for _, tt := range tests {
		h := newHistory(sixMax(poker.BTN))
		h.spot(tt.spot, tt.done, 5000).end(10_000)
		if leaks := h.Leaks(); len(leaks) != 1 || leaks[0].Severity != tt.want {
			t.Errorf("spot %d done %d times: got %+v, want %s", tt.spot, tt.done, leaks, tt.want)
		}
	}
}

func TestADetectorNeedsThirtyChances(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	h.spot(facts.ThreeBet, 29, 29).end(100)
	h.wantListed(t, "")
	h.spot(facts.ThreeBet, 1, 1).end(1)
	h.wantListed(t, "three_bets_too_often")
}

// At 1,000 chances and a range that ends at 11, the interval at z = 3.1 is clear
// from 141 times, and that at 2.5 from 135. At 2,000, they are 264 and 255.
func TestALeakOpensLateAndClosesLater(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	h.spot(facts.ThreeBet, 140, 1000).end(2600)
	h.wantListed(t, "")

	for done, want := range map[int]string{114: "three_bets_too_often", 113: ""} {
		h = newHistory(sixMax(poker.BTN))
		h.spot(facts.ThreeBet, 141, 1000).end(2600)
		h.wantListed(t, "three_bets_too_often")
		h.spot(facts.ThreeBet, done, 1000).end(2600)
		h.wantListed(t, want)
	}
}

func TestHistoryKeepsEachEpisode(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	for _, done := range []int{200, 200, 80, 200, 10} {
		h.spot(facts.ThreeBet, done, 1000).end(WindowHands)
	}
	type episode struct {
		id             string
		opened, closed int // days of January 1970
	}
	var got []episode
	for _, e := range h.History() {
		if got = append(got, episode{e.ID, e.Opened.Day(), 0}); e.Closed != nil {
			got[len(got)-1].closed = e.Closed.Day()
		}
	}
	want := []episode{{"three_bets_too_often", 2, 4}, {"three_bets_too_often", 5, 6}, {"three_bets_too_seldom", 6, 0}}
	if !slices.Equal(got, want) || h.Leaks()[0].Since.Day() != 6 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheWindowHoldsEnoughHandsAndChances(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	for range 200 {
		h.spot(facts.ThreeBet, 600, 1200).spot(facts.TurnCBet, 0, 60).end(3000)
	}
	want := map[string][2]int64{"three_bet": {12_000, 4800}, "turn_cbet": {27_000, 540}}
	for _, l := range h.Leaks() {
		if got := [2]int64{l.Hands, l.Chances}; got != want[l.Stat] {
			t.Errorf("%s: hands and chances are %v, want %v", l.Stat, got, want[l.Stat])
		}
	}
	h.wantListed(t, "three_bets_too_often gives_up_on_turn")
}

func TestAMixedWindowAveragesItsRanges(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	h.spot(facts.ThreeBet, 900, 3000)
	h.table.Players = 2
	h.spot(facts.ThreeBet, 300, 1000).end(10_000)
	if got, want := h.Leaks()[0].Range, (Range{(3*6 + 15) / 4.0, (3*11 + 25) / 4.0}); got != want {
		t.Errorf("range %v, want %v", got, want)
	}
}

func TestOneFaultIsOneLeak(t *testing.T) {
	h := newHistory(sixMax(poker.CO))
	counted := h.spot(facts.OpenRaise, 600, 1000).spot(facts.Steal, 1600, 2000).spot(facts.CBet, 800, 800).end(10_000)
	h.wantListed(t, "steals_too_often (opens_too_wide_cutoff) cbets_too_often")
	if counted != (Severities{High: 2}) {
		t.Errorf("counted %+v", counted)
	}
	if e := h.History()[0]; e.ID != "opens_too_wide_cutoff" || e.CoveredBy == nil || *e.CoveredBy != "steals_too_often" {
		t.Errorf("the lighter sign's episode is %+v", e)
	}

	limper := newHistory(sixMax(poker.CO))
	limper.spot(facts.PFR, 1000, 4000).spot(facts.OpenLimp, 1000, 4000).spot(facts.Steal, 400, 2000).end(10_000)
	limper.wantListed(t, "calls_instead_of_raising (open_limps) (steals_too_seldom)")
}

func TestDecisionsComeBeforeOutcomesOfTheSameSeverity(t *testing.T) {
	h := newHistory(sixMax(poker.BB))
	h.spot(facts.FourBet, 100, 300).spot(facts.WonShowdown, 100, 500).spot(facts.ThreeBet, 1000, 4000).end(10_000)
	h.wantListed(t, "three_bets_too_often loses_showdowns four_bets_too_often")
}

func TestHandsThatSayLittleAreNotJudged(t *testing.T) {
	tournament := facts.NewTrack(true, false, false)
	tests := []struct {
		name   string
		spot   facts.Spot
		done   int // of 500
		change func(*facts.Facts)
	}{
		{"all-in before a tournament's flop", facts.WentToShowdown, 500, func(f *facts.Facts) { f.Track, f.PlayedFlop = tournament, false }},
		{"many-way pots", facts.WonWhenSawFlop, 125, func(f *facts.Facts) { f.Multiway = true }},
		{"fixed limit", facts.CBet, 490, func(f *facts.Facts) { f.FixedLimit = true }},
		{"a stack under 15 big blinds", facts.CBet, 490, func(f *facts.Facts) { f.Track, f.Depth = tournament, 14 }},
	}
	for _, tt := range tests {
		table := sixMax(poker.BTN)
		table.PlayedFlop = true
		usual := newHistory(table).spot(tt.spot, tt.done, 500).end(3000)
		tt.change(&table)
		if changed := newHistory(table).spot(tt.spot, tt.done, 500).end(3000); usual == (Severities{}) || changed != (Severities{}) {
			t.Errorf("%s: %+v, and %+v without", tt.name, changed, usual)
		}
	}
}

func TestAdviceSuitsTheGame(t *testing.T) {
	tests := []struct {
		track facts.Track
		depth uint16
		want  string
	}{
		{facts.NewTrack(false, false, false), 20, "Always re-raise big pairs"},
		{facts.NewTrack(true, false, false), 30, "Always re-raise big pairs"},
		{facts.NewTrack(true, false, false), 29, "short stack"},
		{facts.NewTrack(true, true, false), 20, "double-suited"},
	}
	for _, tt := range tests {
		table := sixMax(poker.BTN)
		table.Track, table.Depth = tt.track, tt.depth
		h := newHistory(table)
		h.spot(facts.ThreeBet, 0, 500).end(1500)
		if got := h.Leaks()[0].Advice; !strings.Contains(got, tt.want) {
			t.Errorf("track %d, %d deep: %q", tt.track, tt.depth, got)
		}
	}
}

func TestWaitingEstimatesTheHandsToGo(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	if got := h.Waiting(); len(got) != habitCount || got[0].Stat != "vpip" || got[0].MoreHands != 40 {
		t.Errorf("before any hand: %+v", got)
	}

	// The other spots have had time to come up, and are taken not to occur.
	h.spot(facts.PFR, 400, 500).spot(facts.CBet, 6, 10).end(2000)
	got := h.Waiting()
	if len(got) != 1 || got[0].Chances != 10 || !slices.Equal(got[0].Detectors, []string{"cbets_too_often", "cbets_too_seldom"}) ||
		math.Abs(float64(got[0].MoreHands)-4000) > 1100 {
		t.Errorf("with 10 chances in 2,000 hands: %+v", got)
	}
}

func TestTheWatchListHoldsWhatIsNotYetProven(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	h.spot(facts.ThreeBet, 120, 1000).spot(facts.CBet, 32, 100).spot(facts.FourBet, 29, 29)
	h.spot(facts.OpenLimp, 300, 1000).spot(facts.TurnCBet, 50, 100).spot(facts.WonWhenSawFlop, 70, 100).end(3000)
	h.wantListed(t, "open_limps")
	watch := h.Watch()
	want := Watched{ID: "cbets_too_seldom", Stat: "cbet", Label: "Flop c-bet", Direction: "low", Value: 32, Count: 32, Chances: 100, Range: Range{42, 72}}
	if len(watch) != 2 || watch[0] != want || watch[1].ID != "three_bets_too_often" {
		t.Errorf("watching %+v", watch)
	}
}

func TestTheValueLatelyShowsALeakMending(t *testing.T) {
	h := newHistory(sixMax(poker.BTN))
	for _, done := range []int{80, 80, 80, 80, 80, 80, 80, 80, 36, 28} {
		h.spot(facts.ThreeBet, done, 400).end(1000)
	}
	if l := h.Leaks()[0]; l.Value != 17.6 || *l.Lately != (Lately{Value: 8, Count: 64, Chances: 800, Hands: 2000}) {
		t.Errorf("%v over the window, and lately %+v", l.Value, *l.Lately)
	}
}

func TestSoundDefenceIsNotPassivity(t *testing.T) {
	raisingRatio := func(seat poker.Position) *history {
		h := newHistory(sixMax(poker.CO)).spot(facts.PFR, 1400, 1500)
		h.table.Position = seat
		h.spot(facts.PFR, 200, 1000).end(10_000)
		return h
	}
	raisingRatio(poker.BB).wantListed(t, "")
	raisingRatio(poker.BTN).wantListed(t, "calls_instead_of_raising")
}

func TestBigBlindDefenceGoesByThePrice(t *testing.T) {
	for price, want := range map[facts.Price]string{0: "", 20: "", 33: "overdefends_big_blind"} {
		h := newHistory(sixMax(poker.BB))
		h.table.RaisePrice = price
		h.spot(facts.FoldBBToSteal, 150, 500).end(8000)
		h.wantListed(t, want)
	}
}

func TestNoLeakIsNamedThatMissingHandsCouldExplain(t *testing.T) {
	for missing, want := range map[int64]string{0: "three_bets_too_often overdefends_big_blind", 600: "three_bets_too_often", 1800: ""} {
		h := newHistory(sixMax(poker.BB))
		h.missing = missing
		h.spot(facts.ThreeBet, 400, 2000).spot(facts.FoldBBToSteal, 0, 100).end(5000)
		h.wantListed(t, want)
		if watch := h.Watch(); len(watch) > 0 {
			t.Errorf("with %d missing, watching %+v", missing, watch)
		}
	}
}
