package api_test

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

func TestAnUploadSaysHowTheScoreAndLeaksChanged(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	tournaments := a.Upload("tournaments.txt", sample.Text(sample.Options{Seed: 2, Tournament: true, Count: 7}))
	a.Upload("first.txt", cashHands(0, 25))
	before := apptest.Get[score.Track](a, "/score")
	u := a.Upload("second.txt", cashHands(25, 3000))
	after := apptest.Get[score.Track](a, "/score")
	if len(u.Changes) != 1 || len(before.Leaks) > 0 || len(after.Leaks) == 0 || before.Score == after.Score {
		t.Fatalf("from %d with %d leaks to %d with %d, the changes are %+v", before.Score, len(before.Leaks), after.Score, len(after.Leaks), u.Changes)
	}
	want := uploads.Change{
		Mode: "cash", Game: "holdem", At: u.Changes[0].At, ScoreBefore: before.Score, ScoreAfter: after.Score, LeaksClosed: []uploads.NamedLeak{},
	}
	for _, l := range after.Leaks {
		want.LeaksOpened = append(want.LeaksOpened, uploads.NamedLeak{ID: l.ID, Title: l.Title})
	}
	a.Must(http.MethodDelete, "/uploads/"+tournaments.ID, nil, nil) // which merges every upload again
	if diff := cmp.Diff([]uploads.Change{want}, apptest.Get[uploads.Upload](a, "/uploads/"+u.ID).Changes); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	uploader := a.With(issueToken(a, account.UploadScope).Token)
	for _, seen := range append(apptest.List[uploads.Upload](uploader, "/uploads"), apptest.Get[uploads.Upload](uploader, "/uploads/"+u.ID)) {
		if seen.Changes != nil {
			t.Errorf("an upload token reads %+v", seen.Changes)
		}
	}
	if repeat := a.Upload("repeat.txt", cashHands(0, 10)); repeat.Changes != nil {
		t.Errorf("hands that were here already changed %+v", repeat.Changes)
	}
}

func TestAReadWaitsForAnUploadThatIsPending(t *testing.T) {
	in := apptest.New(t)
	a := in.SignUp(account.Player)
	lease, err := in.Queue.Acquire(t.Context(), a.Account) // as a busy worker would
	if err != nil {
		t.Fatal(err)
	}
	var u uploads.Upload
	a.Must(http.MethodPost, "/uploads", cashHands(0, 10), nil)
	a.Must(http.MethodPost, "/uploads", cashHands(10, 10), &u)
	path := "/uploads/" + u.ID
	wantRefusal(t, a.Refused(http.MethodGet, path+"?wait=21", nil), http.StatusUnprocessableEntity, "invalid_request")
	if got := apptest.Get[uploads.Upload](a, path+"?wait=1"); got.Status != uploads.Pending {
		t.Fatalf("when the wait ran out it was %s", got.Status)
	}

	worked := make(chan error)
	time.AfterFunc(100*time.Millisecond, func() {
		worked <- errors.Join(in.Queue.Release(t.Context(), lease), in.Worker.Work(t.Context(), a.Account))
	})
	got := apptest.Get[uploads.Upload](a, path+"?wait=20")
	if err := <-worked; err != nil || got.Status != uploads.Done || !got.Changes[0].Shared || got.Changes[0].ScoreBefore != score.Start {
		t.Errorf("got %+v, %v; want it done together with the other upload", got, err)
	}
}
