package worker_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/view"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// nights returns a table of the nights on days first to last of a month.
func nights(first, last int) []byte {
	table := []byte("date,player,place\n")
	for day := first; day <= last; day++ {
		for i, name := range []string{"Ann", "Bo", "Cy", "Di"} {
			table = fmt.Appendf(table, "2025-01-%02d,%s,%d\n", day, name, (i+day)%4+1)
		}
	}
	return table
}

func liveNight(id string, order ...string) []byte {
	var results []string
	for i, name := range order {
		results = append(results, fmt.Sprintf(`{"name": %q, "place": %d}`, name, i+1))
	}
	return fmt.Appendf(nil, `{"id": %q, "date": "2025-03-01", "finished": true, "results": [%s]}`, id, strings.Join(results, ","))
}

func (w *world) clubPlayers() []view.Rated {
	w.t.Helper()
	page, err := w.app(nil).Clubs.Players(w.t.Context(), club.Reader{Head: w.head()}, club.Window{Limit: 100})
	w.must(err)
	return page.Items
}

func (w *world) clubNights() []club.SeasonNightRow {
	w.t.Helper()
	page, err := w.app(nil).Clubs.Nights(w.t.Context(), club.Reader{Head: w.head()}, "", club.Window{Limit: 100})
	w.must(err)
	return page.Items
}

func (w *world) clubResults() string {
	w.t.Helper()
	results := []any{w.clubPlayers()}
	for _, n := range w.clubNights() {
		results = append(results, n.ID, n.Date, n.Results)
	}
	text, err := json.Marshal(results)
	w.must(err)
	return string(text)
}

func post(id string, order ...string) step {
	return func(s *simulation) {
		s.request(func(a *app.App) error {
			_, _, err := a.Clubs.Post(s.t.Context(), s.ref, account.FullScope, liveNight(id, order...))
			return err
		})
	}
}

func rename(from, to string) step {
	return func(s *simulation) {
		players := s.clubPlayers()
		id := players[slices.IndexFunc(players, func(p view.Rated) bool { return p.Name == from })].ID
		s.request(func(a *app.App) error {
			_, err := a.Clubs.EditPlayer(s.t.Context(), s.ref, book.Edit{Op: book.Rename, Player: id, Name: to})
			return err
		})
	}
}

// So many uploads make a settlement that is too large for the head, and so many
// edits a pruning.
func TestEditsCarryAnUnsettledCommitAlong(t *testing.T) {
	const files, edits = 28, 70
	w := newWorldOn(t, storetest.New(t), account.Club)
	for day := 1; day <= files; day++ {
		_ = w.ingest(dyingAfter(storetest.RecordsPut, "/job/"), w.drop(fmt.Sprint(day, ".csv"), nights(day, day)))
	}
	if err := w.app(dyingAfter(storetest.RecordsPut, "head")).Worker.Work(t.Context(), w.ref); err == nil {
		t.Fatal("the worker did not die")
	}
	for range edits {
		_, err := w.app(nil).Clubs.Update(t.Context(), w.ref, club.Changes{Profile: account.Profile{Name: "Renamed"}})
		w.must(err)
	}
	w.wantStatus("1.csv", uploads.Pending)

	w.sweepAfter(jobs.WorkerLifetime * 2)
	if added, held := totalAdded(w.uploads()), len(w.clubNights()); added != files || held != files {
		t.Errorf("%d nights are reported as added and %d are held, want %d", added, held, files)
	}
}

func TestNightsPostedDuringUploadsAreAllKept(t *testing.T) {
	const each = 8
	w := newWorldOn(t, storetest.New(t), account.Club)
	for day := 1; day <= each; day++ {
		w.drop(fmt.Sprint(day, ".csv"), nights(day, day+1))
	}
	var running sync.WaitGroup
	for i, event := range w.takeEvents() {
		running.Go(func() {
			if err := w.ingest(nil, event); err != nil {
				t.Error(err)
			}
		})
		running.Go(func() {
			night := liveNight(fmt.Sprint("table-", i), "Ed", "Flo", "Gus", "Hal")
			if _, _, err := w.app(nil).Clubs.Post(t.Context(), w.ref, account.FullScope, night); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
	if added, held := totalAdded(w.uploads()), len(w.clubNights()); added != each+1 || held != 2*each+1 {
		t.Errorf("%d nights are reported as added and %d are held, want %d and %d", added, held, each+1, 2*each+1)
	}
}
