//go:build browser

package browsertest

import (
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/web"
)

func TestReferenceDescribesEveryRoute(t *testing.T) {
	url := startServer(t, app.Settings{})
	b := newBrowser(t)
	var description struct {
		Paths map[string]map[string]struct{ OperationID, Summary string }
	}
	request, err := client.NewRequest(t.Context(), http.MethodGet, url+"/openapi.json", "", nil)
	b.check(err)
	b.check(client.Do(request, &description))

	b.open(url + web.ReferencePath + "#getScore")
	b.see("One of: cash, tournament. Default: cash.", `curl "`+url+`/v1/players/me/score"`)
	b.press("Leak")
	b.see("What to try.")

	b.write("Find a route or shape", "badge")
	b.see("1 result.", "badge.svg")
	b.seeNo("/healthz")

	b.do(chromedp.Evaluate[chromedp.Void](`driver.all(".entry").forEach((entry) => (entry.open = true))`))
	for _, methods := range description.Paths {
		for _, operation := range methods {
			b.await(`[%s, "With curl"].every((text) => document.getElementById(%s).textContent.includes(text))`,
				operation.Summary, operation.OperationID)
		}
	}
}

func TestTheReferencesCommandsWorkAsTheyStand(t *testing.T) {
	club := apptest.New(t).SignUp(account.Club)
	b := newPhone(t)
	b.open(club.URL + web.ReferencePath)
	run := func(operation string, variables ...string) {
		t.Helper()
		b.await(`(location.hash = %[1]s) && document.getElementById(%[1]s).querySelector("pre") !== null`, operation)
		command := eval[string](b, `document.querySelector("#`+operation+` pre").textContent`)
		shell := exec.CommandContext(t.Context(), "bash", "-uc", command+" --silent --fail-with-body")
		shell.Env = append(os.Environ(), append(variables, "TOKEN="+club.Token, "no_proxy=*")...)
		if output, err := shell.CombinedOutput(); err != nil {
			t.Errorf("%s\n%v: %s", command, err, output)
		}
	}
	run("checkFormula")
	run("issueClubToken")
	run("revokeClubToken", "TOKEN_ID="+apptest.List[account.Token](club, "/tokens")[1].ID)
	run("createSeason")

	b.write("Find a route or shape", "create season")
	b.see("1 result.", "Create a season")
	if command := eval[string](b, `document.querySelector("#createSeason pre").textContent`); !strings.Contains(command, `"name":"Spring"`) {
		t.Errorf("the command has no example: %s", command)
	}
	b.inspect("reference")
}
