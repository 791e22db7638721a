//go:build browser

package browsertest

import (
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/web"
)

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
	b := newPhone(t)
	fits := func() {
		t.Helper()
		b.fitsWindow(eval[string](b, "location.href"))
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
