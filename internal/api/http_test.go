package api_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func TestErrorsAreProblemsThatNameTheCause(t *testing.T) {
	in := apptest.New(t)
	a := in.SignUp(account.Player)
	for _, tc := range []struct {
		method, url string
		body        any
		status      int
		code, says  string
	}{
		{"GET", in.URL + "/v1/nothing", nil, 404, "no_route", "/openapi.json"},
		{"PUT", a.AccountURL("/uploads"), nil, 405, "method_not_allowed", "GET, POST"},
		{"POST", in.URL + "/v1/players", nil, 400, "invalid_request", "body is required"},
		{"POST", in.URL + "/v1/players", []byte(`{"name":`), 400, "invalid_request", "JSON"},
		{"POST", in.URL + "/v1/players", []byte(`{"name":"  "}`), 422, "invalid_request", "body.name"},
		{"POST", in.URL + "/v1/players", []byte(`{"name":"Ada","nick":1}`), 422, "invalid_request", "nick"},
		{"POST", in.URL + "/v1/players", bytes.Repeat([]byte(" "), 1<<20+1), 413, "too_large", "1 MiB"},
		{"GET", a.AccountURL("/score?mode=mtt"), nil, 422, "invalid_request", "cash, tournament"},
		{"GET", a.AccountURL("/sessions?limit=0"), nil, 422, "invalid_request", "query.limit"},
		{"GET", a.AccountURL("/sessions?cursor=-1"), nil, 422, "bad_cursor", "cursor"},
		{"GET", a.AccountURL("/uploads?cursor=nonsense"), nil, 422, "bad_cursor", "cursor"},
		{"GET", a.AccountURL("/stats?seat=btn"), nil, 422, "invalid_request", "query.seat"},
		{"GET", a.AccountURL("/stats?position=dealer"), nil, 422, "invalid_request", "btn"},
		{"GET", a.AccountURL("/stats?group_by=mood"), nil, 422, "invalid_request", "position"},
		{"GET", a.AccountURL("/uploads/none"), nil, 404, "not_found", "upload"},
		{"GET", a.AccountURL("/hands/RC1"), nil, 404, "not_found", "hand"},
		{"GET", a.AccountURL("/export"), nil, 404, "not_found", "POST"},
		{"POST", a.AccountURL("/uploads"), make([]byte, 4<<20+1), 413, "too_large", "/upload-urls"},
	} {
		got := exchange(t, tc.method, tc.url, a.Token, tc.body)
		var problem struct {
			Status       int
			Code, Detail string
			RequestID    string `json:"request_id"`
		}
		err := json.Unmarshal([]byte(got.body), &problem)
		if err != nil || got.status != tc.status || problem.Status != tc.status || problem.Code != tc.code || !strings.Contains(problem.Detail, tc.says) {
			t.Errorf("%s %s: got %d %s, want %d %s saying %q", tc.method, tc.url, got.status, got.body, tc.status, tc.code, tc.says)
		}
		if got.header.Get("Content-Type") != "application/problem+json" || problem.RequestID != got.header.Get("X-Request-Id") {
			t.Errorf("%s %s: headers %v", tc.method, tc.url, got.header)
		}
	}
}

func TestJSONNeedsNoContentType(t *testing.T) {
	got := exchange(t, http.MethodPost, apptest.New(t).URL+"/v1/players", "", []byte(`{"name":"Ada"}`),
		"Content-Type", "application/x-www-form-urlencoded")
	if got.status != http.StatusCreated || got.header.Get("Cache-Control") != "no-store" {
		t.Errorf("got %d %v %s", got.status, got.header, got.body)
	}
}

func TestReadsCarryAnETag(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	read := func(etags string) rawReply {
		return exchange(t, http.MethodGet, a.AccountURL("/score"), a.Token, nil, "If-None-Match", etags)
	}
	first := read("")
	etag := first.header.Get("ETag")
	if first.header.Get("Cache-Control") != "private, no-cache" {
		t.Errorf("Cache-Control is %q", first.header.Get("Cache-Control"))
	}
	if got := read(`"other", W/` + etag); got.status != http.StatusNotModified || got.body != "" || got.header.Get("ETag") != etag {
		t.Errorf("unchanged: got %d %q", got.status, got.body)
	}
	a.Upload("a.txt", cashHands(0, 5))
	if got := read(etag); got.status != http.StatusOK || got.header.Get("ETag") == etag {
		t.Errorf("changed: got %d with ETag %s", got.status, got.header.Get("ETag"))
	}
}

