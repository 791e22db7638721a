//go:build browser

package browsertest

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/web"
)

func TestTheReferencesCommandsWorkAsTheyStand(t *testing.T) {
	club := apptest.New(t).SignUp(account.Club)
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(375, 700))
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
