package api_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

func TestATokenStopsWorkingWhenItExpires(t *testing.T) {
	in := apptest.New(t)
	now := time.Now()
	in.Accounts.Clock = func() time.Time { return now }
	owner := in.SignUp(account.Player)
	wantRefusal(t, owner.Refused(http.MethodPost, "/tokens", map[string]any{"expires_at": now.Add(-time.Second)}), http.StatusUnprocessableEntity, "already_expired")

	var coach issuedToken
	owner.Must(http.MethodPost, "/tokens", map[string]any{"scope": "read", "expires_at": now.Add(time.Hour)}, &coach)
	now = now.Add(time.Hour - time.Second)
	owner.With(coach.Token).Must(http.MethodGet, "/score", nil, nil)
	now = now.Add(2 * time.Second)
	wantRefusal(t, owner.With(coach.Token).Refused(http.MethodGet, "/score", nil), http.StatusUnauthorized, "invalid_token")
	if got := apptest.List[account.Token](owner, "/tokens"); len(got) != 1 || got[0].Expires != nil {
		t.Errorf("the tokens are %+v, want the owner's alone", got)
	}
}

func TestAFullTokenThatExpiresCannotKeepTheAccount(t *testing.T) {
	owner := apptest.New(t).SignUp(account.Club)
	first, end := apptest.List[account.Token](owner, "/tokens")[0], time.Now().Add(time.Hour)
	var issued issuedToken
	owner.Must(http.MethodPost, "/tokens", map[string]any{"expires_at": end}, &issued)
	guest := owner.With(issued.Token)
	for _, longer := range []map[string]any{{}, {"expires_at": end.Add(time.Second)}} {
		wantRefusal(t, guest.Refused(http.MethodPost, "/tokens", longer), http.StatusForbidden, "insufficient_scope")
	}
	guest.Must(http.MethodPost, "/tokens", map[string]any{"expires_at": end}, nil)
	wantRefusal(t, guest.Refused(http.MethodDelete, "/tokens/"+first.ID, nil), http.StatusConflict, "last_token")
}
