package cli_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

// behind returns the account as reached through a proxy, which lets meddle answer each request.
func behind(t *testing.T, a *apptest.Account, meddle func(w http.ResponseWriter, r *http.Request, server http.Handler)) *apptest.Account {
	t.Helper()
	target, err := url.Parse(a.URL)
	if err != nil {
		t.Fatal(err)
	}
	server := httputil.NewSingleHostReverseProxy(target)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { meddle(w, r, server) }))
	t.Cleanup(proxy.Close)
	proxied := *a
	proxied.URL = proxy.URL
	return &proxied
}

func TestUploadSurvivesLostRepliesAndCountsEachFileOnce(t *testing.T) {
	player := newUploader(t, account.Player, app.Settings{})
	var seen sync.Map
	flaky := behind(t, player, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if strings.HasPrefix(r.URL.Path, "/files/") && (r.ContentLength <= 0 || r.Header.Get("Authorization") != "") {
			t.Errorf("the form was sent with length %d and authorization %q", r.ContentLength, r.Header.Get("Authorization"))
		}
		switch _, again := seen.LoadOrStore(r.Method+r.URL.String(), true); {
		case again:
			server.ServeHTTP(w, r)
		case r.Method == http.MethodGet || strings.HasSuffix(r.URL.Path, "/upload-urls"):
			w.WriteHeader(http.StatusTooManyRequests)
		default:
			server.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
	})
	folder := historiesFolder(t, map[string][]byte{"small.txt": sampleHands(0, 10), "large.txt": overInlineLimit(sampleHands(10, 10))})
	runWith(t, nil, uploadCall(flaky, folder)...).want(0, "Trying again in", "Files: 2 read. In all: 20 hands added, 0 repeated")
	if listed := apptest.List[uploads.Upload](player, "/uploads"); len(listed) != 2 {
		t.Errorf("the account has %d uploads, want 2", len(listed))
	}
}

func TestUploadSendsNoFileThatTheServerHas(t *testing.T) {
	player := newUploader(t, account.Player, app.Settings{})
	var posts atomic.Int32
	counted := behind(t, player, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if r.Method == http.MethodPost {
			posts.Add(1)
		}
		server.ServeHTTP(w, r)
	})
	player.Upload("under another name.txt", sampleHands(0, 10))
	folder := historiesFolder(t, map[string][]byte{"old.txt": sampleHands(0, 10), "new.txt": sampleHands(10, 10)})
	runWith(t, nil, uploadCall(counted, folder)...).want(0, "Files: 1 read, 1 already there.")
	if posts.Load() != 1 {
		t.Errorf("%d files were sent, want 1", posts.Load())
	}
}

func TestUploadStopsAtTheDailyQuotaAndReportsWhatWasSent(t *testing.T) {
	player := newUploader(t, account.Player, app.Settings{Quota: account.Quota{Uploads: 2}})
	// The server's own Retry-After depends on the time of day.
	atDawn := behind(t, player, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		w.Header().Set("Retry-After", "64800")
		server.ServeHTTP(w, r)
	})
	files := make(map[string][]byte)
	for i := range 5 {
		files[fmt.Sprint(i, ".txt")] = sampleHands(i, 1)
	}
	runWith(t, nil, uploadCall(atDawn, historiesFolder(t, files), "--parallel", "1")...).want(1,
		"Files: 2 read, 3 not stored.", `sending "histories/2.txt"`, "quota_exceeded", "try again in 18h0m0s")
	wantHands(t, player, 2)
}

func TestUploadFailsIfALargeFileIsTurnedAwayOnArrival(t *testing.T) {
	player := newUploader(t, account.Player, app.Settings{Quota: account.Quota{Bytes: 1 << 20}})
	folder := historiesFolder(t, map[string][]byte{"small.txt": sampleHands(0, 1), "large.txt": overInlineLimit(sampleHands(1, 1))})
	runWith(t, nil, uploadCall(player, folder)...).want(1, "Files: 1 read, 1 not stored.", "(quota_exceeded)", "run the command again")
}

func TestUploadGivesUpWaiting(t *testing.T) {
	player := newUploader(t, account.Player, app.Settings{})
	runWith(t, sampleHands(0, 1), uploadCall(player, "-", "--wait", "1ns")...).want(1, "pending as upload", "has yet to read")
}

func TestUploadSaysWhyItCannotSend(t *testing.T) {
	player := newUploader(t, account.Player, app.Settings{})
	for says, meddle := range map[string]func(http.ResponseWriter, *http.Request, http.Handler){
		"invalid_token": func(w http.ResponseWriter, r *http.Request, server http.Handler) {
			r.Header.Set("Authorization", "Bearer mistyped")
			server.ServeHTTP(w, r)
		},
		"502 Bad Gateway": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(http.StatusBadGateway) },
		"does not answer as a pokeriq server": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			fmt.Fprint(w, "<html>")
		},
		"if the address redirects": func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
			http.Redirect(w, r, player.URL+r.URL.RequestURI(), http.StatusMovedPermanently)
		},
	} {
		runWith(t, sampleHands(0, 1), uploadCall(behind(t, player, meddle), "-", "--retries", "0")...).want(1, says, "Files: 1 not stored.")
	}
}
