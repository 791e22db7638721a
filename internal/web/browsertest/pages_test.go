//go:build browser

package browsertest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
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
			b.await(`[%s, "With curl"].every((text) => document.getElementById(%s).textContent.includes(text))`, operation.Summary, operation.OperationID)
		}
	}
}

func TestABreachOfThePolicyIsStoppedAndNoticed(t *testing.T) {
	b := newBrowser(t)
	b.open(startServer(t, app.Settings{}))
	const breach = "Content Security Policy"
	b.expect(breach)
	b.await(`document.body.setAttribute("style", "display: none") ?? document.body.checkVisibility()`)
	eval[bool](b, "true")
	b.mu.Lock()
	defer b.mu.Unlock()
	if !strings.Contains(strings.Join(b.complaints, ""), breach) {
		t.Errorf("the console says only %q", b.complaints)
	}
}

func TestEveryViewFitsAPhone(t *testing.T) {
	club := publishEverything(smallClub(t))
	player := apptest.SignUp(t, club.URL, account.Player)
	player.Upload("a-name-that-is-long-and-has-no_place_at_all_to_break_the_line_at.txt", sample.Text(sample.Options{Count: 600}))
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(375, 700))
	fits := func() {
		t.Helper()
		if overflow := eval[int](b, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); overflow > 0 {
			t.Errorf("%s is %d pixels too wide", eval[string](b, "location.href"), overflow)
		}
		for _, accident := range []string{"undefined", "NaN", "[object"} {
			b.seeNo(accident)
		}
	}
	for _, path := range []string{
		"/", web.ReferencePath + "#postNight", web.ClubPath,
		web.SitePath + club.Account.ID, web.SamplePath + "?club=" + club.Account.ID, web.FramePath + "?show=players&club=" + club.Account.ID,
		web.PlayerPath + "#token=" + player.Token, web.ClubPath + "#token=" + club.Token,
	} {
		b.open(club.URL + path)
		fits()
		for _, tab := range eval[[]string](b, `driver.all(".tabs a").map((tab) => tab.text)`) {
			b.tab(tab)
			fits()
		}
	}
}
