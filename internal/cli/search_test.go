package cli_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/search"
)

func runSearch(t *testing.T, args ...string) (code int, stdout, stderr string) {
	hands := slices.Concat(sampleHands(0, 200), sampleHands(0, 50), sample.Text(sample.Options{Seed: 2, Tournament: true, Count: 7}))
	return run(t, string(hands), append([]string{"search", "-"}, args...)...)
}

func TestSearchListsTheBiggestLosersOnce(t *testing.T) {
	code, stdout, stderr := runSearch(t, "--json", "--sort", "net", "--limit", "3")
	var page search.HandPage
	if err := json.Unmarshal([]byte(stdout), &page); err != nil || code != 0 || len(page.Items) != 3 || page.Total.Hands != 200 {
		t.Fatalf("exit code %d, after %s: %v", code, stdout, err)
	}
	if worst := page.Items[0]; worst.NetBB >= 0 || worst.NetBB > page.Items[1].NetBB || worst.HandID == page.Items[1].HandID {
		t.Errorf("the first are %+v", page.Items[:2])
	}
	if !strings.Contains(stderr, "Not searched: 7 hands of --mode tournament") {
		t.Errorf("the other track goes unmentioned in %q", stderr)
	}
	if _, table, _ := runSearch(t, "--sort", "net", "--did-not", "three_bet"); !strings.Contains(table, "that match") {
		t.Errorf("the table is %q", table)
	}
}

func TestAWrongFilterIsAWrongCall(t *testing.T) {
	for _, args := range [][]string{{"--cards", "AX"}, {"--sort", "luck"}, {"--mode", "mtt"}, {"--session", "x"}} {
		if code, _, stderr := runSearch(t, args...); code != 2 || !strings.Contains(stderr, args[0][2:]) {
			t.Errorf("%q: exit code %d, after %q", args, code, stderr)
		}
	}
}
