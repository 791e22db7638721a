package web

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"
)

// A page is one reply with its script, styles and icon inside, since on AWS
// every request is a call of a Lambda.
type page struct {
	pattern       string
	html          string // under static/pages; it goes into layout.html if there is a title
	title         string
	style, script string // under bundles

	uploads bool // it posts large files to the store
	framed  bool // any site may show it in an iframe
}

func pages() []page {
	return []page{
		{pattern: "/{$}", html: "home.html", style: "home.css", title: "How good is your poker?"},
		{pattern: PlayerPath, html: "app.html", style: "player.css", script: "player.js", title: "Poker IQ", uploads: true},
		{pattern: ClubPath, html: "app.html", style: "club.css", script: "club.js", title: "ClubIQ", uploads: true},
		{pattern: ReferencePath, html: "app.html", style: "reference.css", script: "reference.js", title: "API reference"},
		{pattern: SitePath + "{club}", html: "site.html", style: "site.css", script: "site.js"},
		{pattern: FramePath, html: "frame.html", style: "frame.css", script: "embedded.js", framed: true},
		{pattern: SamplePath, html: "sample.html", style: "sample.css", script: "embedded.js"},
	}
}

// assemble returns the page, and the part of a policy that allows what is inside
// it. It fills in constants only: no text of a user's passes through here.
func (p page) assemble() (document *file, allowed string) {
	text := embedded("static/pages/" + p.html)
	if p.title != "" {
		link := `href="` + p.pattern + `"`
		text = strings.NewReplacer(
			"{{title}}", p.title, "{{content}}", text, link, link+` aria-current="page"`,
		).Replace(embedded("static/pages/layout.html"))
	}
	style, script := embedded("bundles/"+p.style), ""
	if p.script != "" {
		script = embedded("bundles/" + p.script)
	}
	icon := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(embedded("static/icon.svg")))
	text = strings.NewReplacer("{{style}}", style, "{{script}}", script, "{{icon}}", icon).Replace(text)
	allowed = "script-src 'self' " + hashSource(script) + "; style-src " + hashSource(style) + "; img-src 'self' data:"
	return newFile("text/html", text), allowed
}

func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func (c Config) pageHandler(p page) http.HandlerFunc {
	assemble := sync.OnceValues(p.assemble)
	return func(w http.ResponseWriter, r *http.Request) {
		document, allowed := assemble()
		w.Header().Set("Content-Security-Policy", c.policy(r.Context(), p, allowed))
		w.Header().Set("Referrer-Policy", "no-referrer")
		document.serve(w, r, "public, max-age=0, s-maxage=60") // a browser always asks, and CloudFront once a minute
	}
}

// policy allows a page its own parts and our API, and no markup made from strings.
func (c Config) policy(ctx context.Context, p page, parts string) string {
	connect, ancestors := "'self'", "'none'"
	if p.uploads {
		connect += c.uploadSource(ctx)
	}
	if p.framed {
		ancestors = "*"
	}
	return "default-src 'none'; " + parts + "; connect-src " + connect +
		"; base-uri 'none'; form-action 'none'; frame-ancestors " + ancestors +
		"; require-trusted-types-for 'script'; trusted-types 'none'"
}

// uploadSource returns what connect-src needs for large files: the one bucket,
// or nothing if this server takes them itself.
func (c Config) uploadSource(ctx context.Context) string {
	// Signing makes no request, and of the form only its address leaves here.
	form, err := c.Objects.PresignUpload(ctx, "unused", 1, time.Second)
	var u *url.URL
	if err == nil {
		u, err = url.Parse(form.URL)
	}
	if err != nil {
		c.Log.ErrorContext(ctx, "a page is served that cannot send large files", "error", err)
		return ""
	}
	if u.Host == "" {
		return ""
	}
	return " " + u.Scheme + "://" + u.Host + u.EscapedPath()
}
