// Package web serves the pages and the widget. They are clients of the public
// API, written as plain ES modules under static, bundled by
// "go generate ./internal/web" and embedded in the binary.
//
// Nothing is read, hashed or compressed until a request needs it.
package web

import (
	"embed"
	"log/slog"
	"net/http"
	"sync"

	"github.com/pokeriq/pokeriq/internal/store"
)

//go:generate go run ./bundle
//go:embed bundles static/pages static/icon.svg
var files embed.FS

// The paths that others link to. The last two take the query club=ID.
const (
	PlayerPath    = "/player"
	ClubPath      = "/club"
	ReferencePath = "/reference"
	SitePath      = "/c/" // and the club's id
	FramePath     = "/embed"
	SamplePath    = "/sample"
)

// Config is what the pages need to know of an installation.
type Config struct {
	Objects store.Objects // where the pages post large files
	Log     *slog.Logger
}

// Mounts returns the handlers, by their [http.ServeMux] pattern. No pattern
// covers a path of the API's, known or not.
func Mounts(config Config) map[string]http.Handler {
	mounts := map[string]http.Handler{"GET /embed.js": widgetHandler()}
	for _, p := range pages() {
		mounts["GET "+p.pattern] = config.pageHandler(p)
	}
	return mounts
}

// widgetHandler serves one classic script with its styles inside. That needs of
// the host's Content-Security-Policy nothing but script-src and connect-src.
func widgetHandler() http.HandlerFunc {
	widget := sync.OnceValue(func() *file { return newFile("text/javascript", embedded("bundles/embed.js")) })
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
		widget().serve(w, r, "public, max-age=3600")
	}
}

func embedded(name string) string {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err) // every name is a constant
	}
	return string(data)
}
