//go:build browser

package browsertest

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/web"
)

// Each request is a call of a Lambda, and a new AWS account may run only 10 at once.
func TestAPageLoadsInAtMostSixRequests(t *testing.T) {
	club := publishEverything(smallClub(t))
	player := apptest.SignUp(t, club.URL, account.Player)
	player.Upload("hands.txt", sample.Text(sample.Options{Count: 600}))
	widget := "?show=players+standings&club=" + club.Account.ID
	b := newBrowser(t)
	for _, page := range []struct{ path, rest, shows string }{
		{"/", "", "Score my hands"},
		{web.ReferencePath, "", "Find a route or shape"},
		{web.PlayerPath, "", "I have a token"},
		{web.PlayerPath, "#token=" + player.Token, "Five components"},
		{web.ClubPath, "#token=" + club.Token, "Latest nights"},
		{web.SitePath + club.Account.ID, "", "Latest night"},
		{web.FramePath, widget, "Standings"},
		{web.SamplePath, widget, "Standings"},
	} {
		requests := requestsTo(t, club.URL, func(origin string) {
			b.open(origin + page.path + page.rest)
			b.see(page.shows)
		})
		t.Logf("%s takes %d requests to show %q", page.path, len(requests), page.shows)
		if len(requests) > 6 {
			t.Errorf("%s takes too many: %q", page.path, requests)
		}
	}
}

// requestsTo returns the paths that a visit asks a server for. The visit is to
// a new origin, so nothing is cached.
func requestsTo(t *testing.T, server string, visit func(origin string)) []string {
	t.Helper()
	target, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	var mu sync.Mutex
	var paths []string
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		paths = append(paths, r.URL.Path)
		mu.Unlock()
		httputil.NewSingleHostReverseProxy(target).ServeHTTP(w, r)
	}))
	visit(proxy.URL)
	proxy.Close()
	return paths
}
