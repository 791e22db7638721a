package api_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/base/gz"
)

func TestAScoreIsTheSameGzippedOrNot(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("hands.txt", cashHands(0, 50))
	for query, begins := range map[string]string{"": `{"mode":"cash"`, "?mode=tournament": `{"mode":"tournament"`, "?pos=BTN": `{"ignored":["pos"]`} {
		read := func(accepted string) rawReply {
			return exchange(t, http.MethodGet, a.AccountURL("/score"+query), a.Token, nil, "Accept-Encoding", accepted)
		}
		plain := read("identity")
		if !strings.HasPrefix(plain.body, begins) || plain.header.Get("Content-Encoding") != "" {
			t.Errorf("%q, plain: got %.40q with %v", query, plain.body, plain.header)
		}
		if refused := read("br, gzip;q=0"); refused.body != plain.body {
			t.Errorf("%q, gzip refused: got %.40q", query, refused.body)
		}
		packed := read("br, gzip")
		unpacked, err := gz.Decompress([]byte(packed.body))
		if err != nil || string(unpacked) != plain.body {
			t.Errorf("%q, gzipped: got %.40q and %v", query, unpacked, err)
		}
		if packed.header.Get("Content-Encoding") != "gzip" || !slices.Contains(packed.header.Values("Vary"), "Accept-Encoding") {
			t.Errorf("%q, gzipped: the headers are %v", query, packed.header)
		}
	}
}

func BenchmarkScoreRead(b *testing.B) {
	in := apptest.New(b)
	a := in.SignUp(account.Player)
	a.Upload("hands.txt", cashHands(0, 3000))
	handler := app.New(in.Accounts.Store, app.Settings{}, slog.New(slog.DiscardHandler)).Handler(nil)
	for _, encoding := range []string{"identity", "gzip"} {
		b.Run(encoding, func(b *testing.B) {
			r := httptest.NewRequest(http.MethodGet, "/v1/players/me/score", nil)
			r.Header = http.Header{"Authorization": {"Bearer " + a.Token}, "Accept-Encoding": {encoding}}
			for b.Loop() {
				reply := httptest.NewRecorder()
				handler.ServeHTTP(reply, r)
				b.ReportMetric(float64(reply.Body.Len()), "B/reply")
			}
		})
	}
}
