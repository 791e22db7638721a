package app_test

import (
	"net/http"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/stats"
	"github.com/pokeriq/pokeriq/internal/store"
)

// upgrading returns what a reply's header and body say.
func upgrading(t *testing.T, a *apptest.Account, path string) (header, body bool) {
	t.Helper()
	request, err := client.NewRequest(t.Context(), http.MethodGet, a.AccountURL(path), a.Token, nil)
	must(t, err)
	reply, err := http.DefaultClient.Do(request)
	must(t, err)
	defer reply.Body.Close()
	return reply.Header.Get("Pokeriq-Upgrading") == "true", apptest.Get[struct{ Upgrading bool }](a, path).Upgrading
}

func TestRepliesSayThatAnAccountIsUpgradingUntilItIsDone(t *testing.T) {
	in, f := openFixture(t, "testdata/store-1.zip")
	for kind, edition := range in.Accounts.Editions {
		in.Accounts.Editions[kind] = account.Edition{Reader: edition.Reader + 1, Rules: edition.Rules + 1}
	}
	want := func(want bool) {
		t.Helper()
		for a, paths := range map[*apptest.Account][]string{
			f.Player.on(t, in): {"", "/score", "/tracks", "/leaks", "/sessions", "/leak-history", "/stats", "/stats/money", "/tournaments", "/tournaments/totals"},
			f.Club.on(t, in):   {"", "/clubiq", "/players", "/nights", "/standings"},
		} {
			for _, path := range paths {
				if header, body := upgrading(t, a, path); header != want || body != want {
					t.Errorf("%s%s: the header says %t and the body %t, want %t", a.Account.Kind, path, header, body, want)
				}
			}
		}
	}
	want(true)
	if header, body := upgrading(t, in.SignUp(account.Player), "/score"); header || body {
		t.Error("a new account is upgrading")
	}
	must(t, in.Worker.Upgrade(t.Context()))
	want(false)
}

func TestAnUpgradedAccountIsLikeANewOneWithItsFiles(t *testing.T) {
	in, f := openFixture(t, "testdata/store-1.zip")
	must(t, in.Worker.Upgrade(t.Context()))
	old, fresh := f.Player.on(t, in), in.SignUp(account.Player)
	for _, file := range storedFiles(t, in, f.Player.Account) {
		fresh.Upload("again", file)
	}
	for _, path := range []string{"/tracks", "/sessions", "/leak-history", "/stats?group_by=position", "/stats/grid", "/stats/money", "/tournaments/totals"} {
		if diff := cmp.Diff(apptest.Get[any](fresh, path), apptest.Get[any](old, path)); diff != "" {
			t.Errorf("%s (-new +upgraded):\n%s", path, diff)
		}
	}
}

func TestAnOldClubGetsItsSiteWithNothingMorePublic(t *testing.T) {
	in, f := openFixture(t, "testdata/store-1.zip")
	club := f.Club.on(t, in)
	type row struct {
		ID           string   `json:"player_id"`
		AveragePlace *float64 `json:"average_place"`
	}
	check := func(upgraded bool) {
		t.Helper()
		leader := apptest.List[row](club, "/standings?season=all")[0]
		for what, has := range map[string]bool{
			"an average place": leader.AveragePlace != nil,
			"usual":            apptest.Get[object](club, "/clubiq")["usual"] != nil,
			"a career":         apptest.Get[object](club, "/players/"+leader.ID)["career"] != nil,
			"rivals":           len(apptest.List[any](club, "/players/"+leader.ID+"/rivals")) > 0,
			"records":          len(apptest.Get[struct{ Records []any }](club, "/records").Records) > 0,
			"public seasons":   len(apptest.List[any](club, "/public-seasons")) > 0,
		} {
			if has != upgraded {
				t.Errorf("upgraded is %t, and has %s is %t", upgraded, what, has)
			}
		}
		if len(apptest.List[any](club, "/hidden")) > 0 || len(apptest.List[any](club, "/nights?season=all")) == 0 {
			t.Error("want nobody hidden, and some nights")
		}
		for _, path := range []string{"/nights", "/records", "/players/" + leader.ID, "/players/" + leader.ID + "/rivals"} {
			if got := club.With("").Refused(http.MethodGet, path, nil); got.Status != http.StatusUnauthorized {
				t.Errorf("%s: got %v", path, got)
			}
		}
	}
	check(false)
	must(t, in.Worker.Upgrade(t.Context()))
	check(true)
}

func storedFiles(t *testing.T, in *apptest.Installation, ref account.Ref) (files [][]byte) {
	all, err := in.Uploads.All(t.Context(), ref)
	must(t, err)
	for _, u := range all {
		file, err := store.ReadAll(t.Context(), in.Accounts.Objects, u.File)
		must(t, err)
		files = append(files, file)
	}
	return files
}

func TestNewFieldsOfATrackAreNullUntilTheUpgrade(t *testing.T) {
	in, f := openFixture(t, "testdata/store-1.zip")
	player := f.Player.on(t, in)
	want := func(filled bool) {
		t.Helper()
		track := apptest.Get[score.Track](player, "/score")
		for name, got := range map[string]bool{
			"coverage": track.Coverage != nil, "decisions": track.Decisions != nil, "watch": track.Watch != nil,
			"range":          track.Stats["vpip"].Range != nil,
			"range in stats": apptest.Get[stats.TableResult](player, "/stats").Stats["vpip"].Range != nil,
		} {
			if got != filled {
				t.Errorf("%s is filled: %t, want %t", name, got, filled)
			}
		}
	}
	want(false)
	must(t, in.Worker.Upgrade(t.Context()))
	want(true)
}

func TestMoneyAndItsStatisticsAreNullUntilTheUpgrade(t *testing.T) {
	in, f := openFixture(t, "testdata/store-1.zip")
	old := f.Player.on(t, in)
	want := func(known bool) {
		t.Helper()
		track, money := apptest.Get[score.Track](old, "/score"), apptest.Get[stats.MoneyResult](old, "/stats/money")
		riverBet, listed := track.Stats["river_bet"]
		missing := apptest.Get[map[string]any](old, "/tournaments/totals")["without_summary"]
		for _, got := range []bool{track.Money != nil, money.Currencies != nil, money.Spots != nil, riverBet.Value != nil, missing != nil} {
			if got != known || !listed {
				t.Fatalf("got %+v, %+v, %+v and %v", track.Money, money, riverBet, missing)
			}
		}
	}
	want(false)
	must(t, in.Worker.Upgrade(t.Context()))
	want(true)
}
