package server_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/app/server"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

func TestReceiversThatHangHoldUpNoUploadAndNoOtherWebhook(t *testing.T) {
	const hanging = 8 // more than there are workers
	asked, hungUp := make(chan struct{}, 100), make(chan struct{}, 100)
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body) // or the server would not notice the sender leave
		asked <- struct{}{}
		<-r.Context().Done()
		hungUp <- struct{}{}
	}))
	defer silent.Close()
	s, err := server.Start(server.Options{
		Addr: "127.0.0.1:0", Dir: t.TempDir(), Settings: app.Settings{WebhookNetworks: apptest.Loopback}, Log: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()

	var stuck *apptest.Account
	for range hanging {
		stuck = apptest.SignUp(t, s.URL, account.Player)
		stuck.Must(http.MethodPost, "/webhooks", map[string]string{"url": silent.URL}, nil)
		stuck.Upload("first.txt", sample.Text(sample.Options{Count: 1}))
	}
	for range hanging {
		<-asked
	}
	stuck.Upload("second.txt", sample.Text(sample.Options{Count: 2}))
	other := apptest.SignUp(t, s.URL, account.Player)
	receiver := other.NewReceiver()
	other.Upload("hands.txt", sample.Text(sample.Options{Count: 1}))
	for len(receiver.Take()) == 0 {
		time.Sleep(10 * time.Millisecond)
	}
	if len(hungUp) == hanging {
		t.Error("the work went on only once the receivers had been given up on")
	}
}
