package app_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

// A visit is a call of one operation, by its id.
type visit struct {
	operation string
	body      any
	query     string
	keeps     string // the path parameter that the reply's id becomes
}

// A tourist calls the first release's routes on a fixture's accounts.
type tourist struct {
	t      *testing.T
	url    string
	f      fixture
	ids    map[string]string    // path parameters
	unused map[string][2]string // the method and path of each operation yet to be called
}

func TestEveryReleasedRouteWorksOnWhatTheReleaseStored(t *testing.T) {
	in, f := openFixture(t, "testdata/store-1.zip")
	player, club := f.Player.on(t, in), f.Club.on(t, in)
	tr := tourist{t: t, url: in.URL, f: f, unused: map[string][2]string{}, ids: map[string]string{
		"{hand}":   apptest.List[struct{ Examples []string }](player, "/leaks")[0].Examples[0],
		"{night}":  apptest.List[identified](club, "/nights")[1].ID,
		"{player}": playerNamed(club, "Di"),
		"{season}": apptest.List[identified](club, "/seasons")[0].ID,
	}}
	for path, methods := range releasedDescription(t, "testdata/openapi-1.json").Paths {
		for method, op := range methods {
			tr.unused[op.OperationID] = [2]string{strings.ToUpper(method), path}
		}
	}
	tr.visit(visit{operation: "startPlayerExport"}, visit{operation: "startClubExport"})
	for _, a := range []*apptest.Account{player, club} {
		if got := apptest.Get[struct{ Status string }](a, "/export").Status; got != "done" {
			t.Errorf("the export of the %s is %s", a.Account.Kind.Noun(), got)
		}
	}

	// Reads come first, since a change starts the account's upgrade.
	queries := map[string]string{"compareFormulas": "?formula=linear&formula=neau", "checkFormula": "?formula=place"}
	for id, route := range tr.unused {
		if route[0] == http.MethodGet && !strings.HasSuffix(route[1], "{upload}") {
			tr.visit(visit{operation: id, query: queries[id]})
		}
	}
	games := object{"games": []object{{"players": 9, "buyin": 20}}}
	copyID := apptest.Get[struct{ Copies []identified }](club, "/nights/"+tr.ids["{night}"]).Copies[0].ID
	tr.visit(
		visit{operation: "previewGames", body: games}, visit{operation: "chartGames", body: games},
		visit{operation: "createPlayer", body: object{"name": "New"}}, visit{operation: "createClub", body: object{"name": "New"}},
		visit{operation: "updateClub", body: object{"public": "full"}},
		visit{operation: "postNight", body: liveNight("later", "2026-06-01")},
		visit{operation: "correctNight", body: object{"buyin": 40}}, visit{operation: "revertNight"},
		visit{operation: "pickCopy", body: object{"copy": copyID}}, visit{operation: "removeNight"}, visit{operation: "restoreNight"},
		visit{operation: "replaceSeason", body: apptest.Get[object](club, "/seasons/"+tr.ids["{season}"])},
		visit{operation: "adjustPoints", body: object{"player_id": tr.ids["{player}"], "points": 1, "reason": "Hosted"}},
		visit{operation: "deleteSeason"}, visit{operation: "createSeason", body: object{"name": "Next"}},
		visit{operation: "renameClubPlayer", body: object{"name": "Diana"}},
		visit{operation: "mergeClubPlayer", body: object{"into": playerNamed(club, "Cyril")}}, visit{operation: "unmergeClubPlayer", body: object{}},
	)
	table := []byte("date,player,place\n2026-07-01,A,1\n2026-07-01,B,2\n2026-07-01,C,3\n2026-07-01,D,4\n")
	for kind, file := range map[string][]byte{"Player": f.NextHands, "Club": table} {
		tr.visit(
			visit{operation: "send" + kind + "Upload", body: file, keeps: "{upload}"},
			visit{operation: "get" + kind + "Upload"}, visit{operation: "delete" + kind + "Upload"},
			visit{operation: "create" + kind + "UploadURL", body: object{}},
			visit{operation: "issue" + kind + "Token", body: object{}, keeps: "{token}"}, visit{operation: "revoke" + kind + "Token"},
			visit{operation: "delete" + kind},
		)
	}
	if len(tr.unused) > 0 {
		t.Errorf("these were never called: %v", tr.unused)
	}
}

func (tr *tourist) visit(visits ...visit) {
	tr.t.Helper()
	for _, v := range visits {
		method, path := tr.unused[v.operation][0], tr.unused[v.operation][1]
		delete(tr.unused, v.operation)
		owner := tr.f.Player
		if strings.HasPrefix(path, "/v1/clubs") {
			owner = tr.f.Club
		}
		tr.ids["{id}"] = owner.Account.ID
		for name, id := range tr.ids {
			path = strings.Replace(path, name, id, 1)
		}
		content, isFile := v.body.([]byte)
		if !isFile && v.body != nil {
			content, _ = json.Marshal(v.body)
		}
		request, err := http.NewRequest(method, tr.url+path+v.query, bytes.NewReader(content))
		must(tr.t, err)
		request.Header.Set("Authorization", "Bearer "+owner.Token)
		reply, err := http.DefaultClient.Do(request)
		must(tr.t, err)
		data, err := io.ReadAll(reply.Body)
		must(tr.t, errors.Join(err, reply.Body.Close()))
		if reply.StatusCode >= 300 {
			tr.t.Errorf("%s: %s %s", v.operation, reply.Status, data)
		}
		if v.keeps != "" {
			var made identified
			must(tr.t, json.Unmarshal(data, &made))
			tr.ids[v.keeps] = made.ID
		}
	}
}
