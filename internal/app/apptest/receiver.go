package apptest

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/pokeriq/pokeriq/internal/account/webhooks"
)

// Loopback is the network that an installation must allow to reach a [Receiver].
var Loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}

// A Receiver is a webhook and its server. A bad signature fails the test.
type Receiver struct {
	ID, URL string
	Status  atomic.Int64 // of its answers

	mu       sync.Mutex
	secret   string
	received []Message
}

// A Message is what a [Receiver] got.
type Message struct {
	ID string
	webhooks.Payload
}

// NewReceiver gives the account a webhook for all its events.
func (a *Account) NewReceiver() *Receiver {
	a.t.Helper()
	r := new(Receiver)
	r.Status.Store(http.StatusNoContent)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.take(a.t, request)
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(int(r.Status.Load()))
	}))
	a.t.Cleanup(server.Close)
	var created struct{ ID, Secret string }
	a.Must(http.MethodPost, "/webhooks", map[string]string{"url": server.URL}, &created)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ID, r.URL, r.secret = created.ID, server.URL, created.Secret
	return r
}

func (r *Receiver) take(t testing.TB, request *http.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	body, readErr := io.ReadAll(request.Body)
	verifier, err := standardwebhooks.NewWebhook(r.secret)
	if err == nil {
		err = verifier.VerifyIgnoringTimestamp(body, request.Header) // tests move the clock
	}
	m := Message{ID: request.Header.Get(standardwebhooks.HeaderWebhookID)}
	if err := errors.Join(readErr, err, json.Unmarshal(body, &m.Payload)); err != nil {
		t.Errorf("a webhook got %s: %v", body, err)
	}
	r.received = append(r.received, m)
}

// Take returns the messages that have come since it was last called.
func (r *Receiver) Take() []Message {
	r.mu.Lock()
	defer r.mu.Unlock()
	taken := r.received
	r.received = nil
	return taken
}
