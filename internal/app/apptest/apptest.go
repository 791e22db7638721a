// Package apptest runs the real API on a real store, for tests: the local one,
// or under the build tag "aws" the stand-ins for S3 and DynamoDB.
package apptest

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// OperatorKey is the operator key of [New]'s installations.
const OperatorKey = "the-operator-key-of-a-test"

// An Installation is an app behind a server on loopback. An object put in its
// inbox is ingested before the put returns, so tests need not wait.
type Installation struct {
	*app.App
	URL string

	t testing.TB
}

// New starts an installation with open sign-up, which ends with the test.
func New(t testing.TB) *Installation {
	t.Helper()
	return Start(t, storetest.New(t), app.Settings{SignUp: api.SignUpOpen, OperatorKeyHash: account.HashSecret(OperatorKey)})
}

// Start is New for a given store and settings.
func Start(t testing.TB, s store.Store, settings app.Settings) *Installation {
	t.Helper()
	in := &Installation{t: t}
	withEvents := storetest.Intercept(s, func(c storetest.Call, do func() error) error {
		err := do()
		if err == nil && c.Method == storetest.ObjectsPut && strings.HasPrefix(c.Key, account.Inbox) {
			if err := in.Worker.Ingest(context.Background(), c.Key, ""); err != nil {
				t.Errorf("ingesting %s: %v", c.Key, err)
			}
		}
		return err
	})
	in.App = app.New(withEvents, settings, trace.NewLogger(t.Output(), slog.LevelWarn))
	server := httptest.NewServer(in.Handler(nil))
	t.Cleanup(server.Close)
	in.URL = server.URL
	return in
}

// An Account calls the API with a token, and fails the test on a surprise.
type Account struct {
	client.Client
	t testing.TB
}

// SignUp creates a player or a club.
func (in *Installation) SignUp(kind account.Kind) *Account {
	in.t.Helper()
	return SignUp(in.t, in.URL, kind)
}

// SignUp creates a player or a club on any installation with open sign-up.
func SignUp(t testing.TB, url string, kind account.Kind) *Account {
	t.Helper()
	var created struct{ ID, Token string }
	request, err := client.NewRequest(t.Context(), http.MethodPost, url+"/v1/"+string(kind), "", map[string]string{"name": "Test " + kind.Noun()})
	if err == nil {
		err = client.Do(request, &created)
	}
	if err != nil {
		t.Fatalf("signing up: %v", err)
	}
	return As(t, client.Client{URL: url, Account: account.Ref{Kind: kind, ID: created.ID}, Token: created.Token})
}

// As returns an account that exists already.
func As(t testing.TB, c client.Client) *Account { return &Account{c, t} }

// With returns the same account, called with another token or with none.
func (a *Account) With(token string) *Account {
	other := *a
	other.Token = token
	return &other
}

// Must is [client.Client.Call] for a call that is to succeed.
func (a *Account) Must(method, path string, body, reply any) {
	a.t.Helper()
	if err := a.Call(a.t.Context(), method, path, body, reply); err != nil {
		a.t.Fatalf("%s %s: %v", method, path, err)
	}
}

// Refused makes a call that is to fail, and returns the refusal.
func (a *Account) Refused(method, path string, body any) *client.Error {
	a.t.Helper()
	err := a.Call(a.t.Context(), method, path, body, nil)
	refused, ok := errors.AsType[*client.Error](err)
	if !ok {
		a.t.Fatalf("%s %s: got %v, want a refusal", method, path, err)
	}
	return refused
}

// Upload sends a file, and returns its upload once that is no longer pending.
func (a *Account) Upload(filename string, content []byte) uploads.Upload {
	a.t.Helper()
	u, err := a.Send(a.t.Context(), filename, uploads.Options{}, content)
	if err == nil {
		u, err = a.Await(a.t.Context(), u.ID)
	}
	if err != nil {
		a.t.Fatalf("uploading %s: %v", filename, err)
	}
	return u
}

// Get returns the reply to a read that is to succeed.
func Get[T any](a *Account, path string) (reply T) {
	a.t.Helper()
	a.Must(http.MethodGet, path, nil, &reply)
	return reply
}

// List returns every item of a list, page by page.
func List[T any](a *Account, path string) []T {
	a.t.Helper()
	items, err := client.List[T](a.t.Context(), &a.Client, path)
	if err != nil {
		a.t.Fatalf("listing %s: %v", path, err)
	}
	return items
}
