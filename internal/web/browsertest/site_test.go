//go:build browser

package browsertest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/web"
)

func TestFromADroppedFolderToAPublishedSiteOnAPhone(t *testing.T) {
	const member = "Marisol Quint"
	url, dir := startServer(t, app.Settings{}), t.TempDir()
	writeFile(t, dir, "2024.csv", clubsample.CSV(clubsample.Options{Seed: 1, Count: 48}))
	writeFile(t, dir, "2025.json", clubsample.JSON(clubsample.Options{Seed: 1, First: 48, Count: 20}))
	b := newPhone(t)
	b.open(url + web.ClubPath)
	b.write("The club’s name", markup)
	b.signUp("club")
	b.drop(dir)
	b.see("Nights counted 68", "Usually")

	addSeason := func(name, from, to string) {
		b.tab("League")
		b.press("New season")
		b.write("Name", name)
		b.choose("First day", from)
		b.choose("Last day", to)
		b.press("Save the season")
		b.see(name + " From")
	}
	addSeason("First year", "2024-01-01", "2024-12-31")
	addSeason("Second year", "2025-01-01", "2025-12-31")

	b.tab("Publish")
	for _, choice := range []string{"Full", "Each night’s results", "Player profiles", "Head to head", "Records and champions"} {
		b.tick(choice)
	}
	b.choose("Numbers and dates", "Swedish")
	b.choose("Currency", "Swedish Krona")
	b.press("Save")
	b.see("Give your members this address")
	b.fitsPhone()
	site := eval[string](b, `document.querySelector("pre").textContent`)

	// The preview follows at once, although the public's replies are kept for a minute.
	b.tick("Show the players")
	b.await(`driver.all("th").some((cell) => cell.textContent === %s)`, member)
	b.press("Hide or show a member")
	b.choose("Member to hide", member)
	b.press("Hide")
	b.see("Show again")
	b.await(`driver.idle() && !driver.all("th").some((cell) => cell.textContent === %s)`, member)
	addSeason("Trial", "2025-02-01", "2025-12-31")

	look := func(texts ...string) {
		t.Helper()
		b.see(texts...)
		b.fitsPhone()
		for _, secret := range []string{member, "Trial", " kr", "undefined", "NaN"} {
			b.seeNo(secret)
		}
	}
	b.open(site)
	b.seeMarkupAsText(" Home")
	look("Second year", "Latest night, 15 maj 2025")
	b.press("15 maj 2025 in full")
	look("Knocked out by")
	b.tab("Standings")
	b.choose("Season", "First year")
	b.press("Night by night")
	look("1 jan. 2024 to 31 dec. 2024", "Average place", "struck out")
	b.tab("Nights")
	look("4 jan. 2024")
	b.tab("Players")
	b.press("Dev Raman")
	look("Cashes in a row", "Head to head", "Knockouts for")
	b.tab("Records")
	look("Most wins", "Streaks")

	b.open(url + web.ClubPath + "#publish")
	b.tick("Money")
	b.press("Save")
	b.see("Saved.")
	b.open(site + "#records")
	b.do(chromedp.Reload())
	b.see("Largest prize", " kr")
}

func TestAnOldTabDoesNotPublishWhatWasWithdrawn(t *testing.T) {
	club := publishEverything(smallClub(t))
	b := openClub(t, club, "Publish")
	club.Must(http.MethodPatch, "", map[string]any{"sections": []string{"nights", "records"}, "currency": "NOK"}, nil)
	b.tick("Records and champions")
	b.press("Save")
	b.see("Saved.")
	type site struct {
		Sections []string
		Currency string
	}
	if got := fmt.Sprint(apptest.Get[site](club, "")); got != "{[nights] NOK}" {
		t.Errorf("the club has %s", got)
	}
}
