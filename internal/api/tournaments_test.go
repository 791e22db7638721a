package api_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/stats"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

const handsPerTournament = 150

type tournamentTotals struct {
	Items          []tournament.Totals
	WithoutSummary int `json:"without_summary"`
}

func summariesOf(first, count int) []byte {
	return sample.Summaries(sample.Options{First: first * handsPerTournament, Count: count * handsPerTournament})
}

func TestATournamentCountsOnceAndGoesWithItsLastUpload(t *testing.T) {
	in := apptest.New(t)
	a, later := in.SignUp(account.Player), in.SignUp(account.Player)
	first, second := a.Upload("a.txt", summariesOf(0, 12)), a.Upload("b.txt", summariesOf(8, 12))
	if second.Status != uploads.Done || *second.Added != 0 || *second.TournamentsAdded != 8 || *second.TournamentsDuplicate != 4 || *second.Skipped != 0 {
		t.Errorf("the second upload is %+v", second)
	}
	totals := apptest.Get[tournamentTotals](a, "/tournaments/totals").Items
	if len(totals) != 1 || totals[0].Tournaments != 20 || totals[0].Cost != 220 || totals[0].ROIHigh == nil {
		t.Errorf("the totals are %+v", totals)
	}

	a.Must(http.MethodDelete, "/uploads/"+first.ID, nil, nil)
	a.Upload("c.txt", summariesOf(8, 1)) // which waits for the deletion
	later.Upload("b.txt", summariesOf(8, 12))
	for _, path := range []string{"/tournaments", "/tournaments/totals"} {
		if diff := cmp.Diff(apptest.Get[any](later, path), apptest.Get[any](a, path)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
}

func TestATournamentLeadsToItsHands(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	hands := sample.Text(sample.Options{Site: poker.PokerStars, Tournament: true, Count: 2*handsPerTournament + 40})
	if u := a.Upload("mixed.txt", slices.Concat(summariesOf(2, 2), hands)); *u.Added != 340 || *u.TournamentsAdded != 2 {
		t.Errorf("the upload is %+v", u)
	}
	if missing := apptest.Get[tournamentTotals](a, "/tournaments/totals").WithoutSummary; missing != 2 {
		t.Errorf("%d tournaments have no summary, want 2", missing)
	}
	listed := apptest.List[tournament.Tournament](a, "/tournaments")
	if len(listed) != 2 || listed[0].Hands != 0 || listed[1].Hands != 40 {
		t.Fatalf("the tournaments are %+v", listed)
	}
	id := listed[1].ID
	own := apptest.List[player.TournamentHand](a, "/tournaments/"+id+"/hands")
	if len(own) != 40 || apptest.Get[player.Hand](a, "/hands/"+own[0].HandID).PlayedAt.Before(*listed[1].Start) {
		t.Errorf("its hands are %+v", own)
	}
	if got := apptest.Get[stats.TableResult](a, "/stats?mode=tournament&tournament="+id).Hands; got != 40 {
		t.Errorf("its statistics are of %d hands", got)
	}
}
