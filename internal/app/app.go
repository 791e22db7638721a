// Package app puts pokeriq together on a store. The Lambdas, the local server,
// the admin commands and the tests all start here.
package app

import (
	"log/slog"
	"maps"
	"net/http"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/ingest"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/api/signin"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/web"
)

// An App is one installation. Whoever runs it must give each new object under
// [ingest.Inbox] to Engine.Ingest, and call Engine.Sweep now and then.
type App struct {
	Accounts *account.Accounts
	Engine   *ingest.Engine

	players  *player.Players
	clubs    *club.Clubs
	settings Settings
}

// New wires an installation. It makes no storage call.
func New(s store.Store, settings Settings, log *slog.Logger) *App {
	accounts := &account.Accounts{Records: s.Records, Now: time.Now, Quota: settings.quota()}
	a := &App{
		Accounts: accounts,
		Engine:   &ingest.Engine{Store: s, Accounts: accounts, Log: log},
		players:  &player.Players{Store: s.Objects, Accounts: accounts, ScanWorkers: settings.ScanWorkers},
		settings: settings,
	}
	a.clubs = &club.Clubs{Engine: a.Engine}
	a.Engine.Domains = map[account.Kind]ingest.Domain{account.Player: a.players, account.Club: a.clubs}
	return a
}

// Handler returns the API and the pages, with other handlers mounted by their patterns.
func (a *App) Handler(others map[string]http.Handler) http.Handler {
	mounts := web.Mounts(web.Config{Objects: a.Engine.Store.Objects, Log: a.Engine.Log})
	maps.Copy(mounts, others)
	config := api.Config{
		Accounts: a.Accounts, Engine: a.Engine, Players: a.players, Clubs: a.clubs, Log: a.Engine.Log,
		SignUp: a.settings.SignUp, OperatorKeyHash: a.settings.OperatorKeyHash, Origins: a.settings.Origins,
		Mounts: mounts,
	}
	if a.settings.Issuer != "" {
		config.Issuer = &signin.Issuer{URL: a.settings.Issuer, Clients: a.settings.IssuerClients}
	}
	return api.New(config)
}
