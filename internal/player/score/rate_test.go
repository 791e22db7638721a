package score_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

func sumsOf(runs ...[]facts.Facts) (sums [][]byte) {
	for _, hands := range runs {
		sums = append(sums, score.AppendSums(nil, hands))
	}
	return sums
}

func rate(t testing.TB, track facts.Track, runs ...[]facts.Facts) *score.Results {
	t.Helper()
	r, err := score.Rate(track, sumsOf(runs...), int64(len(slices.Concat(runs...))), 0)
	if err != nil {
		t.Fatal(err)
	}
	r.AddHands(factstest.NewestFirst(slices.Concat(runs...)))
	return r
}

// walks returns hands with no chance and no result, a second apart.
func walks(track facts.Track, n int) []facts.Facts {
	hands := make([]facts.Facts, n)
	for i := range hands {
		hands[i] = facts.Facts{Track: track, Time: int64(i), Players: 6, BigBlind: poker.Unit, Depth: 100}
	}
	return hands
}

func TestANewAccount(t *testing.T) {
	got := rate(t, facts.NewTrack(true, true, true), nil).Track
	if got.Score != 500 || got.Label != "Rough read" || got.Mode != "tournament" || got.Game != "omaha" || !got.Play ||
		got.Components != nil || got.Target != nil || got.Steady != nil || got.RulesVersion != score.RulesVersion {
		t.Errorf("got %+v", got)
	}
}

func TestASessionFromItsHands(t *testing.T) {
	hands := walks(0, 100)
	for spot, c := range map[facts.Spot][2]int{
		facts.VPIP: {30, 100}, facts.PFR: {18, 100}, facts.ThreeBet: {1, 20}, facts.CBet: {11, 20}, facts.WonShowdown: {29, 50},
	} {
		for i := range c[1] {
			hands[i].Note(spot, i < c[0])
		}
	}
	hands[0].Net, hands[0].AllInNet = 4*poker.Unit, -5*poker.Unit
	r := rate(t, 0, hands)
	want := score.Components{Preflop: 30, Postflop: 35, River: 22, Leaks: 30, Result: 42}
	if s := r.Sessions[0]; s.Components != want || s.Target != 795 || s.Score != 540 || s.Change != 40 || !s.Capped || s.Damped {
		t.Errorf("the session is %+v", s)
	}
	if got := r.Track; got.Score != 540 || *got.Components != want || *got.Target != 795 || got.ComponentHands != 100 {
		t.Errorf("the track is %+v", got)
	}
	if want.Result = 15; r.Track.Steady.Components != want || r.Track.Steady.Value != 660 {
		t.Errorf("the steady reading is %+v", r.Track.Steady)
	}
}

func TestReferencesAreTheMeanOverTheHands(t *testing.T) {
	omaha := facts.NewTrack(false, true, false)
	tests := []struct {
		track   facts.Track
		players []uint8
		want    []float64 // VPIP, PFR ratio, 3-bet, c-bet, won at showdown
	}{
		{0, []uint8{2}, []float64{68, 0.75, 19, 65, 50}},
		{0, []uint8{3, 4}, []float64{37, 0.75, 11.75, 65, 50}},
		{0, []uint8{5, 6}, []float64{24, 0.75, 8.5, 65, 50}},
		{0, []uint8{7, 8}, []float64{18.5, 0.75, 6.95, 65, 50}},
		{0, []uint8{9, 12}, []float64{16, 0.75, 6, 65, 50}},
		{omaha, []uint8{6}, []float64{26, 0.70, 7, 50, 50}},
	}
	for _, tt := range tests {
		hands := walks(tt.track, len(tt.players))
		for i, n := range tt.players {
			hands[i].Players = n
		}
		var got []float64
		for _, part := range rate(t, tt.track, hands).Track.Explanation.Parts[:3] {
			for _, m := range part.Measures {
				got = append(got, m.Reference)
			}
		}
		if !slices.Equal(got, tt.want) {
			t.Errorf("%v players: %v, want %v", tt.players, got, tt.want)
		}
	}
}

func TestOnlyAGapOverAnHourEndsASession(t *testing.T) {
	hands := walks(0, 3)
	hands[1].Time, hands[1].Site, hands[2].Time = 3600, poker.Winamax, 7201
	if s := rate(t, 0, hands).Sessions; len(s) != 2 || s[0].Hands != 2 || s[0].End.Unix() != 3600 || s[1].Start.Unix() != 7201 {
		t.Errorf("got %+v", s)
	}
}

func TestLabels(t *testing.T) {
	names := []string{"Rough read", "Focusing", "Locked in", "Stone cold"}
	for track, limits := range map[facts.Track][]int{0: {500, 2_000, 10_000}, facts.NewTrack(true, false, false): {1_000, 5_000, 20_000}} {
		for i, limit := range limits {
			before, at := rate(t, track, walks(track, limit-1)).Track, rate(t, track, walks(track, limit)).Track
			if before.Label != names[i] || *before.HandsToNextLabel != 1 || *before.NextLabel != at.Label || at.Label != names[i+1] {
				t.Errorf("%s at %d hands: %q, then %q", at.Mode, limit, before.Label, at.Label)
			}
		}
	}
}

