//go:build browser

package browsertest

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/rating"
	"github.com/pokeriq/pokeriq/internal/club/view"
	"github.com/pokeriq/pokeriq/internal/web"
)

func openClub(t *testing.T, club *apptest.Account, tab string) *browser {
	t.Helper()
	b := newBrowser(t)
	b.open(club.URL + web.ClubPath + "#token=" + club.Token)
	b.tab(tab)
	return b
}

func TestOrganiserGoesFromUploadToWebsite(t *testing.T) {
	url, dir := startServer(t, app.Settings{}), t.TempDir()
	b := newBrowser(t)
	b.open(url + web.ClubPath)
	b.write("The club’s name", clubsample.Name)
	api := client.Client{URL: url, Account: account.Ref{Kind: account.Club, ID: "me"}, Token: b.signUp("club")}
	b.see("Not rated yet", "Drop tournament results here")
	b.seePicture("No ClubIQ yet")

	older := filepath.Join(dir, "older")
	b.check(os.Mkdir(older, 0o700))
	writeFile(t, older, "2024.csv", clubsample.CSV(clubsample.Options{Seed: 1, Count: 48}))
	writeFile(t, dir, "2025.csv", clubsample.CSV(clubsample.Options{Seed: 1, First: 48, Count: 47}))
	b.drop(dir, writeFile(t, t.TempDir(), "minutes.txt", []byte("Nothing was decided.")))
	b.see("2 files read, 1 could not be used", "2024.csv Done 48 nights added", "2025.csv Done 47 nights added", "minutes.txt Rejected")

	var iq rating.ClubIQ
	b.check(api.Call(t.Context(), http.MethodGet, "/clubiq", nil, &iq))
	reading := fmt.Sprintf("ClubIQ %.1f", *iq.Value)
	b.seePicture(reading)
	b.see(*iq.Level, fmt.Sprintf("Active in 90 days %d Rated all-time %d Nights counted 95", iq.ActivePlayers, iq.RatedPlayers))

	b.tab("Players")
	b.press("Merge into " + clubsample.Regular)
	b.see(clubsample.Misspelt + " is merged into")
	b.seeNo("The same person?")

	b.tab("Nights")
	b.press("Show older nights")
	b.see("4 Jan 2024")

	b.tab("Publish")
	b.see("The club is private")
	b.tick("Full")
	b.press("Save")
	b.tick("Show the standings")
	b.see("How points are given") // in the preview
	line := eval[string](b, `driver.all("pre").map((block) => block.textContent).find((text) => text.includes("embed.js"))`)

	var standings league.Standings
	b.check(api.Call(t.Context(), http.MethodGet, "/standings", nil, &standings))
	b.open(startWebsite(t, url, line))
	b.see(clubsample.Name, standings.Rows[0].Name)
}

func TestOrganiserKeepsTheHistory(t *testing.T) {
	club := smallClub(t)
	b := openClub(t, club, "Nights")
	nightsCounted := func(want int) {
		t.Helper()
		if got := apptest.Get[rating.ClubIQ](club, "/clubiq").Nights; got != want {
			t.Fatalf("%d nights count, want %d", got, want)
		}
	}
	b.seeMarkupAsText(" 5 " + markup + ".csv")

	b.press("Remove 13 Mar 2025")
	b.await(`driver.focused("Put back 13 Mar 2025")`)
	b.see("Removed")
	nightsCounted(2)
	b.strike(kb.Enter)
	b.await(`driver.focused("Remove 13 Mar 2025")`)
	nightsCounted(3)

	b.press("Type in a night")
	b.choose("Date", "2025-03-27")
	b.key("Player, row 1", "Di"+kb.Enter+"Cy"+kb.Enter+"Bo"+kb.Escape)
	b.press("Save the night")
	b.see("A night needs 4 players")
	nightsCounted(3)
	b.key("Player, row 4", "Eva"+kb.Enter+"Flo")
	b.tick("Enter spend, prizes and knockouts too")
	b.write("Won, row 1", "80.5")
	b.press("Save the night")
	b.await(`driver.focused("Type in a night") && driver.shows("27 Mar 2025 Di 5")`)
	nightsCounted(4)

	b.press("27 Mar 2025")
	b.see("Buy-in – ", "1 Di – 80.50")
	b.press("Correct…")
	b.write("Place, row 1", "2")
	b.write("Place, row 2", "1")
	b.press("Save the night")
	b.see("27 Mar 2025 Cy 5")
	b.press("Remove 27 Mar 2025")
	b.see("Put back")
	nightsCounted(3)
}

func TestOrganiserRenamesAndMerges(t *testing.T) {
	club := smallClub(t)
	b := openClub(t, club, "Players")
	best := apptest.List[view.Rated](club, "/players")[0]
	b.seePicture(fmt.Sprintf("FeltIQ %.0f, provisional", *best.Value))
	b.seeMarkupAsText(fmt.Sprintf(" ±%.0f 3", *best.PlusMinus))
	b.seePicture("No FeltIQ before three nights")
	b.see("Eva – 1")

	b.press("Bo")
	b.write("Name", "Cy")
	b.expect("status of 409")
	b.press("Rename")
	b.seeErrorInDialog()
	b.write("Name", "Bodil")
	b.press("Rename")
	b.await(`driver.focused("Bodil")`)

	club.Upload("more.csv", []byte("date,player,place\n2025-04-03,Evy,1\n2025-04-03,Bo,2\n2025-04-03,Cy,3\n2025-04-03,Di,4\n"))
	b.open(club.URL + web.ClubPath + "#players")
	b.press("Evy")
	b.choose("Merge into", "Eva")
	b.press("Merge")
	b.see("5 players", "Eva – 2")
	b.press("Eva")
	b.press("Undo the merge of Evy")
	b.see("6 players")
}

func TestAPrivateClubSeesItsRecordsAndRivals(t *testing.T) {
	b := openOnPhone(t, smallClub(t))
	b.tab("Players")
	b.press("Records and champions")
	b.see("All-time records", "Most wins", "Streaks")
	b.inspect("own-records")
	b.press("Close")
	b.press("Bo")
	b.see("Career", "Average place", "Head to head", "Ahead – behind")
	b.await("(document.querySelector('dialog .balance').scrollIntoView(), true)")
	b.inspect("own-rivals")
}

func TestOrganiserSettlesCopiesThatDisagree(t *testing.T) {
	club := smallClub(t)
	club.Upload("other.csv", []byte("date,player,place\n2025-03-06,Bo,1\n2025-03-06,"+markup+",2\n2025-03-06,Cy,3\n2025-03-06,Di,4\n"))
	b := openClub(t, club, "Nights")
	b.press("To review")
	b.see("Copies disagree")
	b.press("6 Mar 2025")
	b.seeMarkupAsText(", 2. Bo")
	b.press("Use this copy")
	b.see("none is in doubt")
}
