package club_test

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/view"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func TestConcurrentChangesLoseNothing(t *testing.T) {
	const workers = 4
	s := storetest.New(t)
	o := newClubOn(t, s)
	o.send("2025-01-02 P0 P1 P2 P3 Ann", "2025-01-09 Q0 Q1 Q2 Q3 Ann")
	season, ann := "/seasons/"+o.addSeason(year("2025")).ID, o.player("Ann")

	var wg sync.WaitGroup
	for i := range workers {
		// Each has an installation of its own, as each Lambda has its own process.
		c := o.Client
		c.URL = apptest.Start(t, s, app.Settings{SignUp: api.SignUpOpen}).URL
		p, q := o.player(fmt.Sprint("P", i)), o.player(fmt.Sprint("Q", i))
		do := func(method, path string, body any) {
			wg.Go(func() {
				if err := c.Call(t.Context(), method, path, body, nil); err != nil {
					t.Errorf("%s %s: %v", method, path, err)
				}
			})
		}
		do(post, "/players/"+q+"/merge", object{"into": p})
		do(patch, "/players/"+p, object{"name": fmt.Sprint("R", i)})
		do(post, season+"/adjustments", object{"player_id": ann, "points": 10, "reason": "Hosting"})
		do(post, "/nights", live(fmt.Sprint(i), fmt.Sprint("2025-02-1", i), "P0 P1 P2 P3"))
		do(post, "/uploads", table("2025-03-01 Q0 Q1 Q2 Q3", fmt.Sprint("2025-03-1", i, " Q0 Q1 Q2 Q3")))
	}
	wg.Wait()

	same(t, "standings", o.standings(""), "R0 46, Ann 42, R1 35, R2 24, R3 13")
	added := 0
	for _, u := range apptest.List[uploads.Upload](o.Account, "/uploads") {
		added += *u.Added
	}
	same(t, "nights added by uploads", added, 2+1+workers)
}

func TestChangeThatLandsAndReportsAConflictIsMadeOnce(t *testing.T) {
	var lie atomic.Bool
	o := newClubOn(t, storetest.Intercept(storetest.New(t), func(c storetest.Call, do func() error) error {
		err := do()
		if err == nil && c.Method == storetest.RecordsPut && c.Key == "head" && lie.Swap(false) {
			return store.ErrConflict
		}
		return err
	}))
	once := func(method, path string, body, reply any) {
		t.Helper()
		lie.Store(true)
		o.Must(method, path, body, reply)
		same(t, "the commit is still to come", lie.Load(), false)
	}
	o.send("2025-01-02 Ann Bo Cy Di", "2025-01-09 Anna Bo Cy Di", "2025-01-16 Annie Bo Cy Di")
	ann := o.player("Ann")

	var season club.SavedSeason
	once(post, "/seasons", year("2025"), &season)
	once(put, "/seasons/"+season.ID, season, nil)
	once(post, "/seasons/"+season.ID+"/adjustments", object{"player_id": ann, "points": 1, "reason": "Hosting"}, &season)
	same(t, "revision and adjustments", []int{season.Revision, len(season.Adjustments)}, []int{3, 1})
	once(remove, "/seasons/"+season.ID, nil, nil)

	var page view.Profile
	once(post, "/players/"+o.player("Anna")+"/merge", object{"into": ann}, nil)
	once(post, "/players/"+o.player("Annie")+"/merge", object{"into": ann}, nil)
	once(post, "/players/"+ann+"/unmerge", nil, &page)
	same(t, "still merged", page.FormerNames, []string{"Anna"})

	lie.Store(true)
	status, _, _ := o.fetch(post, "/nights", live("1", "2025-01-23", "Ann Bo Cy Di"))
	same(t, "status and nights", []int{status, len(o.nights())}, []int{201, 4})
}
