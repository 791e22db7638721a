//go:build aws

package lambdas_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/export"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/webhooks"
	"github.com/pokeriq/pokeriq/internal/account/worker"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/web"
)

// A tour has a deployment do everything that it can. It finds the reads in the
// OpenAPI document, and fails if that has a route which it has not used.
type tour struct {
	*deployment
	clockAhead atomic.Int64 // of the functions, as a duration

	operator *worker.Worker // which is no function, and has no role
}

type (
	fields     = map[string]any
	identified struct{ ID string }
)

func (tr *tour) run() {
	tr.operator = app.New(tr.Store(), app.Settings{}, slog.New(slog.DiscardHandler)).Worker
	routes := routesOf(tr.t, tr.download(tr.url+"/openapi.json"))
	player, club := apptest.SignUp(tr.t, tr.url, account.Player), apptest.SignUp(tr.t, tr.url, account.Club)

	playerValues := tr.useAccount(player, func(n int) []byte { return hands(20*n, 20) })
	handID, _, _ := strings.Cut(strings.TrimPrefix(string(hands(0, 1)), "Poker Hand #"), ":")
	player.Must(http.MethodPatch, "", fields{"name": "Renamed"}, nil)
	playerValues = append(playerValues, "{session}", apptest.List[identified](player, "/sessions")[0].ID)
	player.Upload("summaries", sample.Summaries(sample.Options{Count: 300}))
	playerValues = append(playerValues, "{tournament}", apptest.List[identified](player, "/tournaments")[0].ID)
	tr.readAll(routes, player, append(playerValues, "{hand}", handID))

	clubValues := tr.useAccount(club, func(n int) []byte { return clubsample.CSV(clubsample.Options{First: 3 * n, Count: 3}) })
	tr.readAll(routes, club, append(clubValues, tr.editClub(club)...))

	tr.call(http.MethodPost, "/v1/formulas/preview", "", fields{})
	tr.call(http.MethodPost, "/v1/formulas/preview.svg", "", fields{})
	tr.download(tr.url + web.PlayerPath)

	tr.sweepLater()
	player.Must(http.MethodDelete, "", nil, nil)
	club.Must(http.MethodDelete, "", nil, nil)
	tr.put(player, "too late.txt", hands(0, 1))
	tr.sweepLater()
	tr.wantUsed(routes)
}

// useAccount does what players and clubs have in common, and returns the ids for
// their routes as pairs of placeholder and value. Each file(n) is a different one.
func (tr *tour) useAccount(a *apptest.Account, file func(n int) []byte) []string {
	ctx := tr.t.Context()
	receiver := a.NewReceiver()
	kept := a.Upload("kept", file(0))
	tr.useWebhook(a, receiver)
	a.Must(http.MethodPut, "/uploads/"+kept.ID+"/options", fields{"encoding": "utf-8"}, nil)
	if _, err := tr.sendByForm(a, bytes.NewReader(file(1)), int64(len(file(1)))); err != nil {
		tr.t.Fatal(err)
	}
	tr.put(a, "from a batch job", file(2))

	// An upload is deleted while its object is still in the inbox.
	stuck := tr.withoutEvents(func() { tr.put(a, "stuck", file(3)) })[0]
	if err := tr.operator.IngestInPlace(ctx, stuck.Key, stuck.Version); err != nil {
		tr.t.Fatal(err)
	}
	a.Must(http.MethodDelete, "/uploads/"+apptest.List[identified](a, "/uploads")[0].ID, nil, nil)

	// A worker runs short of time, and hands the rebuild on.
	wake := tr.withoutEvents(func() {
		if _, err := tr.operator.Rebuild(ctx, a.Account); err != nil {
			tr.t.Fatal(err)
		}
	})
	hurried, cancel := context.WithTimeout(ctx, 3*time.Minute)
	defer cancel()
	if _, err := tr.handlers["IngestFunction"].Invoke(hurried, s3Event(wake...)); err != nil {
		tr.t.Fatal(err)
	}

	var token identified
	a.Must(http.MethodPost, "/tokens", fields{}, &token)
	a.Must(http.MethodDelete, "/tokens/"+token.ID, nil, nil)
	a.Must(http.MethodPost, "/export", nil, nil)
	tr.announce()
	tr.announce() // what the last worker handed on
	if export := apptest.Get[export.Export](a, "/export"); export.Status != uploads.Done {
		tr.t.Fatalf("the export is %s", export.Status)
	}
	return []string{"{id}", a.Account.ID, "{upload}", kept.ID}
}

// useWebhook expects an upload's message and a test's without any sweep. The webhook stays for the rest of the tour.
func (tr *tour) useWebhook(a *apptest.Account, receiver *apptest.Receiver) {
	a.Must(http.MethodDelete, "/webhooks/"+a.NewReceiver().ID, nil, nil)
	a.Must(http.MethodPost, "/webhooks/"+receiver.ID+"/test", nil, nil)
	tr.announce()
	told := make(map[webhooks.Event]bool)
	for _, m := range receiver.Take() {
		told[m.Type] = true
	}
	if !told[webhooks.UploadFinished] || !told[webhooks.Test] {
		tr.t.Errorf("the webhook was told of %v", told)
	}
}

