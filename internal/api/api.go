// Package api is pokeriq's HTTP interface: routes, access and the OpenAPI
// document. The Lambdas and "pokeriq serve" run the same handler.
//
// Each route is one call of [define], in the file for its subject.
package api

import (
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/export"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/webhooks"
	"github.com/pokeriq/pokeriq/internal/api/signin"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/player"
)

// Config is what the routes work with.
type Config struct {
	Accounts *account.Accounts
	Queue    jobs.Queue
	Uploads  *uploads.Uploads
	Exports  *export.Exports
	Webhooks *webhooks.Webhooks
	Players  *player.Players
	Clubs    *club.Clubs
	Log      *slog.Logger

	SignUp          SignUp
	OperatorKeyHash string         // SHA-256, in hex; empty for no operator key
	Issuer          *signin.Issuer // nil for no sign-in
	Origins         []string       // that browsers may call from, or "*"

	// Mounts are other handlers to serve, by their [http.ServeMux] pattern.
	Mounts map[string]http.Handler
}

type server struct {
	Config
	mux        *http.ServeMux
	compressed http.Handler // of mux
	routes     []*route
	document   func() ([]byte, error)
	desk       *publicDesk
}

// New returns the handler of every route.
func New(config Config) http.Handler {
	s := &server{Config: config, mux: http.NewServeMux(), desk: newPublicDesk()}
	compress, err := gzhttp.NewWrapper(gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false))
	if err != nil {
		panic(err) // the options are constants
	}
	s.compressed = compress(s.mux)
	s.document = sync.OnceValues(s.openAPI)
	s.routes = slices.Concat(
		s.serviceRoutes(),
		s.playerRoutes(),
		s.accountRoutes(account.Player),
		s.uploadRoutes(account.Player),
		s.webhookRoutes(account.Player),
		s.clubRoutes(),
		s.accountRoutes(account.Club),
		s.uploadRoutes(account.Club),
		s.webhookRoutes(account.Club),
	)
	for _, rt := range s.routes {
		s.mux.Handle(rt.method+" "+rt.path, routeHandler{s, rt})
	}
	for pattern, mounted := range s.Mounts {
		s.mux.Handle(pattern, mounted)
	}
	return s
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if trace.ID(r.Context()) == "" {
		r = r.WithContext(trace.WithID(r.Context(), account.NewID()))
	}
	w.Header().Set("X-Request-Id", trace.ID(r.Context()))
	w.Header().Set("X-Content-Type-Options", "nosniff")
	matched, pattern := s.mux.Handler(r)
	if _, isRoute := matched.(routeHandler); isRoute {
		s.compressed.ServeHTTP(w, r)
		return
	}
	s.desk.pass(r.Context())
	if pattern == "" {
		s.serveUnrouted(w, r)
		return
	}
	s.mux.ServeHTTP(w, r)
}

// serveUnrouted answers a preflight, or says that there is no such route.
func (s *server) serveUnrouted(w http.ResponseWriter, r *http.Request) {
	var methods []string
	for _, method := range [...]string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		if s.routeFor(r, method) != nil {
			methods = append(methods, method)
		}
	}
	if len(methods) == 0 {
		s.allowOrigin(w, r, nil)
		s.writeError(w, r, refusal.New(refusal.NotFound, "no_route", "There is no such route. /openapi.json lists them."))
		return
	}
	allowed := strings.Join(methods, ", ")
	w.Header().Set("Allow", allowed)
	if r.Method == http.MethodOptions {
		s.preflight(w, r)
		return
	}
	s.allowOrigin(w, r, nil)
	s.writeError(w, r, refusal.New(refusal.WrongMethod, "method_not_allowed", "This route takes %s.", allowed))
}

// routeFor returns the route that r would reach with another method, or nil.
func (s *server) routeFor(r *http.Request, method string) *route {
	other := *r
	other.Method = method
	matched, _ := s.mux.Handler(&other)
	found, _ := matched.(routeHandler)
	return found.route
}
