package report

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/scan"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

func trackReport(t *testing.T, track facts.Track, hands []facts.Facts, colour bool) string {
	t.Helper()
	r, err := score.Rate(track, [][]byte{score.AppendSums(nil, hands)}, int64(len(hands)), 0)
	if err != nil {
		t.Fatal(err)
	}
	r.AddHands(factstest.NewestFirst(hands))
	var text strings.Builder
	if err := Track(&text, &r.Track, r.Sessions, colour); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func looseThreeBettor() []facts.Facts {
	sound := factstest.Sound()
	sound.Percent[facts.ThreeBet] = 18
	return sound.Hands(factstest.Seeded(1), 3000)
}

func TestATrackReportTellsTheWholeStory(t *testing.T) {
	text := trackReport(t, 0, looseThreeBettor(), false)
	for _, line := range []string{
		`Hold'em cash games · 3,000 hands in 12 sessions`,
		`  Poker IQ \d+  █+░+  Locked in`,
		`  Steady reading \d+, likely between \d+ and \d+\. .*`,
		`  7,000 hands to go until "Stone cold"\.`,
		`  Work on this first: 3-betting too often`,
		`  The score is lower because .*`,
		`  Preflop  [ \d.]+/40  VPIP \d+ of \d+ \([\d.]+%\), full points at 22\.0%`,
		`  Leaks    25\.0/30  Open leaks: 1 medium`,
		`  Result   [ \d.]+/60  Win rate [-+][\d.]+ bb/100, full points from \+10`,
		`  2025-01-12 18:00 +250 .*`,
		`  Trend  [▁-█]{12}  low \d+, high \d+`,
		`  1\. 3-betting too often  \[medium\] since 2025-01-0\d`,
		`     Now   \d\d\.\d% in your latest \d+ hands \(\d+ of \d+\)\.`,
		`     Why   A range this wide .*`,
		`     Try   Keep attacking .*`,
		`     See   \w+o  \w+ +[-+][\d.]+ bb  #\d+`,
		`  3-bet +1\d\.\d%  6\.0–11\.0% +1\d\.\d–\d\d\.\d% +\d+/1,1\d\d`,
	} {
		if !regexp.MustCompile("(?m)^" + line + "$").MatchString(text) {
			t.Errorf("no line is like %s", line)
		}
	}
	if t.Failed() {
		t.Log(text)
	}
}

func TestWhatMistakesCostComesBeforeTheScoresParts(t *testing.T) {
	text := sample.Text(sample.Options{Count: 4000})
	for i := range 100 {
		hand, _, _ := bytes.Cut(sample.Text(sample.Options{First: 5000 + i, Count: 1}), []byte("*** SHOWDOWN"))
		text = append(text, hand...)
	}
	scored, err := player.ScoreFiles(unpack.Files("hands.txt", bytes.NewReader(text)), scan.Options{})
	var report strings.Builder
	if err != nil || Track(&report, &scored.Ratings[0].Track, nil, false) != nil {
		t.Fatal(err)
	}
	inOrder := []string{
		`Warning  4,000 read, 100 skipped\. 2\.4% of your hands`, `Work on this first`, `[\d.]+ big blinds per 100 judged hands, likely between`,
		`exploiting weak ones can be right`, `Trend .* no clear change`, `Folding hands worth playing +\d+ +[\d.]+`,
		`Big blind, facing a raise`, `Sound +Yours`, `2( [RCFrcf]){13}     2( [RCFrcf.]){13}`, `Leaks: start`, `Cost  [\d.]+ bb/100`, `What moved the score`,
	}
	if !regexp.MustCompile("(?s)" + strings.Join(inOrder, ".*")).MatchString(report.String()) {
		t.Errorf("want %q in\n%s", inOrder, &report)
	}
	for line := range strings.SplitSeq(report.String(), "\n") {
		if length(line) > width {
			t.Errorf("too long: %q", line)
		}
	}
}

func TestATrackWithLittleToTell(t *testing.T) {
	if text := trackReport(t, facts.NewTrack(true, true, true), nil, false); !strings.HasPrefix(text, "Omaha tournaments, play money · 0 hands") ||
		!strings.Contains(text, "No hands yet") || strings.Contains(text, "Leaks") {
		t.Errorf("with no hand:\n%s", text)
	}
	text := trackReport(t, 0, looseThreeBettor()[:1], false)
	for _, want := range []string{"1 hand in 1 session", "None found", "Too early to judge", "did not come up"} {
		if !strings.Contains(text, want) {
			t.Errorf("with one hand, no %q in:\n%s", want, text)
		}
	}
}

func TestAnyTrackFitsThePageAndReadsTheSameInColour(t *testing.T) {
	codes := regexp.MustCompile("\x1b\\[[0-9]+m")
	for seed, n := range []int{1, 2, 29, 100, 3000, 3000, 3000, 3000} {
		track := facts.Track(seed % facts.Tracks)
		hands := factstest.Scattered(factstest.Seeded(seed), track, n)
		for i := range hands {
			hands[i].ID = "\x1b[2J\r\n\u202e" + strings.Repeat("9", 90)
			if track.Omaha() { // six cards
				hands[i].Cards, _ = poker.ParseCards("As Ks Qd Jd Tc 9c")
			}
		}
		hands[n-1].Net = poker.MaxMoney
		text, coloured := trackReport(t, track, hands, false), trackReport(t, track, hands, true)
		for line := range strings.SplitSeq(text, "\n") {
			if length(line) > width || strings.ContainsAny(line, "\x1b\r\u202e") || strings.Contains(line, "%!") {
				t.Errorf("%d hands: %q", n, line)
			}
		}
		if coloured == text || codes.ReplaceAllString(coloured, "") != text {
			t.Errorf("%d hands in colour:\n%s", n, coloured)
		}
	}
}

func TestThousands(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 999: "999", 1000: "1,000", 1_234_567: "1,234,567", -123: "-123", -1234: "-1,234"} {
		if got := thousands(n); got != want {
			t.Errorf("thousands(%d) = %q, want %q", n, got, want)
		}
	}
}
