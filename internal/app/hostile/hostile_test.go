package hostile_test

import (
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/app/hostile"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
)

// Allocations are counted for the whole process, so nothing here runs in parallel.
func TestNoRequestTakesMuchMemoryOrMakesAFault(t *testing.T) {
	const mostAllocated = 64 << 20
	in := apptest.New(t)
	club, player := in.SignUp(account.Club), in.SignUp(account.Player)
	club.Upload("nights.csv", clubsample.CSV(clubsample.Options{}))
	club.Must(http.MethodPatch, "", map[string]any{"public": "full", "sections": []string{"nights", "profiles", "rivals", "records", "money"}}, nil)
	handler := in.Handler(nil)
	document := httptest.NewRecorder()
	handler.ServeHTTP(document, httptest.NewRequest(http.MethodGet, "/openapi.json", nil))
	routes, err := hostile.Routes(document.Body.Bytes(), map[string]string{
		"clubs": club.Account.ID, "nights": apptest.List[struct{ ID string }](club, "/nights")[0].ID,
	})
	if err != nil {
		t.Fatal(err)
	}

	answered := make(map[string]bool)
	for _, route := range routes {
		for i, request := range route.Requests {
			if testing.Short() && !route.Public && i%10 != 0 {
				continue
			}
			r, err := request.To(t.Context(), "http://127.0.0.1")
			if err != nil {
				t.Fatal(err)
			}
			if !route.Public {
				r.Header.Set("Authorization", "Bearer "+club.Token)
				if rest, ok := strings.CutPrefix(r.URL.Path, "/v1/players/none"); ok {
					r.URL.Path = "/v1/players/me" + rest
					r.Header.Set("Authorization", "Bearer "+player.Token)
				}
			}
			reply := httptest.NewRecorder()
			allocated := allocatedBy(func() { handler.ServeHTTP(reply, r) })
			if reply.Code >= http.StatusInternalServerError || allocated > mostAllocated {
				t.Errorf("%s with %s: status %d, and %d MiB allocated", route.Name, request.About, reply.Code, allocated>>20)
			}
			if reply.Code >= http.StatusBadRequest && reply.Body.Len() > 64<<10 {
				t.Errorf("%s with %s: a refusal of %d bytes", route.Name, request.About, reply.Body.Len())
			}
			if reply.Code == http.StatusOK && strings.Contains(request.About, "formula") {
				answered[route.Name] = true
			}
		}
	}
	for _, name := range []string{"POST /v1/formulas/preview", "GET /v1/formulas/preview", "GET /v1/clubs/{id}/standings"} {
		if !answered[name] {
			t.Errorf("no request with a costly formula was legal for %s", name)
		}
	}
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}
