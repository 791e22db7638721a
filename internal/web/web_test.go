package web_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"

	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/lambdas"
	"github.com/pokeriq/pokeriq/internal/club/rating"
	"github.com/pokeriq/pokeriq/internal/player/stats"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/awsstore"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
	"github.com/pokeriq/pokeriq/internal/web"
)

type site struct{ http.Handler }

func siteOn(s store.Store) site {
	return site{app.New(s, app.Settings{}, slog.New(slog.DiscardHandler)).Handler(nil)}
}

func localSite(t *testing.T) site { return siteOn(storetest.NewLocal(t).Store()) }

// get takes headers as names and values in turn.
func (s site) get(path string, headers ...string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	s.ServeHTTP(reply, request)
	return reply
}

// assets returns the path under which the files of this release are served.
func (s site) assets() string {
	return regexp.MustCompile(`/assets/\w+/`).FindString(s.get("/").Body.String())
}

func pagePaths() []string {
	return []string{"/", web.PlayerPath, web.ClubPath, web.ReferencePath, web.FramePath, web.SamplePath}
}

func TestPagesHaveAStrictPolicy(t *testing.T) {
	s := localSite(t)
	for _, path := range pagePaths() {
		ancestors := "'none'"
		if path == web.FramePath {
			ancestors = "*"
		}
		want := "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; " +
			"form-action 'none'; frame-ancestors " + ancestors + "; require-trusted-types-for 'script'; trusted-types 'none'"
		if got := s.get(path).Header().Get("Content-Security-Policy"); got != want {
			t.Errorf("%s has the policy\n%s, want\n%s", path, got, want)
		}
	}
}

func TestOnlyPagesThatUploadMayReachTheBucket(t *testing.T) {
	const endpoint = "http://127.0.0.1:9" // signing makes no request
	s := siteOn(awsstore.New(aws.Config{
		Region: "eu-north-1", BaseEndpoint: new(endpoint), Credentials: credentials.NewStaticCredentialsProvider("dummy", "dummy", ""),
	}, "uploads", "table"))
	for _, path := range pagePaths() {
		want := "connect-src 'self';"
		if path == web.PlayerPath || path == web.ClubPath {
			want = "connect-src 'self' " + endpoint + "/uploads;"
		}
		if got := s.get(path).Header().Get("Content-Security-Policy"); !strings.Contains(got, want) {
			t.Errorf("%s has the policy %s, want %s", path, got, want)
		}
	}
}

func TestAllThatAPageLoadsIsServedFromHere(t *testing.T) {
	s := localSite(t)
	reference := regexp.MustCompile(`(?m)(?:<\w+ [^>]*(?:src|href)=|^import .* from |^@import )"([^"]+)"`)
	seen := map[string]bool{}
	var visit func(*url.URL)
	visit = func(u *url.URL) {
		if seen[u.String()] {
			return
		}
		seen[u.String()] = true
		reply := s.get(u.Path)
		if u.Host != "" || reply.Code != http.StatusOK {
			t.Errorf("%s: status %d", u, reply.Code)
		}
		if !strings.HasSuffix(u.Path, "/publish.js") { // which writes tags for other sites
			for _, match := range reference.FindAllStringSubmatch(reply.Body.String(), -1) {
				next, err := u.Parse(match[1])
				if err != nil {
					t.Fatal(err)
				}
				visit(next)
			}
		}
	}
	for _, path := range pagePaths() {
		visit(&url.URL{Path: path})
	}
	if !seen[s.assets()+"ui/dom.js"] {
		t.Errorf("no import was followed: %v", seen)
	}
}

func TestUnknownPaths(t *testing.T) {
	s := localSite(t)
	for path, contentType := range map[string]string{
		"/v1/nothing":                    "application/problem+json",
		"/player/more":                   "application/problem+json",
		s.assets() + "nothing.js":        "text/plain",
		s.assets() + "pages/sample.html": "text/plain",
	} {
		if reply := s.get(path); reply.Code != http.StatusNotFound || !strings.HasPrefix(reply.Header().Get("Content-Type"), contentType) {
			t.Errorf("%s: got %d %s, want 404 %s", path, reply.Code, reply.Header().Get("Content-Type"), contentType)
		}
	}
}