func (tr *tour) editClub(club *apptest.Account) []string {
	var results []fields
	for i, name := range []string{"Ann", "Bo", "Cy", "Di"} {
		results = append(results, fields{"name": name, "place": i + 1})
	}
	club.Must(http.MethodPost, "/upload-previews", clubsample.CSV(clubsample.Options{Count: 1}), nil)
	club.Must(http.MethodPost, "/uploads/"+apptest.List[identified](club, "/uploads")[0].ID+"/preview", fields{}, nil)
	live := fields{"id": "live", "date": "2025-01-09", "results": results}
	club.Must(http.MethodPost, "/nights?preview=true", live, nil)
	club.Must(http.MethodPost, "/nights", live, nil)

	first := apptest.List[struct {
		ID     string
		Copies []identified
	}](club, "/nights")[0]
	night := "/nights/" + first.ID
	club.Must(http.MethodPatch, night, fields{"buyin": 25}, nil)
	club.Must(http.MethodPost, night+"/pick", fields{"copy": first.Copies[0].ID}, nil)
	club.Must(http.MethodPost, night+"/revert", nil, nil)
	club.Must(http.MethodDelete, night, nil, nil)
	club.Must(http.MethodPost, night+"/restore", nil, nil)

	ids := make(map[string]string)
	for _, p := range apptest.List[struct{ ID, Name string }](club, "/players") {
		ids[p.Name] = p.ID
	}
	regular, newcomer := ids[clubsample.Regular], "/players/"+ids["Ann"]
	club.Must(http.MethodPost, newcomer+"/merge", fields{"into": regular}, nil)
	club.Must(http.MethodPost, newcomer+"/unmerge", nil, nil)
	club.Must(http.MethodPatch, newcomer, fields{"name": "Anne"}, nil)
	club.Must(http.MethodPut, "/hidden/"+regular, nil, nil)
	club.Must(http.MethodDelete, "/hidden/"+regular, nil, nil)

	var season, mistake identified
	club.Must(http.MethodPost, "/seasons", fields{"name": "Mistake"}, &mistake)
	club.Must(http.MethodDelete, "/seasons/"+mistake.ID, nil, nil)
	club.Must(http.MethodPost, "/seasons", fields{"name": "All time"}, &season)
	club.Must(http.MethodPut, "/seasons/"+season.ID, fields{"name": "Ever"}, nil)
	club.Must(http.MethodPost, "/seasons/"+season.ID+"/adjustments", fields{"player_id": regular, "points": 1, "reason": "Dealt"}, nil)

	club.Must(http.MethodPatch, "", fields{"timezone": "Europe/Stockholm", "public": "full"}, nil)
	const editsToPrune = 64 // one of which also clears old generations away
	for i := range editsToPrune {
		club.Must(http.MethodPatch, "", fields{"name": fmt.Sprint("Club ", i)}, nil)
	}
	return []string{"{night}", first.ID, "{player}", regular, "{season}", season.ID}
}

// readAll makes every read but those of the other kind of account.
func (tr *tour) readAll(routes []string, a *apptest.Account, values []string) {
	requiredQueries := map[string]string{"/v1/formulas/check": "?formula=linear"}
	for _, route := range routes {
		path, isRead := strings.CutPrefix(route, "GET ")
		if isRead && (!strings.Contains(path, "{id}") || strings.HasPrefix(path, "/v1/"+string(a.Account.Kind))) {
			tr.call(http.MethodGet, strings.NewReplacer(values...).Replace(path)+requiredQueries[path], a.Token, nil)
		}
	}
}

func (tr *tour) call(method, path, token string, body any) {
	request, err := client.NewRequest(tr.t.Context(), method, tr.url+path, token, body)
	if err == nil {
		err = client.Do(request, nil)
	}
	if err != nil {
		tr.t.Errorf("%s %s: %v", method, path, err)
	}
}

// sweepLater sweeps once exports have expired, and all garbage is due.
func (tr *tour) sweepLater() {
	tr.announce()
	tr.clockAhead.Add(int64(48 * time.Hour))
	tr.ingest([]byte(scheduledEvent))
}

func (tr *tour) wantUsed(routes []string) {
	mux := http.NewServeMux()
	for _, route := range routes {
		mux.Handle(route, http.NotFoundHandler())
	}
	used := make(map[string]bool)
	for request := range tr.succeeded.Range {
		method, path, _ := strings.Cut(request.(string), " ")
		_, route := mux.Handler(httptest.NewRequest(method, path, nil))
		used[route] = true
	}
	for _, route := range routes {
		if !used[route] {
			tr.t.Errorf("%s has not succeeded, so what it needs is not known; add it to the tour", route)
		}
	}
}
