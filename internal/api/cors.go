package api

import (
	"net/http"
	"slices"
)

// allowOrigin lets a page on another origin read the reply, if the operator has
// listed that origin or the route is one that the public may use. No cookie is
// ever read, so a page gets nothing that its own token does not open.
func (s *server) allowOrigin(w http.ResponseWriter, r *http.Request, rt *route) bool {
	origin := r.Header.Get("Origin")
	isPublic := rt != nil && (rt.access == everyone || rt.public != "")
	if isPublic || slices.Contains(s.Origins, "*") {
		origin = "*"
	} else {
		w.Header().Add("Vary", "Origin")
		if !slices.Contains(s.Origins, origin) {
			return false
		}
	}
	w.Header().Set("Access-Control-Allow-Origin", origin)
	w.Header().Set("Access-Control-Expose-Headers", "ETag, Location, Retry-After, Content-Disposition, X-Request-Id, "+upgradingHeader)
	return true
}

// preflight allows only the method asked about: on one path, a read may be
// public where a write is not.
func (s *server) preflight(w http.ResponseWriter, r *http.Request) {
	method := r.Header.Get("Access-Control-Request-Method")
	if rt := s.routeFor(r, method); rt != nil && s.allowOrigin(w, r, rt) {
		w.Header().Set("Access-Control-Allow-Methods", method)
		w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type, If-None-Match")
		w.Header().Set("Access-Control-Max-Age", "7200")
	}
	w.WriteHeader(http.StatusNoContent)
}
