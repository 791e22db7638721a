package report_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pokeriq/pokeriq/internal/cli/report"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

func TestAClubFitsThePageAtAnyAge(t *testing.T) {
	for _, count := range []int{1, 3, 96} {
		nights := clubsample.Nights(clubsample.Options{Count: count})
		for _, n := range nights {
			n.Results[0].Name = strings.Repeat("Long", 20) + "\x1b[2J"
		}
		club, err := report.NewClubReport(view.New(book.Resolve(book.Input{Nights: nights})), league.Season{})
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		if err := report.Club(&out, club, false); err != nil || !strings.Contains(out.String(), "League standings") {
			t.Fatalf("got %q, %v", out.String(), err)
		}
		for line := range strings.SplitSeq(out.String(), "\n") {
			if utf8.RuneCountInString(line) > 80 || strings.Contains(line, "\x1b") {
				t.Errorf("after %d nights: %q", count, line)
			}
		}
	}
}
