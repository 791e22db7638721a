package api_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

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
