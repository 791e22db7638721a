package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/rating"
)

func TestBacktestPoolsOneClubForEachPath(t *testing.T) {
	folder := historiesFolder(t, map[string][]byte{"club.csv": clubsample.CSV(clubsample.Options{})})
	var got struct {
		Clubs  []rating.Backtest
		Pooled rating.Backtest
	}
	_, stdout, _ := run(t, lateNight, "backtest", "--json", folder, "-")
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || len(got.Clubs) != 2 {
		t.Fatalf("got %s, %v", stdout, err)
	}
	if got.Clubs[1].Pairs != 6 || got.Pooled.Nights != 97 || got.Pooled.Pairs != got.Clubs[0].Pairs+6 {
		t.Errorf("got %+v", got)
	}

	figures := fmt.Sprintf("%.4f  %.4f  0.6931", got.Pooled.FeltIQ.LogLoss, got.Pooled.Elo.LogLoss)
	code, stdout, _ := run(t, lateNight, "backtest", folder, "-")
	if _, pooled, _ := strings.Cut(stdout, "Pooled"); code != 0 || !strings.Contains(pooled, figures) {
		t.Errorf("exit %d, and no %s in\n%s", code, figures, stdout)
	}
}

func TestBacktestOfNothing(t *testing.T) {
	if code, stdout, stderr := run(t, "", "backtest", "-"); code != 1 || stdout != "" || !strings.Contains(stderr, "empty") {
		t.Errorf("exit %d\nstdout: %s\nstderr: %s", code, stdout, stderr)
	}
}