func TestOnlyListedOriginsReadPrivateRoutes(t *testing.T) {
	const listed, other = "https://app.example", "https://other.example"
	in := apptest.Start(t, storetest.New(t), app.Settings{SignUp: api.SignUpOpen, Origins: []string{listed}})
	a := in.SignUp(account.Player)
	for _, tc := range []struct{ url, origin, want string }{
		{a.AccountURL("/score"), listed, listed},
		{a.AccountURL("/score"), other, ""},
		{in.URL + "/healthz", other, "*"},
	} {
		preflight := exchange(t, http.MethodOptions, tc.url, "", nil, "Origin", tc.origin, "Access-Control-Request-Method", "GET")
		refused := exchange(t, http.MethodGet, tc.url, "", nil, "Origin", tc.origin)
		for _, got := range []rawReply{preflight, refused, exchange(t, http.MethodGet, tc.url, a.Token, nil, "Origin", tc.origin)} {
			if allowed := got.header.Get("Access-Control-Allow-Origin"); allowed != tc.want {
				t.Errorf("%s from %s (%d): allows %q, want %q", tc.url, tc.origin, got.status, allowed, tc.want)
			}
		}
		if sendsToken := strings.Contains(preflight.header.Get("Access-Control-Allow-Headers"), "Authorization"); sendsToken != (tc.want != "") {
			t.Errorf("%s from %s: preflight headers %v", tc.url, tc.origin, preflight.header)
		}
	}
}

func TestFaultsAreLoggedButNotShownAndLogsHoldNoSecrets(t *testing.T) {
	var log bytes.Buffer
	var broken bool
	s := storetest.Intercept(storetest.New(t), func(_ storetest.Call, do func() error) error {
		if broken {
			return errors.New("the disk is on fire")
		}
		return do()
	})
	installation := app.New(s, app.Settings{}, trace.NewLogger(&log, slog.LevelDebug))
	head, token, err := installation.Accounts.Create(t.Context(), account.Player, account.Profile{})
	if err != nil {
		t.Fatal(err)
	}
	post := func() *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/v1/me/uploads?filename=private-name", strings.NewReader("private-content"))
		r.URL.Path = "/v1/" + head.String() + "/uploads"
		r.Header.Set("Authorization", "Bearer "+token)
		installation.Handler(nil).ServeHTTP(w, r)
		return w
	}
	post()
	broken = true
	w := post()
	if w.Code != http.StatusInternalServerError || strings.Contains(w.Body.String(), "fire") {
		t.Errorf("got %d %s", w.Code, w.Body)
	}
	if !regexp.MustCompile(`on fire.*"request_id":"` + w.Header().Get("X-Request-Id")).Match(log.Bytes()) {
		t.Errorf("the log does not tie the fault to its request:\n%s", &log)
	}
	if strings.Contains(log.String(), "private-") || strings.Contains(log.String(), token) || !strings.Contains(log.String(), `"status":202`) {
		t.Errorf("the log holds too much or too little:\n%s", &log)
	}
}

func TestOpenAPIIsWhole(t *testing.T) {
	text := exchange(t, http.MethodGet, apptest.New(t).URL+"/openapi.json", "", nil).body
	var document struct {
		Components struct{ Schemas map[string]any }
		Paths      map[string]map[string]struct{ OperationID, Summary string }
	}
	if err := json.Unmarshal([]byte(text), &document); err != nil {
		t.Fatal(err)
	}
	for _, reference := range regexp.MustCompile(`"#/components/schemas/([^"]+)"`).FindAllStringSubmatch(text, -1) {
		if document.Components.Schemas[reference[1]] == nil {
			t.Errorf("there is no schema %s", reference[1])
		}
	}
	seen := map[string]bool{"": true}
	for path, operations := range document.Paths {
		for method, op := range operations {
			if seen[op.OperationID] || op.Summary == "" {
				t.Errorf("%s %s needs an id of its own and a summary: %+v", method, path, op)
			}
			seen[op.OperationID] = true
		}
	}
	for _, name := range []string{"Track", "Leak", "Session", "Upload", "Hand"} {
		if document.Components.Schemas[name] == nil {
			t.Errorf("%s is not described", name)
		}
	}
}
