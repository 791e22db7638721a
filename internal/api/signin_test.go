package api_test

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// A testIssuer is an OpenID Connect issuer on loopback, and an app that trusts it.
type testIssuer struct {
	t    *testing.T
	url  string
	key  *rsa.PrivateKey
	down atomic.Value // the path that fails
	app  *apptest.Installation
}

func newRSAKey(t *testing.T) *rsa.PrivateKey {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func newTestIssuer(t *testing.T) *testIssuer {
	i := &testIssuer{t: t, key: newRSAKey(t)}
	provider := &oidctest.Server{PublicKeys: []oidctest.PublicKey{{PublicKey: i.key.Public(), KeyID: "k", Algorithm: oidc.RS256}}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == i.down.Load() {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		provider.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	i.url = server.URL
	provider.SetIssuer(i.url)
	i.app = apptest.Start(t, storetest.New(t), app.Settings{Issuer: i.url, IssuerClients: []string{"https://poker.example.com", "phone"}})
	return i
}

// signIn returns a caller whose token has the usual claims, but for those given.
func (i *testIssuer) signIn(key *rsa.PrivateKey, changed map[string]any) *apptest.Account {
	claims := map[string]any{"iss": i.url, "sub": "ada", "aud": "phone", "exp": time.Now().Add(time.Hour).Unix()}
	maps.Copy(claims, changed)
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	raw, err := json.Marshal(claims)
	if err != nil {
		i.t.Fatal(err)
	}
	me := account.Ref{Kind: account.Player, ID: "me"}
	return apptest.As(i.t, client.Client{URL: i.app.URL, Account: me, Token: oidctest.SignIDToken(key, "k", oidc.RS256, string(raw))})
}

func TestSigningInOpensOneAccountForEachPerson(t *testing.T) {
	i := newTestIssuer(t)
	ada, bob := i.signIn(i.key, nil), i.signIn(i.key, map[string]any{"sub": "bob"})
	if got := apptest.Get[score.Track](ada, "/score"); got.Score != score.Start {
		t.Errorf("a newcomer's score is %d", got.Score)
	}
	ada.Upload("a.txt", cashHands(0, 20))

	cognitoAccessToken := i.signIn(i.key, map[string]any{"aud": nil, "client_id": "phone"})
	if a, b := apptest.Get[score.Track](cognitoAccessToken, "/score"), apptest.Get[score.Track](bob, "/score"); a.Hands != 20 || b.Hands != 0 {
		t.Errorf("ada has %d hands and bob %d, want 20 and 0", a.Hands, b.Hands)
	}
	bob.Account.ID = apptest.Get[struct{ ID string }](ada, "").ID
	wantRefusal(t, bob.Refused(http.MethodGet, "/score", nil), http.StatusNotFound, "not_found")

	ada.Must(http.MethodDelete, "", nil, nil)
	if again := ada.Upload("a.txt", cashHands(0, 5)); *again.Added != 5 || apptest.Get[score.Track](ada, "/score").Hands != 5 {
		t.Errorf("after deleting her account, ada did not start afresh: %+v", again)
	}
}

func TestATokenBoundToAListedURLCounts(t *testing.T) {
	i := newTestIssuer(t)
	i.signIn(i.key, map[string]any{"aud": "https://poker.example.com", "client_id": "phone"}).Must(http.MethodGet, "/score", nil, nil)
}

func TestBadSignInTokensAreRefused(t *testing.T) {
	i := newTestIssuer(t)
	for name, caller := range map[string]*apptest.Account{
		"another key":               i.signIn(newRSAKey(t), nil),
		"expired":                   i.signIn(i.key, map[string]any{"exp": time.Now().Add(-time.Minute).Unix()}),
		"another issuer":            i.signIn(i.key, map[string]any{"iss": i.url + "/other"}),
		"another app":               i.signIn(i.key, map[string]any{"aud": "other"}),
		"our app, for another API":  i.signIn(i.key, map[string]any{"aud": "https://other.example.com", "client_id": "phone"}),
		"another app, by client id": i.signIn(i.key, map[string]any{"aud": nil, "client_id": "other"}),
		"no app":                    i.signIn(i.key, map[string]any{"aud": nil}),
		"nobody":                    i.signIn(i.key, map[string]any{"sub": nil}),
	} {
		if got := caller.Refused(http.MethodGet, "/score", nil); got.Status != http.StatusUnauthorized {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestAnIssuersOutageSignsNobodyOut(t *testing.T) {
	i := newTestIssuer(t)
	ada := i.signIn(i.key, nil)
	for _, path := range []string{"/.well-known/openid-configuration", "/keys"} {
		i.down.Store(path)
		wantRefusal(t, ada.Refused(http.MethodGet, "/score", nil), http.StatusInternalServerError, "internal")
	}
	i.down.Store("")
	ada.Must(http.MethodGet, "/score", nil, nil)
}

func TestKnownKeysOutlastAnIssuersOutage(t *testing.T) {
	i := newTestIssuer(t)
	ada, stranger := i.signIn(i.key, nil), i.signIn(newRSAKey(t), nil)
	ada.Must(http.MethodGet, "/score", nil, nil)

	i.down.Store("/keys")
	// Until the fetch that ada's token started is cleared, the stranger shares it and gets 401.
	refused := stranger.Refused(http.MethodGet, "/score", nil)
	for try := 0; refused.Status == http.StatusUnauthorized && try < 1000; try++ {
		refused = stranger.Refused(http.MethodGet, "/score", nil)
	}
	wantRefusal(t, refused, http.StatusInternalServerError, "internal")
	ada.Must(http.MethodGet, "/score", nil, nil)
}
