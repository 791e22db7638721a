package cli_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A site is storage that no worker watches: a folder, or under the build tag
// "aws" a bucket and a table.
type site struct {
	t     *testing.T
	flags []string
	use   func(func(store.Store))
}

func (s site) admin(args ...string) ran {
	return runWith(s.t, nil, slices.Concat([]string{"admin"}, s.flags, args)...)
}

func (s site) create(kind account.Kind, args ...string) client.Client {
	s.t.Helper()
	var created struct{ ID, Token string }
	if err := json.Unmarshal([]byte(s.admin(append([]string{"create", kind.Noun()}, args...)...).want(0).stdout), &created); err != nil {
		s.t.Fatal(err)
	}
	return client.Client{Account: account.Ref{Kind: kind, ID: created.ID}, Token: created.Token}
}

func (s site) put(key string, content []byte) {
	s.use(func(stored store.Store) {
		if err := stored.Objects.Put(s.t.Context(), key, bytes.NewReader(content)); err != nil {
			s.t.Fatal(err)
		}
	})
}

// as serves the site for as long as do takes.
func (s site) as(c client.Client, do func(*apptest.Account)) {
	s.use(func(stored store.Store) {
		c.URL = apptest.Start(s.t, stored, app.Settings{}).URL
		do(apptest.As(s.t, c))
	})
}

// lose deletes the objects under a prefix.
func (s site) lose(prefix string) {
	s.use(func(stored store.Store) {
		for object, err := range stored.Objects.List(s.t.Context(), prefix) {
			if err = errors.Join(err, stored.Objects.Delete(s.t.Context(), object)); err != nil {
				s.t.Fatal(err)
			}
		}
	})
}

func TestAdminCreatesAccountsAndRecoversThem(t *testing.T) {
	s := newSite(t)
	club := s.create(account.Club, " Friday game ", "--timezone", "Europe/Stockholm")
	s.as(club, func(a *apptest.Account) {
		type profile struct{ Name, Timezone, Public string }
		if got, want := apptest.Get[profile](a, ""), (profile{"Friday game", "Europe/Stockholm", "none"}); got != want {
			t.Errorf("the club is %v, want %v", got, want)
		}
	})

	full := strings.TrimSpace(s.admin("token", club.Account.ID).want(0).stdout)
	readOnly := strings.TrimSpace(s.admin("token", club.Account.String(), "--scope", "read").want(0).stdout)
	s.as(club, func(a *apptest.Account) {
		if tokens := apptest.List[account.Token](a.With(full), "/tokens"); len(tokens) != 3 {
			t.Errorf("the club has %d tokens, want 3", len(tokens))
		}
		if refused := a.With(readOnly).Refused(http.MethodDelete, "", nil); refused.Code != "insufficient_scope" {
			t.Errorf("deleting with the read token: %v", refused)
		}
	})
	s.admin("token", "players/"+club.Account.ID).want(1, "there is no account")
	s.admin("token", "Friday game").want(2, "not an account's id")
}

func TestAdminRedrivesTheInbox(t *testing.T) {
	s := newSite(t)
	player := s.create(account.Player, "Ann")
	s.put(player.Account.Inbox()+"a.txt", sampleHands(0, 20))
	s.put(player.Account.Inbox()+"b.txt", sampleHands(10, 20))
	s.put("inbox/players/mistyped/c.txt", sampleHands(50, 1))
	s.admin("redrive").want(0, `Still in the inbox: "inbox/players/mistyped/c.txt"`, "3 before, 1 now", "has no account")
	s.as(player, func(a *apptest.Account) { wantHands(t, a, 30) })
}

func TestAdminRebuildsFromTheStoredFiles(t *testing.T) {
	s := newSite(t)
	player, club := s.create(account.Player, "Ann"), s.create(account.Club, "Friday game")
	s.put(player.Account.Inbox()+"a.txt", sampleHands(0, 20))
	s.put(player.Account.Inbox()+"b.txt", sampleHands(10, 20))
	s.put(club.Account.Inbox()+"nights.csv", clubsample.CSV(clubsample.Options{Count: 4}))
	s.admin("redrive").want(0)

	s.lose("accounts/" + player.Account.String() + "/generations/")
	playerLine := player.Account.String() + ": 30 hands (30 before) and 0 skipped (0 before), in 2 uploads"
	s.admin("rebuild", player.Account.ID).want(0, playerLine, "Accounts rebuilt: 1.")
	s.as(player, func(a *apptest.Account) {
		if len(apptest.List[struct{}](a, "/sessions")) == 0 {
			t.Error("the rebuilt ledger has no session")
		}
	})
	clubLine := club.Account.String() + ": 4 nights (4 before) and 0 skipped (0 before), in 1 upload"
	s.admin("rebuild", "--all").want(0, playerLine, clubLine, "Accounts rebuilt: 2.")

	s.lose("accounts/" + club.Account.String() + "/uploads/")
	s.admin("rebuild", "--all").want(1, playerLine, fmt.Sprint(club.Account, ": upload "), "1 of the rebuilds failed")
}

func TestAdminsOperatorKeyOpensAClosedServer(t *testing.T) {
	var made struct{ Key, SHA256 string }
	if err := json.Unmarshal([]byte(runWith(t, nil, "admin", "operator-key").want(0).stdout), &made); err != nil {
		t.Fatal(err)
	}
	url, _ := serveFolder(t, t.TempDir(), app.Settings{SignUp: api.SignUpClosed, OperatorKeyHash: made.SHA256})
	request, err := client.NewRequest(t.Context(), http.MethodPost, url+"/v1/players", made.Key, map[string]string{"name": "Ann"})
	if err == nil {
		err = client.Do(request, nil)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestAdminNeedsTheFolderOfAStoppedServer(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	runWith(t, nil, "admin", "redrive", "--data", dir).want(1, "there is no data folder")
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the mistyped folder was made: %v", err)
	}
	_, stop := serveFolder(t, dir, app.Settings{})
	runWith(t, nil, "admin", "redrive", "--data", dir).want(1, "in use", "stop the server first")
	stop()
	runWith(t, nil, "admin", "redrive", "--data", dir).want(0, "0 before, 0 now")
}

func TestWrongCallsOfAdmin(t *testing.T) {
	t.Setenv("POKERIQ_BUCKET", "")
	t.Setenv("POKERIQ_TABLE", "")
	for args, says := range map[string]string{
		"":                                   "name what to do",
		"polish":                             "unknown command",
		"redrive":                            "--data",
		"redrive --bucket b":                 "--table",
		"redrive --data d --bucket b":        "[data bucket]",
		"rebuild --data d":                   "--all",
		"rebuild x --all --data d":           "--all",
		"create team Ann":                    "a player or a club",
		"create club Friday --timezone Mars": "not a time zone",
		"create player Ann --timezone UTC":   "only a club",
		"token x --scope all":                "full, edit, read or upload",
	} {
		runWith(t, nil, strings.Fields("admin "+args)...).want(2, says)
	}
}
