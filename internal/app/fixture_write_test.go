package app_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

var writeFixture = flag.Bool("write-fixture", false, "add the fixture of a new stored format to testdata")

const handsInInbox = 7

type (
	object     = map[string]any
	identified struct{ ID, Token string }
)

func liveNight(id, date string) object {
	return object{"id": id, "date": date, "buyin": 20, "results": []object{
		{"name": "Åsa", "place": 1}, {"name": "Bo", "place": 2}, {"name": "Cy", "place": 3}, {"name": "Di", "place": 4},
	}}
}

// TestWhatThisReleaseStoresOpens also makes the fixtures, under -write-fixture.
func TestWhatThisReleaseStoresOpens(t *testing.T) {
	dir := t.TempDir()
	in, local := serveFolder(t, dir)
	f := fixture{NextHands: sample.Text(sample.Options{First: 995, Count: 10})}
	f.Player, f.Revoked = fillPlayer(in.SignUp(account.Player))
	f.Club = fillClub(in.SignUp(account.Club))
	in.SignUp(account.Player).Must(http.MethodDelete, "", nil, nil)
	waiting := sample.Text(sample.Options{First: 1100, Count: handsInInbox})
	must(t, local.Store().Objects.Put(t.Context(), f.Player.Account.Inbox()+"waiting.txt", bytes.NewReader(waiting)))
	must(t, local.Close())

	data, err := json.Marshal(f)
	must(t, errors.Join(err, os.WriteFile(filepath.Join(dir, fixtureFile), data, 0o600)))
	name := filepath.Join(t.TempDir(), "store.zip")
	if *writeFixture {
		name = fmt.Sprintf("testdata/store-%d.zip", account.Format)
	}
	file, err := os.OpenFile(name, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o644)
	must(t, err)
	archive := zip.NewWriter(file)
	must(t, errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close(), file.Close()))

	in, f = openFixture(t, name)
	f.Player.check(t, in, "in a copy of the folder")
	f.Club.check(t, in, "in a copy of the folder")
}

func keep(a *apptest.Account, paths ...string) kept {
	k := kept{Account: a.Account, Token: a.Token, Replies: object{}}
	for _, path := range append(paths, "", "/uploads", "/tokens") {
		k.Replies[path] = apptest.Get[any](a, path)
	}
	return k
}

func fillPlayer(a *apptest.Account) (_ kept, revoked string) {
	a.Upload("cash.txt", sample.Text(sample.Options{Count: 900}))
	a.Must(http.MethodDelete, "/uploads/"+a.Upload("deleted.txt", sample.Text(sample.Options{Seed: 9, Count: 5})).ID, nil, nil)
	a.Upload("more cash.txt", sample.Text(sample.Options{First: 880, Count: 120}))
	a.Upload("tournament.txt", sample.Text(sample.Options{Site: poker.PokerStars, Tournament: true, Seed: 2, Count: 40}))
	a.Upload("summaries.txt", sample.Summaries(sample.Options{Seed: 2, Count: 600}))
	a.Upload("cut off.txt", sample.Text(sample.Options{First: 2000, Count: 1})[:500])
	a.Upload("empty.txt", nil)
	a.Must(http.MethodPost, "/webhooks", object{"url": "https://app.example/hook"}, nil)
	var token identified
	a.Must(http.MethodPost, "/tokens", object{"scope": "upload", "label": "kept", "expires_at": "2099-01-01T00:00:00Z"}, nil)
	a.Must(http.MethodPost, "/tokens", object{"scope": "read"}, &token)
	a.Must(http.MethodDelete, "/tokens/"+token.ID, nil, nil)

	example := apptest.List[struct{ Examples []string }](a, "/leaks")[0].Examples[0]
	return keep(a, "/tracks", "/sessions", "/leak-history", "/stats?group_by=position", "/stats/grid", "/stats/curve", "/stats/money",
		"/hands?sort=net&limit=5", "/hands/"+example, "/tournaments", "/tournaments/totals"), token.Token
}

func fillClub(a *apptest.Account) kept {
	a.Must(http.MethodPatch, "", object{"timezone": "Europe/Stockholm", "public": "summary"}, nil)
	a.Upload("results.csv", clubsample.CSV(clubsample.Options{Count: 12}))
	a.Must(http.MethodPost, "/nights", liveNight("game-1", "2026-03-05"), nil)
	a.Must(http.MethodPost, "/players/"+apptest.List[identified](a, "/players")[0].ID+"/merge", object{"into": playerNamed(a, "Bo")}, nil)
	a.Must(http.MethodPatch, "/players/"+playerNamed(a, "Cy"), object{"name": "Cyril"}, nil)
	nights := apptest.List[identified](a, "/nights")
	a.Must(http.MethodDelete, "/nights/"+nights[0].ID, nil, nil)
	a.Must(http.MethodPatch, "/nights/"+nights[1].ID, object{"buyin": 35}, nil)
	a.Must(http.MethodPatch, "/nights/"+nights[2].ID, object{"changes": []object{{"name": "Late", "place": 99}}}, nil)
	a.Must(http.MethodPatch, "", object{"sections": []string{"nights", "records"}, "locale": "sv-SE"}, nil)
	a.Must(http.MethodPut, "/hidden/"+playerNamed(a, "Di"), nil, nil)
	var season identified
	a.Must(http.MethodPost, "/seasons", object{"name": "All", "expression": "players - place + 1", "best_nights": 8}, &season)
	a.Must(http.MethodPost, "/seasons/"+season.ID+"/adjustments", object{"player_id": playerNamed(a, "Di"), "points": 3, "reason": "Dealt"}, nil)
	return keep(a, "/clubiq", "/nights", "/players", "/players/"+playerNamed(a, "Bo"), "/seasons", "/standings", "/standings?season=all",
		"/edits", "/hidden", "/records")
}

func playerNamed(a *apptest.Account, name string) string {
	for _, p := range apptest.List[struct{ ID, Name string }](a, "/players") {
		if p.Name == name {
			return p.ID
		}
	}
	return "nobody"
}
