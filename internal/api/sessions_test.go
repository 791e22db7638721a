package api_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

func TestSessionsComeNewestFirstOnRequest(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("hands.txt", cashHands(0, 1200))
	want := apptest.List[score.Session](a, "/sessions")
	slices.Reverse(want)
	if got := apptest.List[score.Session](a, "/sessions?sort=-time&limit=1"); len(want) < 2 || !cmp.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestASessionsIDOutlivesAnUploadOfItsEarlierHands(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("end.txt", cashHands(10, 10))
	id := apptest.List[score.Session](a, "/sessions")[0].ID
	a.Upload("start.txt", cashHands(0, 10))
	if got := apptest.Get[score.Session](a, "/sessions/"+id); got.Hands != 20 {
		t.Errorf("the session has %d hands, want all 20", got.Hands)
	}
	for _, other := range []string{"x", "0s", "0s1", "99" + id[1:], "1" + id[1:]} {
		wantRefusal(t, a.Refused(http.MethodGet, "/sessions/"+other, nil), http.StatusNotFound, "not_found")
	}
}

func TestARenamedPlayerKeepsTheirResults(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("hands.txt", cashHands(0, 20))
	before := playerResults(a)
	wantRefusal(t, a.Refused(http.MethodPatch, "", map[string]string{"name": " "}), http.StatusUnprocessableEntity, "invalid_request")
	a.Must(http.MethodPatch, "", map[string]string{"name": " Grace "}, nil)
	if got := apptest.Get[struct{ Name string }](a, "").Name; got != "Grace" || !cmp.Equal(playerResults(a), before) {
		t.Errorf("the name is %q, and the results differ by %s", got, cmp.Diff(before, playerResults(a)))
	}
}
