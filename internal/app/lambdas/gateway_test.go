package lambdas_test

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-lambda-go/lambda"

	"github.com/pokeriq/pokeriq/internal/app/lambdas"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

func gatewayOf(handle http.HandlerFunc) lambda.Handler {
	return lambdas.Gateway(handle, http.MethodGet, http.MethodHead, http.MethodPost)
}

// asHandled returns a request as the handler gets it.
func asHandled(t *testing.T, r *http.Request) (handled *http.Request) {
	t.Helper()
	invoke(t, gatewayOf(func(_ http.ResponseWriter, r *http.Request) { handled = r }), r)
	return handled
}

func TestADecodedPathArrivesWhole(t *testing.T) {
	for _, name := range []string{"100%", "%41", "a#b", "a?b", "a+b c", "Zoë", "tab\tand\nline"} {
		r := asHandled(t, httptest.NewRequest(http.MethodGet, "/hands/"+url.PathEscape(name)+"?site=wpn", nil))
		if r.URL.Path != "/hands/"+name || r.URL.RawQuery != "site=wpn" {
			t.Errorf("%q arrived as the path %q and the query %q", name, r.URL.Path, r.URL.RawQuery)
		}
	}
}

func TestQueryValuesKeepTheirCommasAndRepeats(t *testing.T) {
	want := []string{"10,7,5", "n + 1 & 100% #/?"}
	r := asHandled(t, httptest.NewRequest(http.MethodGet, "/?"+url.Values{"formula": want}.Encode(), nil))
	if got := r.URL.Query()["formula"]; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHeadersAreNotCutAtCommas(t *testing.T) {
	sent := httptest.NewRequest(http.MethodGet, "/", nil)
	sent.Header = http.Header{"If-None-Match": {`"a", "b,c"`}, "Accept-Encoding": {"br, gzip"}}
	r := asHandled(t, sent)
	for name, want := range sent.Header {
		if got := r.Header.Values(name); !slices.Equal(got, want) {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestARequestHasItsCallerAndTheGatewaysID(t *testing.T) {
	r := asHandled(t, httptest.NewRequest(http.MethodGet, "/", nil))
	if caller, err := netip.ParseAddrPort(r.RemoteAddr); err != nil || caller.Addr().String() != "2001:db8::1" {
		t.Errorf("the caller is %q: %v", r.RemoteAddr, err)
	}
	if id := trace.ID(r.Context()); !strings.HasPrefix(id, gatewayIDPrefix) {
		t.Errorf("the request id is %q", id)
	}
}

func TestRepliesAreAsFromNetHTTP(t *testing.T) {
	for name, c := range map[string]struct {
		method string
		handle http.HandlerFunc
		status int
		body   string
	}{
		"nothing written": {http.MethodGet, func(http.ResponseWriter, *http.Request) {}, http.StatusOK, ""},
		"a second status": {http.MethodGet, func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusNoContent)
			w.WriteHeader(http.StatusInternalServerError)
		}, http.StatusNoContent, ""},
		"a status after the body": {http.MethodGet, func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, "text")
			w.WriteHeader(http.StatusInternalServerError)
		}, http.StatusOK, "text"},
		"HEAD": {http.MethodHead, http.NotFound, http.StatusNotFound, ""},
	} {
		if reply := invoke(t, gatewayOf(c.handle), httptest.NewRequest(c.method, "/", nil)); reply.Code != c.status || reply.Body.String() != c.body {
			t.Errorf("%s: got %d %q, want %d %q", name, reply.Code, reply.Body, c.status, c.body)
		}
	}
}

func TestTheLargestBodiesSurviveBothWays(t *testing.T) {
	binary := make([]byte, unpack.MaxInline)
	_, _ = rand.NewChaCha8([32]byte{}).Read(binary)
	echo := gatewayOf(func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) })
	for name, body := range map[string][]byte{
		"binary":                 binary,
		"UTF-16":                 []byte("\xff\xfeH\x00\xe9\x00"),
		"text":                   []byte("Zoë <b>\u2028\x00"),
		"text that JSON escapes": bytes.Repeat([]byte("\"\x01"), unpack.MaxInline/2),
	} {
		if reply := invoke(t, echo, httptest.NewRequest(http.MethodPost, "/", bytes.NewReader(body))); !bytes.Equal(reply.Body.Bytes(), body) {
			t.Errorf("%s came back changed", name)
		}
	}
}

func TestAFunctionRefusesTheOthersMethods(t *testing.T) {
	_, err := forward(t.Context(), gatewayOf(http.NotFound), httptest.NewRecorder(), httptest.NewRequest(http.MethodDelete, "/", nil))
	if err == nil || !strings.Contains(err.Error(), `sent it "DELETE"`) {
		t.Errorf("got %v, want an error that names the method", err)
	}
}

func TestAHandlerIsStoppedInTimeToAnswer(t *testing.T) {
	killed := time.Now().Add(time.Hour)
	ctx, cancel := context.WithDeadline(t.Context(), killed)
	defer cancel()
	var stopped time.Time
	f := gatewayOf(func(_ http.ResponseWriter, r *http.Request) { stopped, _ = r.Context().Deadline() })
	if _, err := forward(ctx, f, httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil)); err != nil || killed.Sub(stopped) != time.Second {
		t.Errorf("the handler's time ends %v before the function's, want a second: %v", killed.Sub(stopped), err)
	}
}
