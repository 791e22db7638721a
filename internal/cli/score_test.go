package cli_test

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

type scoreJSON struct {
	Import uploads.Import
	Tracks []struct {
		score.Track
		Sessions []score.Session
	}
}

func TestScoreCountsEachHandOnceAcrossItsPaths(t *testing.T) {
	dir := historiesFolder(t, map[string][]byte{
		"a.txt":     sample.Text(sample.Options{Count: 600}),
		"b.txt":     sample.Text(sample.Options{Seed: 2, Tournament: true, Count: 40}),
		"notes.txt": []byte("Remember to fold."),
	})
	overlap := sample.Text(sample.Options{First: 500, Count: 150})

	code, stdout, _ := run(t, string(overlap), "score", dir, "-", "--json")
	var got scoreJSON
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || code != 0 {
		t.Fatalf("exit %d, %v: %s", code, err, stdout)
	}
	if i := got.Import; i.Added != 690 || i.Duplicate != 100 || i.Skipped != 1 || !strings.HasSuffix(i.Problems[0].File, "notes.txt") {
		t.Errorf("import = %+v", i)
	}
	if len(got.Tracks) != 2 {
		t.Fatalf("got %d tracks", len(got.Tracks))
	}
	cash := got.Tracks[0]
	if cash.Hands != 650 || cash.Label != "Focusing" || cash.Score != cash.Sessions[len(cash.Sessions)-1].Score {
		t.Errorf("cash: %d hands, %s, %d after %+v", cash.Hands, cash.Label, cash.Score, cash.Sessions)
	}

	_, report, stderr := run(t, string(overlap), "score", dir, "-")
	if !strings.Contains(report, "Focusing") || strings.Contains(report, "\x1b") || strings.Contains(report, "notes.txt") {
		t.Errorf("the report is:\n%s", report)
	}
	if !strings.Contains(stderr, "notes.txt") || !strings.Contains(stderr, "690 hands") {
		t.Errorf("standard error is:\n%s", stderr)
	}
}

func TestScoreCountsTheLinesPassedOver(t *testing.T) {
	text := handsWithUnknownLines(3)
	_, stdout, stderr := run(t, string(text), "score", "--json", "-")
	if !strings.Contains(stdout, `"passed_over":3`) {
		t.Errorf("printed %.200s and %s", stdout, stderr)
	}
	if _, _, stderr := run(t, string(text), "score", "-"); !strings.Contains(stderr, "Passed over 3 unknown lines") {
		t.Errorf("printed %s", stderr)
	}
}

func TestScoreWithNothingToReadStillPrintsItsJSON(t *testing.T) {
	for _, path := range []string{"-", filepath.Join(t.TempDir(), "missing.txt")} {
		code, stdout, _ := run(t, "", "score", "--json", path)
		var got scoreJSON
		if err := json.Unmarshal([]byte(stdout), &got); err != nil || code != 1 || got.Tracks == nil || len(got.Import.Problems) != 1 {
			t.Errorf("%s: exit %d, %v: %s", path, code, err, stdout)
		}
	}
}

func TestAWrongCallOfScoreExitsWith2(t *testing.T) {
	for _, args := range [][]string{{}, {"--jsno", "-"}} {
		if code, stdout, stderr := run(t, "", append([]string{"score"}, args...)...); code != 2 || stdout != "" || !strings.Contains(stderr, "--help") {
			t.Errorf("%q: exit %d, %q, %q", args, code, stdout, stderr)
		}
	}
}

func TestSummariesAloneAreSomethingRead(t *testing.T) {
	summaries := sample.Summaries(sample.Options{Count: 1500})
	code, stdout, _ := run(t, string(summaries), "score", "--json", "-")
	var got struct{ Tournaments []tournament.Totals }
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || code != 0 || len(got.Tournaments) != 1 || got.Tournaments[0].Cost != 110 {
		t.Errorf("exit %d, %v: %s", code, err, stdout)
	}
	_, report, stderr := run(t, string(summaries), "score", "-")
	if !strings.Contains(report, "110.00  10 entries") || !strings.Contains(stderr, "10 tournaments") {
		t.Errorf("the report is:\n%s%s", stderr, report)
	}
}

func TestTheReportSaysWhatWasWon(t *testing.T) {
	text := sample.Text(sample.Options{Count: 300})
	_, stdout, _ := run(t, string(text), "score", "--json", "-")
	var got scoreJSON
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		t.Fatal(err)
	}
	money := got.Tracks[0].Money[0]
	_, report, _ := run(t, string(text), "score", "-")
	for _, want := range []string{fmt.Sprintf(" %.2f USD at ", math.Abs(money.Net)), fmt.Sprintf(" %.2f ", money.Fees), "Call a raise in the BB"} {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
}
