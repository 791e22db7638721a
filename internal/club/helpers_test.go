package club_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/rating"
	"github.com/pokeriq/pokeriq/internal/club/view"
	"github.com/pokeriq/pokeriq/internal/store"
)

const (
	get, post, put = http.MethodGet, http.MethodPost, http.MethodPut
	patch, remove  = http.MethodPatch, http.MethodDelete
)

type object = map[string]any

// An organiser calls the API for one club.
type organiser struct {
	*apptest.Account
	in *apptest.Installation
	t  testing.TB
}

func newClub(t testing.TB) organiser { return join(t, apptest.New(t)) }

func newClubOn(t testing.TB, s store.Store) organiser {
	return join(t, apptest.Start(t, s, app.Settings{SignUp: api.SignUpOpen}))
}

func join(t testing.TB, in *apptest.Installation) organiser {
	return organiser{in.SignUp(account.Club), in, t}
}

func (o organiser) with(token string) organiser { return organiser{o.With(token), o.in, o.t} }

func (o organiser) scoped(scope account.Scope) organiser {
	o.t.Helper()
	return o.with(call[struct{ Token string }](o, post, "/tokens", object{"scope": scope}).Token)
}

func call[T any](o organiser, method, path string, body any) (reply T) {
	o.t.Helper()
	o.Must(method, path, body, &reply)
	return reply
}

func read[T any](o organiser, path string) T {
	o.t.Helper()
	return apptest.Get[T](o.Account, path)
}

// fetch returns any reply as it comes. The path is under the club, unless it is a URL.
func (o organiser) fetch(method, path string, body any) (status int, header http.Header, text string) {
	o.t.Helper()
	if !strings.HasPrefix(path, "http") {
		path = o.AccountURL(path)
	}
	request, err := client.NewRequest(o.t.Context(), method, path, o.Token, body)
	check(o.t, err)
	response, err := http.DefaultClient.Do(request)
	check(o.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	check(o.t, err)
	return response.StatusCode, response.Header, string(data)
}

// refuses checks a refusal's status and code, and that it says each of some things.
func (o organiser) refuses(method, path string, body any, status int, code string, says ...string) {
	o.t.Helper()
	got, _, text := o.fetch(method, path, body)
	var e client.Error
	if json.Unmarshal([]byte(text), &e) != nil || got != status || e.Code != code {
		o.t.Errorf("%s %s: got %d %.300s, want %d %s", method, path, got, text, status, code)
		return
	}
	contains(o.t, e.Detail, says...)
}

// table writes a results table of nights such as "2025-01-02 Ann Bo=Cy Di".
func table(nights ...string) []byte {
	text := []byte("date,player,place\n")
	for _, n := range nights {
		date, order, _ := strings.Cut(n, " ")
		for _, r := range nighttest.Results(order) {
			text = fmt.Appendf(text, "%s,%s,%d\n", date, r.Name, r.Place)
		}
	}
	return text
}

func live(id, date, order string) object {
	return object{"id": id, "date": date, "results": nighttest.Results(order)}
}

func (o organiser) send(nights ...string) uploads.Upload {
	o.t.Helper()
	return o.Upload("results.csv", table(nights...))
}

func (o organiser) nights() []club.SeasonNightRow {
	o.t.Helper()
	return apptest.List[club.SeasonNightRow](o.Account, "/nights")
}

// player returns the id of whoever has a name now.
func (o organiser) player(name string) string {
	o.t.Helper()
	for _, p := range apptest.List[view.Rated](o.Account, "/players") {
		if p.Name == name {
			return p.ID
		}
	}
	o.t.Fatalf("there is no player named %s", name)
	return ""
}

func (o organiser) addSeason(rules object) club.SavedSeason {
	o.t.Helper()
	return call[club.SavedSeason](o, post, "/seasons", rules)
}

// standings writes a table as "Ann 7, Bo 5".
func (o organiser) standings(query string) string {
	o.t.Helper()
	var rows []string
	for _, r := range apptest.List[league.Standing](o.Account, "/standings"+query) {
		rows = append(rows, fmt.Sprintf("%s %g", r.Name, r.Points))
	}
	return strings.Join(rows, ", ")
}

// numbers are what a club's nights add up to.
type numbers struct {
	ClubIQ    rating.ClubIQ
	Players   []view.Rated
	Standings []league.Standing
}

func (o organiser) numbers() numbers {
	o.t.Helper()
	return numbers{
		read[rating.ClubIQ](o, "/clubiq"),
		apptest.List[view.Rated](o.Account, "/players"), apptest.List[league.Standing](o.Account, "/standings"),
	}
}

// everything is all that can be read of a club's record.
func (o organiser) everything() []any {
	o.t.Helper()
	return []any{o.numbers(), o.nights(), apptest.List[club.SavedSeason](o.Account, "/seasons")}
}

func outcome(u uploads.Upload) string {
	return fmt.Sprintf("%s: %d added, %d duplicate, %d skipped", u.Status, *u.Added, *u.Duplicate, *u.Skipped)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %.500s", part, text)
		}
	}
}

func lacks(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q is in %.500s", part, text)
		}
	}
}
