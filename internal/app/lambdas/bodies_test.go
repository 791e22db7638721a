package lambdas_test

import (
	"compress/gzip"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/lambdas"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func TestAFileThatTheGatewayHasAlteredIsRefused(t *testing.T) {
	a := app.New(storetest.New(t), app.Settings{}, slog.New(slog.DiscardHandler))
	_, token, err := a.Accounts.Create(t.Context(), account.Club, account.Profile{Timezone: "UTC"})
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		path, contentType, body string
		want                    int
	}{
		{"/uploads", "text/csv", "J\xf6rg", http.StatusUnsupportedMediaType},
		{"/uploads", "text/plain", "\xff\xfeJ\x00", http.StatusUnsupportedMediaType},
		{"/nights", "application/json", `{"id": "J` + "\xf6" + `rg"}`, http.StatusUnsupportedMediaType},
		{"/uploads", "text/csv", "Jörg", http.StatusAccepted},
		{"/uploads", "application/octet-stream", "J\xf6rg", http.StatusAccepted},
	} {
		r := httptest.NewRequest(http.MethodPost, "/v1/clubs/me"+tc.path, strings.NewReader(tc.body))
		r.Header = http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {tc.contentType}}
		reply := invoke(t, lambdas.Write(a), r)
		if reply.Code != tc.want || tc.want != http.StatusAccepted && !strings.Contains(reply.Body.String(), "application/octet-stream") {
			t.Errorf("%q as %s: got %d, want %d: %s", tc.body, tc.contentType, reply.Code, tc.want, reply.Body)
		}
	}
}

func TestRepliesAreCompressedForWhoeverAsks(t *testing.T) {
	read := lambdas.Read(app.New(storetest.New(t), app.Settings{}, slog.New(slog.DiscardHandler)))
	r := httptest.NewRequest(http.MethodGet, "/v1/formulas", nil)
	if reply := invoke(t, read, r); !json.Valid(reply.Body.Bytes()) {
		t.Errorf("unasked, the reply is %.50q", reply.Body)
	}
	r.Header.Set("Accept-Encoding", "br, gzip")
	reply := invoke(t, read, r)
	var formulas struct{ Items []any }
	body, err := gzip.NewReader(reply.Body)
	if err == nil {
		err = json.NewDecoder(body).Decode(&formulas)
	}
	if err != nil || len(formulas.Items) == 0 || reply.Header().Get("Content-Encoding") != "gzip" || !strings.Contains(reply.Header().Get("Vary"), "Accept-Encoding") {
		t.Errorf("got %d formulas with %v: %v", len(formulas.Items), reply.Header(), err)
	}
}
