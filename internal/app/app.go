// Package app puts pokeriq together on a store. The Lambdas, the local server,
// the admin commands and the tests all start here.
package app

import (
	"log/slog"
	"maps"
	"net/http"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/export"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/webhooks"
	"github.com/pokeriq/pokeriq/internal/account/worker"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/api/signin"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/web"
)

// An App is one installation. Whoever runs it must give each new object under
// [account.Inbox] to Worker.Ingest, and call Worker.Sweep, Worker.Upgrade and
// Webhooks.DeliverAll now and then.
type App struct {
	Accounts *account.Accounts
	Queue    jobs.Queue
	Uploads  *uploads.Uploads
	Exports  *export.Exports
	Webhooks *webhooks.Webhooks
	Worker   *worker.Worker
	Players  *player.Players
	Clubs    *club.Clubs
	Log      *slog.Logger

	settings Settings
}

// New wires an installation. It makes no storage call.
func New(s store.Store, settings Settings, log *slog.Logger) *App {
	a := &App{Log: log, settings: settings}
	a.Accounts = &account.Accounts{
		Store: s, Clock: time.Now, Quota: settings.quota(),
		Editions: map[account.Kind]account.Edition{account.Player: player.Edition, account.Club: club.Edition},
	}
	a.Queue = jobs.Queue{Accounts: a.Accounts}
	a.Uploads = &uploads.Uploads{Accounts: a.Accounts, Queue: a.Queue, Log: log}
	a.Exports = &export.Exports{Accounts: a.Accounts, Queue: a.Queue, Uploads: a.Uploads}
	a.Players = &player.Players{Accounts: a.Accounts, ScanWorkers: settings.ScanWorkers}
	a.Clubs = &club.Clubs{Accounts: a.Accounts, Queue: a.Queue, Log: log}
	a.Webhooks = &webhooks.Webhooks{
		Accounts: a.Accounts, Queue: a.Queue, Uploads: a.Uploads, Clubs: a.Clubs, Log: log,
		Guard: webhooks.Guard{Networks: settings.WebhookNetworks},
	}
	a.Clubs.Webhooks = a.Webhooks
	a.Worker = &worker.Worker{
		Accounts: a.Accounts, Queue: a.Queue, Uploads: a.Uploads, Exports: a.Exports, Webhooks: a.Webhooks, Log: log,
		Domains: map[account.Kind]worker.Domain{account.Player: a.Players, account.Club: a.Clubs},
	}
	return a
}

// Handler returns the API and the pages, with other handlers mounted by their patterns.
func (a *App) Handler(others map[string]http.Handler) http.Handler {
	mounts := web.Mounts(web.Config{Objects: a.Accounts.Objects, Log: a.Log})
	maps.Copy(mounts, others)
	config := api.Config{
		Accounts: a.Accounts, Queue: a.Queue, Uploads: a.Uploads, Exports: a.Exports, Webhooks: a.Webhooks,
		Players: a.Players, Clubs: a.Clubs, Log: a.Log,
		SignUp: a.settings.SignUp, OperatorKeyHash: a.settings.OperatorKeyHash, Origins: a.settings.Origins,
		Mounts: mounts,
	}
	if a.settings.Issuer != "" {
		config.Issuer = &signin.Issuer{URL: a.settings.Issuer, Clients: a.settings.IssuerClients}
	}
	return api.New(config)
}
