package api_test

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

type issuedToken struct{ ID, Token, Scope, Label string }

func issueToken(a *apptest.Account, scope account.Scope) (token issuedToken) {
	a.Must(http.MethodPost, "/tokens", map[string]any{"scope": scope}, &token)
	return token
}

// documentedRoutes lists "METHOD /path" for every operation in the OpenAPI document.
func documentedRoutes(t *testing.T, url string) (routes []string) {
	var document struct{ Paths map[string]map[string]any }
	if err := json.Unmarshal([]byte(exchange(t, http.MethodGet, url+"/openapi.json", "", nil).body), &document); err != nil {
		t.Fatal(err)
	}
	for path, operations := range document.Paths {
		for method := range operations {
			routes = append(routes, strings.ToUpper(method)+" "+path)
		}
	}
	slices.Sort(routes)
	return routes
}

// What may be done is spelled out here again, apart from the routes' own tables.
var (
	openRoutes = []string{
		"GET /healthz", "GET /openapi.json", "POST /v1/players", "POST /v1/clubs",
		"GET /v1/formulas", "GET /v1/formulas/check",
		"GET /v1/formulas/preview", "POST /v1/formulas/preview", "GET /v1/formulas/preview.svg", "POST /v1/formulas/preview.svg",
	}
	forUploadTokens = regexp.MustCompile(`^(GET |GET /status|GET /uploads(/{upload})?|POST /(uploads|upload-urls|upload-previews|nights))$`)
	notForReaders   = regexp.MustCompile(`^(POST|PUT|PATCH|DELETE) |^GET /(tokens|edits|export|webhooks)`)
	notForEditors   = regexp.MustCompile(`^PATCH $|^(PUT|DELETE) /hidden|^DELETE (/uploads/{upload}|/seasons/{season})?$| /(tokens|export|webhooks)`)
	forOperators    = regexp.MustCompile(` /tokens`)
)

func TestEveryRouteTurnsAwayWhomItShould(t *testing.T) {
	in := apptest.New(t)
	routes := documentedRoutes(t, in.URL)
	walked := 0
	for _, kinds := range [][2]account.Kind{{account.Player, account.Club}, {account.Club, account.Player}} {
		owner, deleted := in.SignUp(kinds[0]), in.SignUp(kinds[0])
		deleted.Must(http.MethodDelete, "", nil, nil)
		revoked := issueToken(owner, account.FullScope)
		owner.Must(http.MethodDelete, "/tokens/"+revoked.ID, nil, nil)
		reader, uploader := issueToken(owner, account.ReadScope).Token, issueToken(owner, account.UploadScope).Token
		editor := issueToken(owner, account.EditScope).Token
		stranger, otherKind := in.SignUp(kinds[0]).Token, in.SignUp(kinds[1]).Token
		forged := strings.Replace(stranger, strings.Split(stranger, "_")[2], owner.Account.ID, 1)

		for _, route := range routes {
			method, pattern, _ := strings.Cut(route, " ")
			rest, ok := strings.CutPrefix(pattern, "/v1/"+string(kinds[0])+"/{id}")
			if !ok {
				continue
			}
			walked++
			path := regexp.MustCompile(`{\w+}`).ReplaceAllString(rest, account.NewID())
			check := func(who, token string, refusedWith int) {
				got := exchange(t, method, owner.AccountURL(path), token, nil)
				turnedAway := got.status == http.StatusUnauthorized || got.status == http.StatusForbidden
				if refusedWith == 0 && (turnedAway || got.status >= http.StatusInternalServerError) || refusedWith != 0 && got.status != refusedWith {
					t.Errorf("%s with %s: got %d, want %d: %s", route, who, got.status, refusedWith, got.body)
				}
				if refusedWith == http.StatusNotFound && !strings.Contains(got.body, "no such "+kinds[0].Noun()) {
					t.Errorf("%s with %s got past the account: %s", route, who, got.body)
				}
			}
			unless := func(allowed bool) int {
				if allowed {
					return 0
				}
				return http.StatusForbidden
			}
			check("no token", "", http.StatusUnauthorized)
			check("nonsense", "a.b.c", http.StatusUnauthorized)
			check("a forged token", forged, http.StatusUnauthorized)
			check("a revoked token", revoked.Token, http.StatusUnauthorized)
			check("a deleted account's token", deleted.Token, http.StatusUnauthorized)
			check("a stranger's token", stranger, http.StatusNotFound)
			check("a "+kinds[1].Noun()+"'s token", otherKind, http.StatusNotFound)
			check("a read token", reader, unless(!notForReaders.MatchString(method+" "+rest)))
			check("an upload token", uploader, unless(forUploadTokens.MatchString(method+" "+rest)))
			check("an edit token", editor, unless(!notForEditors.MatchString(method+" "+rest)))
			check("the operator key", apptest.OperatorKey, unless(forOperators.MatchString(method+" "+rest)))
		}
	}
	outside := slices.DeleteFunc(slices.Clone(routes), func(route string) bool { return strings.Contains(route, "/{id}") })
	if want := slices.Sorted(slices.Values(openRoutes)); !slices.Equal(outside, want) || walked+len(outside) != len(routes) {
		t.Errorf("walked %d of %d routes; outside any account are %q, want %q", walked, len(routes), outside, want)
	}
}

