package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/cli/report"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
)

const (
	fourPlayers = "date,player,place\n03/04/25,A,1\n03/04/25,B,2\n03/04/25,C,3\n03/04/25,D,4\n"
	lateNight   = `{"start": "2025-03-15T03:00:00Z", "results": [
		{"name": "A", "place": 1}, {"name": "B", "place": 2}, {"name": "C", "place": 3}, {"name": "D", "place": 4}]}`
)

func TestClubCountsOverlappingFilesOnceDespiteBadOnes(t *testing.T) {
	folder := historiesFolder(t, map[string][]byte{
		"early.csv": clubsample.CSV(clubsample.Options{Count: 60}),
		"late.csv":  clubsample.CSV(clubsample.Options{First: 40, Count: 56}),
		"cut.tdt":   []byte(`{ V: "3.7.2", T: new Tourn`),
		"old.felt":  []byte("?"),
	})
	var whole, parts struct {
		report.ClubReport
		Problems []problem.Problem
	}
	_, wholeJSON, _ := run(t, string(clubsample.CSV(clubsample.Options{})), "club", "--json", "-")
	code, partsJSON, stderr := run(t, "", "club", folder, "--json")
	if json.Unmarshal([]byte(wholeJSON), &whole) != nil || json.Unmarshal([]byte(partsJSON), &parts) != nil || code != 0 {
		t.Fatalf("exit %d: %s", code, stderr)
	}
	if len(parts.Nights) != 96 || *parts.ClubIQ.Value != *whole.ClubIQ.Value || parts.Standings[0].Points != whole.Standings[0].Points {
		t.Errorf("got %d nights and a ClubIQ of %g, want 96 and %g", len(parts.Nights), *parts.ClubIQ.Value, *whole.ClubIQ.Value)
	}
	if len(parts.Problems) != 2 || !strings.Contains(stderr, "cut off") || !strings.Contains(stderr, "not public") {
		t.Errorf("got the problems %v, and on stderr %q", parts.Problems, stderr)
	}
}

func TestClubCalls(t *testing.T) {
	export := func(zone string) string {
		return `{"pokeriq_export": 1, "club": {"timezone": "` + zone + `"}, "nights": [` + lateNight + `]}`
	}
	tests := []struct {
		name, stdin, args string
		code              int
		stdout, stderr    string
	}{
		{"the report", string(clubsample.CSV(clubsample.Options{})), "-", 0, clubsample.Misspelt + " (", ""},
		{"a date order", fourPlayers, "--date-order mdy -", 0, "2025-03-04", ""},
		{"no date order", fourPlayers, "-", 1, "", "3 April 2025 or 4 March 2025"},
		{"a time zone", lateNight, "--timezone America/Denver -", 0, "2025-03-14", ""},
		{"an export's time zone", export("America/Denver"), "-", 0, "2025-03-14", ""},
		{"the flag before the export", export("America/Denver"), "--timezone UTC -", 0, "2025-03-15", ""},
		{"an export from nowhere", export("Mars"), "-", 2, "", "give --timezone"},
		{"a formula", lateNight, "--json --formula linear -", 0, `"name":"A","points":4,`, ""},
		{"a formula that fails", lateNight, "--json --formula pool/buyin -", 1, `"code":"formula_failed"`, "cannot be scored"},
		{"nothing", "", "--json -", 1, `"players":[],"nights":[],"standings":[]`, "empty"},
		{"only practice", `{"practice": true,` + lateNight[1:], "--json -", 1, `"code":"practice"`, "does not count"},
		{"practice is not among the nights", `{"practice": true,` + lateNight[1:], "--json -", 1, `"nights":[]`, "does not count"},
		{"no such file", "", "--json missing.tdt", 1, `"file":"missing.tdt"`, "missing.tdt"},
		{"no path", "", "--json", 2, "", "at least one file"},
		{"an unknown formula", lateNight, "--json --formula best -", 2, "", "best"},
		{"an unknown order", lateNight, "--date-order us -", 2, "", "dmy, mdy or ymd"},
		{"an encoding", strings.Replace(fourPlayers, "A", "Erdo\xf0an", 1), "--date-order mdy --encoding cp1254 -", 0, "Erdoğan", ""},
		{"an unknown encoding", lateNight, "--encoding turkish -", 2, "", "such as utf-8, windows-1250"},
		{"an unknown zone", lateNight, "--timezone Mars -", 2, "", "not a time zone"},
	}
	holds := func(got, want string) bool { return strings.Contains(got, want) && (want != "" || got == "") }
	for _, tt := range tests {
		code, stdout, stderr := run(t, tt.stdin, strings.Fields("club "+tt.args)...)
		if code != tt.code || !holds(stdout, tt.stdout) || !holds(stderr, tt.stderr) {
			t.Errorf("%s: exit %d\nstdout: %s\nstderr: %s", tt.name, code, stdout, stderr)
		}
	}
}