func TestCaching(t *testing.T) {
	s := localSite(t)
	for path, want := range map[string]string{
		web.PlayerPath:            "no-cache",
		"/embed.js":               "public, max-age=3600",
		s.assets() + "ui/dom.js":  "public, max-age=31536000, immutable",
		"/assets/older/ui/dom.js": "no-store",
	} {
		reply := s.get(path)
		if got := reply.Header().Get("Cache-Control"); got != want {
			t.Errorf("%s: Cache-Control is %q, want %q", path, got, want)
		}
		etag := reply.Header().Get("ETag")
		if got := s.get(path, "If-None-Match", etag).Code; got != http.StatusNotModified {
			t.Errorf("%s: status %d for its own ETag", path, got)
		}
		if got := s.get(path, "If-None-Match", etag, "Accept-Encoding", "gzip").Code; got != http.StatusOK {
			t.Errorf("%s: status %d for the ETag of another encoding", path, got)
		}
	}
}

func TestCompressionIsNegotiated(t *testing.T) {
	s := localSite(t)
	for accepted, want := range map[string]string{"": "", "br": "", "gzip;q=0": "", "br, GZIP; q=0.5": "gzip"} {
		if got := s.get("/", "Accept-Encoding", accepted).Header().Get("Content-Encoding"); got != want {
			t.Errorf("for %q the encoding is %q, want %q", accepted, got, want)
		}
	}
}

func TestWidgetIsAtMost15KBGzipped(t *testing.T) {
	s := localSite(t)
	packed := s.get("/embed.js", "Accept-Encoding", "gzip").Body
	if t.Logf("%d bytes", packed.Len()); packed.Len() > 15_000 {
		t.Error("the widget is too large")
	}
	r, err := gzip.NewReader(packed)
	if err != nil {
		t.Fatal(err)
	}
	if script, err := io.ReadAll(r); err != nil || !bytes.Equal(script, s.get("/embed.js").Body.Bytes()) {
		t.Errorf("it does not unpack to the plain script: %v", err)
	}
}

func TestTheReadFunctionServesThePages(t *testing.T) {
	a := app.New(storetest.NewLocal(t).Store(), app.Settings{}, slog.New(slog.DiscardHandler))
	s := site{a.Handler(nil)}
	for _, path := range append(pagePaths(), "/embed.js", s.assets()+"ui/dom.js") {
		payload, err := lambdas.Read(a).Invoke(t.Context(), fmt.Appendf(nil, `{"version": "2.0", "rawPath": %q,
			"headers": {"accept-encoding": "br, gzip"}, "requestContext": {"stage": "$default", "http": {"method": "GET"}}}`, path))
		var reply struct {
			Body            []byte
			IsBase64Encoded bool
		}
		if err := errors.Join(err, json.Unmarshal(payload, &reply)); err != nil {
			t.Fatal(err)
		}
		if !reply.IsBase64Encoded || !bytes.Equal(reply.Body, s.get(path, "Accept-Encoding", "gzip").Body.Bytes()) {
			t.Errorf("%s differs on Lambda: %s", path, payload)
		}
	}
}

func TestPagesKnowEveryLevelAndStatistic(t *testing.T) {
	s := localSite(t)
	var levels []string
	for _, level := range rating.Levels() {
		levels = append(levels, level.Name)
	}
	if want := `["` + strings.Join(levels, `", "`) + `"]`; !strings.Contains(s.get("/embed.js").Body.String(), want) {
		t.Errorf("the widget lacks the levels %s", want)
	}
	terms := s.get(s.assets() + "player/terms.js").Body.String()
	for d := range stats.Definitions() {
		if want := " " + d.Name + `: "` + d.Label; !strings.Contains(terms, want) {
			t.Errorf("terms.js lacks%s", want)
		}
	}
}