func TestSignUp(t *testing.T) {
	name := map[string]string{"name": "Ada"}
	for _, tc := range []struct {
		name    string
		signUp  api.SignUp
		token   string
		headers []string
		want    int
	}{
		{"closed by default", "", "", nil, http.StatusForbidden},
		{"closed to a wrong key", api.SignUpClosed, "guess", nil, http.StatusForbidden},
		{"the operator", api.SignUpClosed, apptest.OperatorKey, nil, http.StatusCreated},
		{"open", api.SignUpOpen, "", []string{"X-Forwarded-For", "203.0.113.7"}, http.StatusCreated},
		{"local", api.SignUpLocal, "", nil, http.StatusCreated},
		{"local, behind a proxy", api.SignUpLocal, "", []string{"X-Forwarded-For", "203.0.113.7"}, http.StatusForbidden},
		{"local, under another name", api.SignUpLocal, "", []string{"Host", "poker.example"}, http.StatusForbidden},
	} {
		t.Run(tc.name, func(t *testing.T) {
			in := apptest.Start(t, storetest.New(t), app.Settings{SignUp: tc.signUp, OperatorKeyHash: account.HashSecret(apptest.OperatorKey)})
			for _, path := range []string{"/v1/players", "/v1/clubs"} {
				got := exchange(t, http.MethodPost, in.URL+path, tc.token, name, tc.headers...)
				if got.status != tc.want || tc.want == http.StatusForbidden && !strings.Contains(got.body, `"signup_closed"`) {
					t.Errorf("%s: got %d, want %d: %s", path, got.status, tc.want, got.body)
				}
			}
		})
	}
}

func TestTheOperatorRecoversAnAccount(t *testing.T) {
	owner := apptest.New(t).SignUp(account.Player)
	operator := owner.With(apptest.OperatorKey)
	lost := apptest.List[issuedToken](operator, "/tokens")[0]
	wantRefusal(t, owner.Refused(http.MethodDelete, "/tokens/"+lost.ID, nil), http.StatusConflict, "last_token")

	operator.Must(http.MethodDelete, "/tokens/"+lost.ID, nil, nil)
	wantRefusal(t, owner.Refused(http.MethodGet, "/score", nil), http.StatusUnauthorized, "invalid_token")
	recovered := owner.With(issueToken(operator, account.FullScope).Token)
	if tokens := apptest.List[issuedToken](recovered, "/tokens"); len(tokens) != 1 || tokens[0].Token != "" {
		t.Errorf("tokens = %+v, want one, without its secret", tokens)
	}
}

func TestSecretsAreNotStored(t *testing.T) {
	in := apptest.New(t)
	owner := in.SignUp(account.Player)
	random, records := owner.Token[strings.LastIndex(owner.Token, "_")+1:], 0
	for record, err := range store.All(t.Context(), in.Accounts.Records, store.Query{Partition: owner.Account.String(), Limit: 10}) {
		if records++; err != nil || strings.Contains(record.Name+string(record.Value), random) {
			t.Errorf("record %s holds the secret, or failed: %v", record.Name, err)
		}
	}
	if records != 2 {
		t.Errorf("found %d records, want the head and the token", records)
	}
}

func TestMeIsTheTokensAccount(t *testing.T) {
	in := apptest.New(t)
	owner := in.SignUp(account.Player)
	if got := exchange(t, http.MethodGet, in.URL+"/v1/players/me", owner.Token, nil); !strings.Contains(got.body, owner.Account.ID) {
		t.Errorf("got %d %s", got.status, got.body)
	}
	if got := exchange(t, http.MethodGet, in.URL+"/v1/clubs/me", owner.Token, nil); got.status != http.StatusNotFound {
		t.Errorf("a player's token as a club: got %d %s", got.status, got.body)
	}
}
