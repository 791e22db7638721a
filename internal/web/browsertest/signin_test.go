//go:build browser

package browsertest

import (
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/web"
)

func TestSigningOutReachesEveryTab(t *testing.T) {
	player := apptest.New(t).SignUp(account.Player)
	b := openOnPhone(t, player)
	awake, asleep := newTab(b.ctx, t), newTab(b.ctx, t)
	for _, other := range []*browser{awake, asleep} {
		other.open(player.URL + web.PlayerPath + "#token=" + player.Token)
		other.see("No hands yet")
	}
	asleep.open(player.URL)

	b.tab("Account")
	b.press("Sign out…")
	b.press("Sign out")
	b.see("You have signed out, in every tab.")
	awake.see("I have a token")
	asleep.open(player.URL + web.PlayerPath)
	asleep.see("I have a token")
}

func TestANewTokenIsShownUntilItIsSaved(t *testing.T) {
	url := apptest.New(t).URL + web.PlayerPath
	b := newBrowser(t)
	b.open(url)
	b.write("Name", "Ada")
	b.press("Create a player")
	b.see("Save your token")
	b.open(url)
	b.see("Save your token", "piq_players_")
	b.press("I have saved it")
	b.tab("Account")
	b.write("Name", "Grace")
	b.press("Save")
	b.await(`driver.focused("Grace")`)
}

func TestACoachGetsALinkThatExpiresAndCanBeRevoked(t *testing.T) {
	player := apptest.New(t).SignUp(account.Player)
	b := openOnPhone(t, player)
	b.tab("Account")
	b.seeNo("Revoke")
	b.press("New token")
	b.write("Who or what it is for", markup)
	b.choose("It expires", "After a week")
	b.press("Make the token")
	b.see("shown only this once")
	b.inspect("new-token")
	link := eval[string](b, `document.querySelector("dialog pre").textContent`)
	b.press("Close")
	b.seeMarkupAsText(" Read only")
	b.inspect("tokens")

	coach := newTab(b.ctx, t)
	coach.open(link)
	coach.tab("Account")
	coach.see("Read only, until")
	b.press("Revoke " + markup)
	b.press("Revoke the token")
	b.see("The token is revoked.")
	coach.expect(unauthorized)
	coach.open(link)
	coach.see("The token is not valid")
}

func TestAReadTokenIsOfferedNoChange(t *testing.T) {
	club := smallClub(t)
	club.Must(http.MethodPost, "/seasons", map[string]string{"name": "Ever"}, nil)
	player := apptest.SignUp(t, club.URL, account.Player)
	player.Upload("hands.txt", sample.Text(sample.Options{Count: 40}))
	for _, owner := range []*apptest.Account{player, club} {
		var reader struct{ Token string }
		owner.Must(http.MethodPost, "/tokens", map[string]string{"scope": "read"}, &reader)
		b := openOnPhone(t, owner.With(reader.Token))
		offersNoChange := func(where string) {
			t.Helper()
			b.await("driver.idle()")
			const changes = `/^(Add|Choose files|Type in|Remove|Put back|Correct|Undo|Use this|Rename|Merge|Edit|New\b|Delete|Revoke|Read|Save$)/`
			offered := eval[[]string](b, `driver.all("button").filter((b) => b.checkVisibility()).map((b) => b.textContent).filter((name) => `+changes+`.test(name))`)
			if len(offered) > 0 {
				t.Errorf("%s of the %s offers %q", where, owner.Account.Kind.Noun(), slices.Compact(offered))
			}
		}
		for _, tab := range eval[[]string](b, `driver.all(".tabs a").map((tab) => tab.text)`) {
			b.tab(tab)
			offersNoChange(tab)
			if eval[bool](b, `(driver.all("[aria-haspopup=dialog]")[0]?.click(), driver.all("[aria-haspopup=dialog]").length > 0)`) {
				b.await(`document.querySelector("dialog") !== null`)
				offersNoChange("a dialog under " + tab)
				b.press("Close")
				b.await("history.state === null")
			}
		}
	}
}

func TestBackClosesADialogAndThenLeavesTheView(t *testing.T) {
	b := openOnPhone(t, smallClub(t))
	back := func() { b.do(chromedp.Evaluate[chromedp.Void]("history.back()")) }
	b.tab("Nights")
	b.press("20 Mar 2025")
	b.press("Correct…") // one dialog gives way to another
	b.see("Correct the night")
	back()
	b.await(`!document.querySelector("dialog") && location.hash === "#nights"`)

	b.press("20 Mar 2025")
	b.press("Close")
	b.await("history.state === null")
	back()
	b.see("Latest nights")
}
