package app_test

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/store/localstore"
)

// A fixture is a zip of a data folder that a release wrote, with this in it.
// Fixtures are never written again: a new stored format adds one.
type fixture struct {
	Player, Club kept
	Revoked      string // a token of the player's
	NextHands    []byte // five that the player has, and five more
}

const fixtureFile = "fixture.json"

// kept is an account, and what each of its reads gave.
type kept struct {
	Account account.Ref
	Token   string
	Replies map[string]any
}

func (k kept) on(t *testing.T, in *apptest.Installation) *apptest.Account {
	return apptest.As(t, client.Client{URL: in.URL, Account: k.Account, Token: k.Token})
}

// scoreFields are what new rules may change in a reply. All else must stay.
var scoreFields = []string{
	"score", "target", "change", "capped", "components", "explanation", "steady", "leaks", "waiting", "open_leaks", "rules_version",
}

// check compares each read with what the release gave.
func (k kept) check(t *testing.T, in *apptest.Installation, when string) {
	t.Helper()
	if len(k.Replies) == 0 {
		t.Fatalf("the fixture has no replies of %s", k.Account)
	}
	a := k.on(t, in)
	upgrading := apptest.Get[struct{ Upgrading bool }](a, "").Upgrading
	newRules := k.Account.Kind == account.Player && !apptest.Holds(k.Replies["/tracks"], object{"items": []any{object{"rules_version": float64(score.RulesVersion)}, "…"}})
	for path, want := range k.Replies {
		got := apptest.Get[any](a, path)
		switch {
		case !newRules || path == "/tracks" && upgrading:
		case path == "/leak-history":
			continue
		case path == "/tracks" || path == "/sessions":
			want = withoutScores(want)
		}
		if !apptest.Holds(got, want) {
			t.Errorf("%s, %s of the %s is\n%v\nbut was\n%v", when, path, k.Account.Kind.Noun(), got, want)
		}
	}
}

func withoutScores(list any) any {
	var items []any
	for _, item := range list.(object)["items"].([]any) {
		rest := maps.Clone(item.(object))
		maps.DeleteFunc(rest, func(name string, _ any) bool { return slices.Contains(scoreFields, name) })
		items = append(items, rest)
	}
	return object{"items": items}
}

func serveFolder(t *testing.T, dir string) (*apptest.Installation, *localstore.Local) {
	local, err := localstore.Open(dir, localstore.NoSync())
	must(t, err)
	t.Cleanup(func() { local.Close() })
	return apptest.Start(t, local.Store(), app.Settings{SignUp: api.SignUpOpen}), local
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openFixture(t *testing.T, name string) (*apptest.Installation, fixture) {
	archive, err := zip.OpenReader(name)
	must(t, err)
	defer archive.Close()
	var f fixture
	data, err := fs.ReadFile(archive, fixtureFile)
	must(t, err)
	must(t, json.Unmarshal(data, &f))
	dir := t.TempDir()
	must(t, os.CopyFS(dir, archive))
	in, _ := serveFolder(t, dir)
	return in, f
}

func TestWhatEachReleaseStoredStillOpens(t *testing.T) {
	names, _ := filepath.Glob("testdata/store-*.zip")
	if len(names) != account.Format {
		t.Fatalf("found the fixtures %q, want one for each of %d formats", names, account.Format)
	}
	for _, name := range names {
		t.Run(filepath.Base(name)+"/reads and rebuilds", func(t *testing.T) {
			in, f := openFixture(t, name)
			f.Player.check(t, in, "as stored")
			f.Club.check(t, in, "as stored")
			must(t, in.Worker.Upgrade(t.Context()))
			for _, k := range []kept{f.Player, f.Club} {
				k.check(t, in, "after the upgrade")
				_, err := in.Worker.Rebuild(t.Context(), k.Account)
				must(t, err)
				k.check(t, in, "after a rebuild")
			}
			if got := f.Player.on(t, in).With(f.Revoked).Refused(http.MethodGet, "", nil); got.Status != http.StatusUnauthorized {
				t.Errorf("the revoked token got %v", got)
			}
		})
		t.Run(filepath.Base(name)+"/goes on", func(t *testing.T) {
			in, f := openFixture(t, name)
			player, club := f.Player.on(t, in), f.Club.on(t, in)
			before := apptest.Get[score.Track](player, "/score").Hands
			if u := player.Upload("next.txt", f.NextHands); u.Status != uploads.Done || *u.Added != 5 || *u.Duplicate != 5 {
				t.Errorf("the next upload is %s, with %d added and %d duplicate", u.Status, *u.Added, *u.Duplicate)
			}
			must(t, in.Worker.Redrive(t.Context()))
			if got, want := apptest.Get[score.Track](player, "/score").Hands, before+5+handsInInbox; got != want {
				t.Errorf("with the file that was in the inbox there are %d hands, want %d", got, want)
			}
			nights := apptest.Get[struct{ Nights int }](club, "/clubiq").Nights
			club.Must(http.MethodPost, "/nights", liveNight("later", "2026-06-01"), nil)
			if got := apptest.Get[struct{ Nights int }](club, "/clubiq").Nights; got != nights+1 {
				t.Errorf("after a live night there are %d nights, want %d", got, nights+1)
			}
		})
	}
}
