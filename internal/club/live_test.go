package club_test

import (
	"fmt"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func TestLiveNightCountsOnce(t *testing.T) {
	o := newClub(t)
	software, body := o.scoped(account.UploadScope), live("game-1", "2025-01-02", "Ann Bo Cy Di")
	status, header, first := software.fetch(post, "/nights", body)
	same(t, "first post", fmt.Sprint(status, header.Get("Location")), "201/v1/"+o.Client.Account.String()+"/nights/game-1")
	contains(t, first, `"source":"live"`, `"counts":true`, `"winner":"Ann"`)
	status, _, second := software.fetch(post, "/nights", body)
	same(t, "second post", fmt.Sprint(status, second), "200"+first)

	same(t, "its table", outcome(o.send("2025-01-02 Ann Bo Cy Di")), "done: 0 added, 1 duplicate, 0 skipped")
	same(t, "standings", o.standings("?formula=linear"), "Ann 4, Bo 3, Cy 2, Di 1")
	software.refuses(get, "/nights", nil, 403, "insufficient_scope")
	o.scoped(account.ReadScope).refuses(post, "/nights", body, 403, "insufficient_scope")
}

func TestLiveNightCannotBeTakenBack(t *testing.T) {
	o, body := newClub(t), live("a b", "2025-01-02", "Ann Bo Cy Di")
	posted := call[club.SeasonNightRow](o, post, "/nights", body)
	same(t, "by its own id", read[club.SeasonNightRow](o, "/nights/a%20b"), posted)
	o.refuses(remove, "/nights/"+posted.ID, nil, 409, "live_night")
	body["practice"] = true
	o.refuses(post, "/nights", body, 409, "live_night")
}

func TestPreviewStoresNothing(t *testing.T) {
	writes := 0
	o := newClubOn(t, storetest.Intercept(storetest.New(t), func(c storetest.Call, do func() error) error {
		if c.Method == storetest.ObjectsPut || c.Method == storetest.RecordsPut || c.Method == storetest.RecordsAdd {
			writes++
		}
		return do()
	}))
	before, body := writes, live("1", "2025-01-02", "Ann Bo Cy Di")
	for _, query := range []string{"?preview=true", "?preview"} {
		if n := call[club.SeasonNightRow](o, post, "/nights"+query, body); *n.Winner != "Ann" || n.Results[0].Points == nil {
			t.Errorf("%s: got %+v", query, n)
		}
	}
	o.refuses(post, "/nights?dry_run=true", body, 422, "invalid_request", "dry_run")
	same(t, "writes", writes, before)
}

func TestPostsAfterEachBustOutLeaveOneCopy(t *testing.T) {
	o := newClub(t)
	after := func(bustOuts int) object {
		results := []night.Result{{Name: "Ann"}, {Name: "Bo"}, {Name: "Cy"}, {Name: "Di"}}
		for i := 4 - bustOuts; i < 4; i++ {
			results[i].Place = i + 1
		}
		return object{"id": "1", "date": "2025-01-02", "results": results}
	}
	for _, step := range []struct{ posted, want int }{{0, 0}, {2, 2}, {1, 2}, {4, 4}, {3, 4}} { // some come late
		n := call[club.SeasonNightRow](o, post, "/nights", after(step.posted))
		placed := 0
		for _, r := range n.Results {
			if r.Place != nil {
				placed++
			}
		}
		if placed != step.want || len(n.Copies) != 1 || n.Counts != (step.want == 4) {
			t.Errorf("after %d bust-outs: %d placed, %d copies, counts %v", step.posted, placed, len(n.Copies), n.Counts)
		}
	}
}

func TestOneIDHasFewVersions(t *testing.T) {
	o := newClub(t)
	for i := range 10 {
		n := call[club.SeasonNightRow](o, post, "/nights", live("1", "2025-01-02", fmt.Sprint("Ann Bo Cy P", i)))
		same(t, "disputed", n.Disputed, i > 0)
	}
	o.refuses(post, "/nights", live("1", "2025-01-02", "Ann Bo Cy Di"), 409, "too_many_copies")
}

func TestBadLiveNightsAreRefusedWithTheCause(t *testing.T) {
	o := newClub(t)
	o.refuses(post, "/nights", live("", "2025-01-02", "Ann Bo Cy Di"), 422, "invalid_night", "needs an id")
	o.refuses(post, "/nights", live("1", "2025-13-02", "Ann Bo Cy Di"), 422, "invalid_night", "2025-13-02")
	o.refuses(post, "/nights", live("1", "2025-01-02", "Ann Bo Cy ann"), 422, "duplicate_player")
	o.refuses(post, "/nights", []byte(`{"id":`), 422, "truncated")
	o.refuses(post, "/nights", make([]byte, 4<<20+1), 413, "too_large")
}

func TestLiveNightsCountAgainstTheQuota(t *testing.T) {
	o := join(t, apptest.Start(t, storetest.New(t), app.Settings{SignUp: api.SignUpOpen, Quota: account.Quota{Uploads: 1}}))
	for range 2 {
		o.Must(post, "/nights", live("1", "2025-01-02", "Ann Bo Cy Di"), nil)
	}
	o.refuses(post, "/nights", live("2", "2025-01-09", "Ann Bo Cy Di"), 429, "quota_exceeded")
	same(t, "nights", len(o.nights()), 1)
}

func TestTimeZoneGivesTheDate(t *testing.T) {
	o, body := newClub(t), live("1", "", "Ann Bo Cy Di")
	body["start"] = "2025-01-03T01:00:00Z"
	same(t, "in UTC", *call[club.SeasonNightRow](o, post, "/nights", body).Date, "2025-01-03")
	o.Must(patch, "", object{"timezone": "America/Chicago"}, nil)
	same(t, "in Chicago", *o.nights()[0].Date, "2025-01-02")
	for _, zone := range []string{"Mars/Olympus", "Local", "localtime", "../UTC", "+01:00"} {
		o.refuses(patch, "", object{"timezone": zone}, 422, "invalid_timezone", zone)
		o.refuses(post, o.URL+"/v1/clubs", object{"name": "A", "timezone": zone}, 422, "invalid_timezone")
	}
	o.refuses(patch, "", object{"name": " \u200b"}, 422, "invalid_request", "name")
	_, _, text := o.fetch(patch, "", object{"name": " The  Aces "})
	contains(t, text, `"name":"The Aces"`, `"timezone":"America/Chicago"`, `"public":"none"`)
}
