//go:build browser

package browsertest

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/web"
)

func TestALinksTokenStaysOutOfTheAddress(t *testing.T) {
	url := startServer(t, app.Settings{})
	player, club := apptest.SignUp(t, url, account.Player), apptest.SignUp(t, url, account.Club)
	b := newBrowser(t)
	b.open(url + web.PlayerPath + "#token=" + player.Token)
	b.see("Test player")
	if address := eval[string](b, "location.href"); address != url+web.PlayerPath {
		t.Errorf("the address is %s", address)
	}
	requested := eval[string](b, `performance.getEntriesByType("resource").map((entry) => entry.name).join()`)
	if strings.Contains(requested, player.Token) {
		t.Errorf("the token is in a URL: %s", requested)
	}
	if eval[int](b, "localStorage.length") > 0 {
		t.Error("the token is kept on the device, which nobody asked for")
	}

	b.open(url + web.PlayerPath)
	b.tab("Account")
	b.press("Sign out…")
	b.see("without a copy of the token you cannot come back")
	b.press("Sign out")
	b.see("I have a token")

	b.expect("status of 404")
	b.write("Token", club.Token)
	b.press("Open")
	b.see("That token does not open a player")
	b.write("Token", player.Token)
	b.tick("Remember me on this device")
	b.press("Open")
	b.await(`driver.focused("Test player") && localStorage.length === 1`)

	b.tab("Account")
	b.press("Delete the player…")
	b.see("Delete the player “Test player”?")
	b.press("Delete everything")
	b.see("I have a token", "The player “Test player” is deleted")
	b.await(`!JSON.stringify([localStorage, sessionStorage]).includes(%s)`, player.Token)
	b.expect(unauthorized)
	b.do(chromedp.Evaluate[chromedp.Void](fmt.Sprintf("location.hash = %q", "token="+player.Token)))
	b.see("The token is not valid")
}

func TestClosedSignUpIsExplained(t *testing.T) {
	url := startServer(t, app.Settings{SignUp: "closed", OperatorKeyHash: account.HashSecret(apptest.OperatorKey)})
	b := newBrowser(t)
	b.open(url + web.PlayerPath)
	b.see("Accounts here are by invitation", "I have a token")

	b.press("I run this site")
	b.write("Name", "Invited")
	b.write("Operator key", "wrong")
	b.expect("status of 403")
	b.press("Create a player")
	b.see("That is not this site’s operator key.")
	b.write("Operator key", apptest.OperatorKey)
	b.signUp("player")
	b.see("Invited", "No hands yet")
}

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
			offered := eval[[]string](b, `driver.all("button").filter((b) => b.checkVisibility())
				.map((b) => b.textContent).filter((name) => `+changes+`.test(name))`)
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

func TestATabPressedAsADialogClosesIsOpened(t *testing.T) {
	b := openOnPhone(t, smallClub(t))
	b.tab("Nights")
	b.press("20 Mar 2025")
	b.await(`document.querySelector("dialog").addEventListener("close", () => driver.all("a[href='#files']")[0].click()) ?? true`)
	b.press("Close")
	b.see("Uploaded files")
	b.do(chromedp.Evaluate[chromedp.Void]("history.back()"))
	b.see("Type in a night")
}
