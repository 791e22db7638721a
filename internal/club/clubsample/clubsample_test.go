package clubsample_test

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile"
)

func TestTheTableReadsBackAsItsNights(t *testing.T) {
	file := nightfile.Read("club.csv", clubsample.CSV(clubsample.Options{}), nightfile.Options{})
	if len(file.Problems) > 0 || len(file.Nights) != 2*clubsample.Season {
		t.Fatalf("got %d nights and the problems %v", len(file.Nights), file.Problems)
	}
	want := clubsample.Nights(clubsample.Options{})
	if diff := cmp.Diff(want, file.Nights, cmpopts.IgnoreFields(night.Night{}, "File", "Line")); diff != "" {
		t.Error(diff)
	}
}

func TestEveryNightCountsAndAddsUp(t *testing.T) {
	for _, n := range clubsample.Nights(clubsample.Options{Seed: 7, Count: 300}) {
		won, knockouts := 0.0, 0.0
		for _, r := range n.Results {
			won, knockouts = won+*r.Winnings, knockouts+r.Knockouts
		}
		if n.Verdict() != nil || won != *n.Pool() || int(knockouts) != len(n.Results)-1 {
			t.Errorf("%s: verdict %v, %g won of %g, %g knockouts among %d", n.Date, n.Verdict(), won, *n.Pool(), knockouts, len(n.Results))
		}
	}
}

func TestRangesAgreeAndSeedsDiffer(t *testing.T) {
	all := clubsample.Nights(clubsample.Options{})
	if diff := cmp.Diff(all[25:35], clubsample.Nights(clubsample.Options{First: 25, Count: 10})); diff != "" {
		t.Error(diff)
	}
	if bytes.Equal(clubsample.CSV(clubsample.Options{}), clubsample.CSV(clubsample.Options{Seed: 1})) {
		t.Error("two seeds give the same club")
	}
}

func TestOneNameIsALikelyDuplicate(t *testing.T) {
	got := book.Resolve(book.Input{Nights: clubsample.Nights(clubsample.Options{})}).Suggestions()
	if len(got) != 1 || got[0].Player.Name != clubsample.Misspelt || got[0].Into.Name != clubsample.Regular {
		t.Errorf("got %+v", got)
	}
}
