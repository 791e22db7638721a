package localstore_test

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/localstore"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func serve(local *localstore.Local, r *http.Request) *httptest.ResponseRecorder {
	mux, w := http.NewServeMux(), httptest.NewRecorder()
	mux.Handle(localstore.FilesPath, local.Handler())
	mux.ServeHTTP(w, r)
	return w
}

func wantProblem(t *testing.T, w *httptest.ResponseRecorder, status int, code string) {
	t.Helper()
	var problem struct{ Code, Detail string }
	must(t, json.Unmarshal(w.Body.Bytes(), &problem))
	if w.Code != status || problem.Code != code || problem.Detail == "" ||
		w.Header().Get("Content-Type") != "application/problem+json" || w.Header().Get("Access-Control-Allow-Origin") != "*" {
		t.Errorf("got %d %v %s, want a problem %d %s", w.Code, w.Header(), w.Body, status, code)
	}
}

// upload returns a request with a form for 100 bytes, after edit has changed its fields.
func upload(t *testing.T, local *localstore.Local, ttl time.Duration, content string, edit map[string]string) *http.Request {
	t.Helper()
	form, err := local.Store().Objects.PresignUpload(t.Context(), "inbox/players/p1/a.txt", 100, ttl)
	must(t, err)
	maps.Copy(form.Fields, edit)
	r, err := storetest.FormRequest(t.Context(), form, []byte(content))
	must(t, err)
	return r
}

func TestRefusedUploadsLeaveNothing(t *testing.T) {
	dir := t.TempDir()
	local := open(t, dir)
	local.OnPut(func(o store.Object) { t.Errorf("%s was announced", o.Key) })
	cutOff := upload(t, local, time.Hour, strings.Repeat("x", 100), nil)
	cutOff.Body = io.NopCloser(io.LimitReader(cutOff.Body, cutOff.ContentLength-100))

	for name, c := range map[string]struct {
		request *http.Request
		status  int
		code    string
	}{
		"too large":       {upload(t, local, time.Hour, strings.Repeat("x", 101), nil), 413, "too_large"},
		"expired":         {upload(t, local, -time.Second, "x", nil), 403, "expired"},
		"raised limit":    {upload(t, local, time.Hour, "x", map[string]string{"max-bytes": "999"}), 403, "bad_signature"},
		"later expiry":    {upload(t, local, time.Hour, "x", map[string]string{"expires": "9999999999999"}), 403, "bad_signature"},
		"oversized field": {upload(t, local, time.Hour, "x", map[string]string{"note": strings.Repeat("x", 1<<20)}), 400, "bad_form"},
		"cut off":         {cutOff, 400, "bad_form"},
		"not a form":      {httptest.NewRequest(http.MethodPost, "/files/upload", strings.NewReader("x")), 400, "bad_form"},
		"wrong method":    {httptest.NewRequest(http.MethodPut, "/files/upload", nil), 405, "method_not_allowed"},
		"wrong path":      {httptest.NewRequest(http.MethodGet, "/files/inbox", nil), 404, "not_found"},
	} {
		t.Run(name, func(t *testing.T) { wantProblem(t, serve(local, c.request), c.status, c.code) })
	}
	wantPaths(t, dir, "inbox", "inbox/clubs", "inbox/players")
}

func TestOversizedUploadIsNotReadToItsEnd(t *testing.T) {
	local := storetest.NewLocal(t)
	r := upload(t, local, time.Hour, strings.Repeat("x", 1<<20), nil)
	wantProblem(t, serve(local, r), 413, "too_large")
	if unread, _ := io.Copy(io.Discard, r.Body); unread < 900<<10 {
		t.Errorf("only %d bytes were left unread", unread)
	}
}

func TestPreflight(t *testing.T) {
	w := serve(storetest.NewLocal(t), httptest.NewRequest(http.MethodOptions, "/files/upload", nil))
	origin, methods := w.Header().Get("Access-Control-Allow-Origin"), w.Header().Get("Access-Control-Allow-Methods")
	if w.Code != http.StatusNoContent || origin != "*" || methods != "POST" {
		t.Errorf("got %d %v", w.Code, w.Header())
	}
}

func TestOnPutHearsOfPutsAndUploads(t *testing.T) {
	local := storetest.NewLocal(t)
	var heard []store.Object
	local.OnPut(func(o store.Object) { heard = append(heard, o) })
	serve(local, upload(t, local, time.Hour, "posted", nil))
	must(t, local.Store().Objects.Put(t.Context(), "ledger/a", strings.NewReader("put")))
	if stored := list(t, local, ""); len(stored) != 2 || !slices.Equal(heard, stored) {
		t.Errorf("heard of %v, and stored %v", heard, stored)
	}
}
