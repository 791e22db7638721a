package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/cli"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

func runScore(t *testing.T, stdin []byte, args ...string) (code int, stdout, stderr string) {
	var out, errOut strings.Builder
	code = cli.Run(t.Context(), append([]string{"score"}, args...), cli.Streams{In: bytes.NewReader(stdin), Out: &out, Err: &errOut})
	return code, out.String(), errOut.String()
}

type scoreJSON struct {
	Import uploads.Import
	Tracks []struct {
		score.Track
		Sessions []score.Session
	}
}

func TestScoreCountsEachHandOnceAcrossItsPaths(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string][]byte{
		"a.txt":     sample.Text(sample.Options{Count: 600}),
		"b.txt":     sample.Text(sample.Options{Seed: 2, Tournament: true, Count: 40}),
		"notes.txt": []byte("Remember to fold."),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	overlap := sample.Text(sample.Options{First: 500, Count: 150})

	code, stdout, _ := runScore(t, overlap, dir, "-", "--json")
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

	_, report, stderr := runScore(t, overlap, dir, "-")
	if !strings.Contains(report, "Focusing") || strings.Contains(report, "\x1b") || strings.Contains(report, "notes.txt") {
		t.Errorf("the report is:\n%s", report)
	}
	if !strings.Contains(stderr, "notes.txt") || !strings.Contains(stderr, "690 hands") {
		t.Errorf("standard error is:\n%s", stderr)
	}
}

func TestScoreCountsTheLinesPassedOver(t *testing.T) {
	text := []byte(strings.ReplaceAll(string(sample.Text(sample.Options{Count: 3})), "*** HOLE", "Break in 3 minutes\n*** HOLE"))
	_, stdout, stderr := runScore(t, text, "--json", "-")
	if !strings.Contains(stdout, `"passed_over":3`) {
		t.Errorf("printed %.200s and %s", stdout, stderr)
	}
	if _, _, stderr := runScore(t, text, "-"); !strings.Contains(stderr, "Passed over 3 unknown lines") {
		t.Errorf("printed %s", stderr)
	}
}

func TestScoreWithNothingToReadStillPrintsItsJSON(t *testing.T) {
	for _, path := range []string{"-", filepath.Join(t.TempDir(), "missing.txt")} {
		code, stdout, _ := runScore(t, nil, "--json", path)
		var got scoreJSON
		if err := json.Unmarshal([]byte(stdout), &got); err != nil || code != 1 || got.Tracks == nil || len(got.Import.Problems) != 1 {
			t.Errorf("%s: exit %d, %v: %s", path, code, err, stdout)
		}
	}
}

func TestAWrongCallOfScoreExitsWith2(t *testing.T) {
	for _, args := range [][]string{{}, {"--jsno", "-"}} {
		if code, stdout, stderr := runScore(t, nil, args...); code != 2 || stdout != "" || !strings.Contains(stderr, "--help") {
			t.Errorf("%q: exit %d, %q, %q", args, code, stdout, stderr)
		}
	}
}

func TestSummariesAloneAreSomethingRead(t *testing.T) {
	summaries := sample.Summaries(sample.Options{Count: 1500})
	code, stdout, _ := runScore(t, summaries, "--json", "-")
	var got struct{ Tournaments []tournament.Totals }
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || code != 0 || len(got.Tournaments) != 1 || got.Tournaments[0].Cost != 110 {
		t.Errorf("exit %d, %v: %s", code, err, stdout)
	}
	if _, report, stderr := runScore(t, summaries, "-"); !strings.Contains(report, "110.00  10 entries") || !strings.Contains(stderr, "10 tournaments") {
		t.Errorf("the report is:\n%s%s", stderr, report)
	}
}

func TestTheReportSaysWhatWasWon(t *testing.T) {
	text := sample.Text(sample.Options{Count: 300})
	_, stdout, _ := runScore(t, text, "--json", "-")
	var got scoreJSON
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		t.Fatal(err)
	}
	money := got.Tracks[0].Money[0]
	_, report, _ := runScore(t, text, "-")
	for _, want := range []string{fmt.Sprintf(" %.2f USD at ", math.Abs(money.Net)), fmt.Sprintf(" %.2f ", money.Fees), "Call a raise in the BB"} {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
}
