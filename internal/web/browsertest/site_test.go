//go:build browser

package browsertest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/web"
)

func publishEverything(club *apptest.Account) *apptest.Account {
	club.Must(http.MethodPatch, "", map[string]any{"public": "full", "sections": []string{"nights", "profiles", "rivals", "records", "money"}}, nil)
	return club
}

func sampleClub(t *testing.T) *apptest.Account {
	t.Helper()
	club := apptest.SignUp(t, startServer(t, app.Settings{}), account.Club)
	club.Upload("results.json", clubsample.JSON(clubsample.Options{Seed: 1}))
	club.Must(http.MethodPost, "/seasons", map[string]any{"name": "First year", "to": "2024-12-31"}, nil)
	return publishEverything(club)
}

// fitsPhone checks the page, and each table that is not meant to scroll.
func (b *browser) fitsPhone() {
	b.t.Helper()
	b.await("driver.idle()")
	cut := eval[[]string](b, `[document.documentElement, ...driver.all(".scroller").filter((each) => !each.closest(".pinned") && each.checkVisibility())]
		.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.ariaLabel ?? location.href)`)
	if len(cut) > 0 {
		b.t.Errorf("these are cut off: %q", cut)
	}
}

func TestFromADroppedFolderToAPublishedSiteOnAPhone(t *testing.T) {
	const member = "Marisol Quint"
	url, dir := startServer(t, app.Settings{}), t.TempDir()
	writeFile(t, dir, "2024.csv", clubsample.CSV(clubsample.Options{Seed: 1, Count: 48}))
	writeFile(t, dir, "2025.json", clubsample.JSON(clubsample.Options{Seed: 1, First: 48, Count: 20}))
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(375, 700))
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

func TestWidgetInANarrowColumnOfAPageWithNoDoctype(t *testing.T) {
	club := sampleClub(t)
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = io.WriteString(w, `<body style="margin:0;color:white;font-size:40px">`+
			embedLine(club, `show="standings players nights records" season="choose" panel="none" theme="light"`))
	}))
	defer host.Close()
	b := newBrowser(t)
	for _, width := range []int64{240, 300} {
		b.do(chromedp.EmulateViewport(width, 700))
		b.open(host.URL)
		b.see("Past champions")
		b.fitsPhone()
	}
	b.seeNo("Nights counted")
	if got := eval[string](b, `getComputedStyle(driver.all("tbody th")[0]).color`); got != "rgb(21, 33, 27)" {
		t.Errorf("a name has the colour %s", got)
	}
	b.press("Marisol Quint")
	b.see("Head to head")
	b.fitsPhone()
	b.press("‹ Back")
	b.see("Past champions")
}

func TestWidgetOutlivesANightThatCannotBeScored(t *testing.T) {
	club := publish(apptest.SignUp(t, startServer(t, app.Settings{}), account.Club), account.Full)
	club.Must(http.MethodPost, "/seasons", map[string]any{"expression": "pool / buyin"}, nil)
	club.Upload("results.csv", append(clubsample.CSV(clubsample.Options{Count: 3}), "2024-02-01,A,1\n2024-02-01,B,2\n2024-02-01,C,3\n2024-02-01,D,4\n"...))
	b := newBrowser(t)
	b.open(startWebsite(t, club.URL, embedLine(club, `show="standings"`)))
	b.see("Nights counted 4", "1 night could not be scored", "Rank Player")
}

func TestTheIframeIsHighEnough(t *testing.T) {
	club := sampleClub(t)
	b := openClub(t, club, "Publish")
	frame := regexp.MustCompile(`src="([^"]+)".* height="(\d+)"`)
	var frames [][]string
	for _, choice := range []string{"Show the standings", "Leave out ClubIQ", "Show the players", "Show the nights", "Show the records", "Let visitors choose the season"} {
		b.tick(choice)
		frames = append(frames, frame.FindStringSubmatch(eval[string](b, `driver.all("pre")[2].textContent.replaceAll("&amp;", "&")`)))
	}
	for _, f := range frames {
		height, _ := strconv.ParseInt(f[2], 10, 64)
		b.do(chromedp.EmulateViewport(340, 100))
		b.open(f[1])
		b.see("How points are given")
		// The height allows for a wide font's wrapped lines. With Inter installed, a quarter of it is spare.
		if needed := eval[int64](b, "document.documentElement.scrollHeight"); needed > height || needed < height*7/10 {
			t.Errorf("%s needs %d pixels and gets %d", f[1], needed, height)
		}
	}
}