func TestALeakCostsPointsOnlyWhileItIsOpen(t *testing.T) {
	player := factstest.Sound()
	hands := player.Hands(factstest.Seeded(1), 30_000)
	for i := 10_000; i < 12_000; i++ {
		hands[i].Note(facts.ThreeBet, true)
	}
	r := rate(t, 0, hands)
	if len(r.History) != 1 || r.History[0].Closed == nil || len(r.Track.Leaks) != 0 {
		t.Fatalf("the history is %+v", r.History)
	}
	for _, s := range r.Sessions {
		open := !s.End.Before(r.History[0].Opened) && s.End.Before(*r.History[0].Closed)
		if open != (s.Components.Leaks < 30) || open != (s.OpenLeaks == 1) {
			t.Errorf("open is %t in %+v", open, s)
		}
	}
	if s := r.Track.Steady; s.Hands != 10_000 || s.Sessions != 40 || !reflect.DeepEqual(s, rate(t, 0, hands[20_000:]).Track.Steady) {
		t.Errorf("the steady reading is not that of the latest 10,000 hands: %+v", s)
	}
}

func TestARatingDoesNotDependOnWhereRunsAreCut(t *testing.T) {
	for seed := range 60 {
		random, track := factstest.Seeded(seed), facts.Track(seed%facts.Tracks)
		n := 1 + random.IntN(1500)
		if seed < 2 {
			n = 25_000 // so that windows move on
		}
		hands := factstest.Scattered(random, track, n)
		if whole, cut := rate(t, track, hands), rate(t, track, factstest.Cut(random, hands)...); !reflect.DeepEqual(whole, cut) {
			t.Fatalf("seed %d:\n%s", seed, cmp.Diff(whole, cut, cmpopts.IgnoreUnexported(score.Components{}, score.Steady{}, score.Explanation{})))
		}
	}
}

func TestAFewChancesAreGivenAsACountBesideTheHabit(t *testing.T) {
	hands := walks(0, 40)
	for i := range hands {
		hands[i].Note(facts.CBet, i >= 30)
	}
	hands[38].Time, hands[39].Time = 10_000, 10_001
	if got := rate(t, 0, hands).Track.Explanation.Parts[1].Summary; got != "Flop c-bet 2 of 2 (usually 25.0%), full points at 65.0%." {
		t.Errorf("got %q", got)
	}
}

func TestTheSteadyReadingSaysWhyTheScoreDiffers(t *testing.T) {
	for want, sessionHands := range map[string]int{"starts at 500": 5000, "grades each session alone": 40} {
		player := factstest.Sound()
		player.SessionHands = sessionHands
		track := rate(t, 0, player.Hands(factstest.Seeded(1), 10_000)).Track
		if got := *track.Steady.Difference; !strings.HasPrefix(got, "The score is lower because it "+want) {
			t.Errorf("%d against %d: %s", track.Score, track.Steady.Value, got)
		}
	}
}

func TestSkippedHandsCountFromTwoAndTenPercent(t *testing.T) {
	player := factstest.Sound()
	player.Percent[facts.ThreeBet] = 16
	sums := sumsOf(player.Hands(factstest.Seeded(1), 4410))
	for skipped, want := range map[int64]string{90: "true 1", 91: "false 1", 490: "false 1", 491: "false 0"} {
		r, err := score.Rate(0, sums, 4410, skipped)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(r.Track.Coverage.Reliable, len(r.Track.Leaks)); got != want {
			t.Errorf("with %d skipped, reliable and leaks are %s, want %s", skipped, got, want)
		}
	}
}

// Stored sums hold the ranges, and are made again only when the version rises.
func TestRulesVersionRisesWithTheRules(t *testing.T) {
	digest := sha256.New()
	for track := range facts.Track(4) {
		hands := factstest.Scattered(factstest.Seeded(int(track)), track, 12_000)
		digest.Write(score.AppendSums(nil, hands))
		for _, s := range rate(t, track, hands).Sessions {
			fmt.Fprintln(digest, s.Target, s.Score)
		}
	}
	const want = "2:a9fd4a6b9e422280"
	if got := fmt.Sprintf("%d:%.8x", score.RulesVersion, digest.Sum(nil)); got != want {
		t.Errorf("version and results are %s, and were %s. Unless only the made-up hands changed, raise RulesVersion.", got, want)
	}
}

func TestUnusableSumsAreRefused(t *testing.T) {
	hands := walks(0, 10)
	early, late := score.AppendSums(nil, hands[:5]), score.AppendSums(nil, hands[5:])
	for size := 1; size < len(late); size++ {
		if _, err := score.Rate(0, [][]byte{early, late[:size]}, 10, 0); !errors.Is(err, wire.ErrCorrupt) {
			t.Errorf("%d of %d bytes: %v", size, len(late), err)
		}
	}
	if _, err := score.Rate(0, [][]byte{late, early}, 10, 0); err == nil {
		t.Error("runs out of order were rated")
	}
	if _, err := score.Rate(1, [][]byte{early}, 10, 0); err == nil {
		t.Error("another track's run was rated")
	}
	early[0]++
	if _, err := score.Rate(0, [][]byte{early}, 10, 0); err == nil || score.Current(early) {
		t.Errorf("another version: %v", err)
	}
}

func BenchmarkAppendSums(b *testing.B) { factstest.BenchmarkSums(b, score.AppendSums) }

func BenchmarkRate5000Sessions(b *testing.B) {
	player := factstest.Sound()
	player.SessionHands, player.Percent[facts.ThreeBet] = 200, 16
	sums := sumsOf(slices.Collect(slices.Chunk(player.Hands(factstest.Seeded(1), 5000*player.SessionHands), 10_000))...)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := score.Rate(0, sums, int64(5000*player.SessionHands), 0); err != nil {
			b.Fatal(err)
		}
	}
}
