package api_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

type describedOperation struct {
	OperationID string
	RequestBody struct {
		Content map[string]struct{ Example json.RawMessage }
	}
	Responses map[string]any
}

// No webhook is delivered in this installation, so the examples' addresses are only stored.
func TestEveryJSONBodyHasAnExampleThatWorks(t *testing.T) {
	in := apptest.New(t)
	in.Accounts.Clock = func() time.Time { return time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC) }
	var document struct {
		Paths map[string]map[string]describedOperation
	}
	if err := json.Unmarshal([]byte(exchange(t, http.MethodGet, in.URL+"/openapi.json", "", nil).body), &document); err != nil {
		t.Fatal(err)
	}
	for path, operations := range document.Paths {
		for method, op := range operations {
			if method == "get" && op.Responses["304"] == nil {
				t.Errorf("%s does not declare 304", op.OperationID)
			}
			body, takesJSON := op.RequestBody.Content["application/json"]
			if !takesJSON {
				continue
			}
			if body.Example == nil {
				t.Errorf("%s has no example; add one to exampleBodies", op.OperationID)
				continue
			}
			a, ids := accountFor(in, path)
			got := exchange(t, strings.ToUpper(method), in.URL+ids.Replace(path), a.Token, []byte(ids.Replace(string(body.Example))))
			if got.status >= http.StatusMultipleChoices {
				t.Errorf("the example of %s got %d: %s", op.OperationID, got.status, got.body)
			}
		}
	}
}

// accountFor returns a new account that has all that a route acts on, and their ids.
func accountFor(in *apptest.Installation, path string) (*apptest.Account, *strings.Replacer) {
	if !strings.HasPrefix(path, "/v1/clubs/") {
		a := in.SignUp(account.Player)
		return a, strings.NewReplacer("{id}", "me", "{upload}", a.Upload("hands.txt", cashHands(0, 1)).ID)
	}
	a := in.SignUp(account.Club)
	upload := a.Upload("results.csv", []byte("date,player,place\n"+
		"2026-04-02,Ann,1\n2026-04-02,Bo,2\n2026-04-02,Cy,3\n2026-04-02,Di,4\n"+
		"2026-04-09,Anne,1\n2026-04-09,Bo,2\n2026-04-09,Cy,3\n2026-04-09,Di,4\n"))
	type identified struct{ ID, Name string }
	night := apptest.List[struct {
		ID     string
		Copies []identified
	}](a, "/nights")[0]
	players := make(map[string]string)
	for _, p := range apptest.List[identified](a, "/players") {
		players[p.Name] = p.ID
	}
	var season identified
	a.Must(http.MethodPost, "/seasons", map[string]string{"name": "April", "from": "2026-04-01"}, &season)
	if strings.HasSuffix(path, "/unmerge") {
		a.Must(http.MethodPost, "/players/"+players["Ann"]+"/merge", map[string]string{"into": players["Anne"]}, nil)
	}
	return a, strings.NewReplacer(
		"{id}", "me", "{upload}", upload.ID, "{night}", night.ID, "{season}", season.ID, "{player}", players["Ann"],
		"COPY_ID", night.Copies[0].ID, "OTHER_PLAYER_ID", players["Anne"], "PLAYER_ID", players["Ann"])
}
