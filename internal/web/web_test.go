package web_test

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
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

// hashOfInline returns how a policy names the text of a page's first such element.
func hashOfInline(page, tag string) string {
	_, text, _ := strings.Cut(page, tag)
	text = regexp.MustCompile(`</s(cript|tyle)>`).Split(text, 2)[0]
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func pagePaths() []string {
	return []string{"/", web.PlayerPath, web.ClubPath, web.ReferencePath, web.SitePath + "id", web.FramePath, web.SamplePath}
}

func TestPagesHaveAStrictPolicy(t *testing.T) {
	s := localSite(t)
	for _, path := range pagePaths() {
		ancestors := "'none'"
		if path == web.FramePath {
			ancestors = "*"
		}
		page := s.get(path).Body.String()
		want := "default-src 'none'; script-src 'self' " + hashOfInline(page, `<script type="module">`) +
			"; style-src " + hashOfInline(page, "<style>") + "; img-src 'self' data:; connect-src 'self'; base-uri 'none'; " +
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

func TestEveryLinkOfAPageIsServedFromHere(t *testing.T) {
	s := localSite(t)
	script := regexp.MustCompile(`(?s)<script type="module">.*?</script>`) // which writes tags for other sites
	link := regexp.MustCompile(`<\w+ [^>]*(?:src|href)="([^"]+)"`)
	for _, path := range pagePaths() {
		links := link.FindAllStringSubmatch(script.ReplaceAllString(s.get(path).Body.String(), ""), -1)
		if len(links) == 0 {
			t.Errorf("%s has no link", path)
		}
		for _, match := range links {
			target := match[1]
			if !strings.HasPrefix(target, "data:") && (!strings.HasPrefix(target, "/") || s.get(target).Code != http.StatusOK) {
				t.Errorf("%s links to %s", path, target)
			}
		}
	}
}

func TestUnknownPaths(t *testing.T) {
	s := localSite(t)
	for _, path := range []string{"/v1/nothing", "/player/more"} {
		if reply := s.get(path); reply.Code != http.StatusNotFound || reply.Header().Get("Content-Type") != "application/problem+json" {
			t.Errorf("%s: got %d %s, want a 404 of the API's", path, reply.Code, reply.Header().Get("Content-Type"))
		}
	}
}

func TestCaching(t *testing.T) {
	s := localSite(t)
	for path, want := range map[string]string{
		web.PlayerPath: "public, max-age=0, s-maxage=60",
		"/embed.js":    "public, max-age=3600",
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
	for _, path := range append(pagePaths(), "/embed.js") {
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
	if want := `["` + strings.Join(levels, `","`) + `"]`; !strings.Contains(s.get("/embed.js").Body.String(), want) {
		t.Errorf("the widget lacks the levels %s", want)
	}
	terms, err := os.ReadFile("static/player/terms.js")
	if err != nil {
		t.Fatal(err)
	}
	for d := range stats.Definitions() {
		if want := " " + d.Name + `: "` + d.Label; !strings.Contains(string(terms), want) {
			t.Errorf("terms.js lacks%s", want)
		}
	}
}
