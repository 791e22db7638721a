//go:build browser

package browsertest

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

// rakedNight is a night of March 2025 at 220, of which 20 is rake.
func rakedNight(day int, season string, order ...string) map[string]any {
	var results []map[string]any
	for i, name := range order {
		results = append(results, map[string]any{"name": name, "place": i + 1})
	}
	return map[string]any{
		"id": fmt.Sprint("n", day), "date": fmt.Sprintf("2025-03-%02d", day), "season_label": season, "buyin": 220, "rake": 20, "results": results,
	}
}

func TestOrganiserRunsALeague(t *testing.T) {
	club := smallClub(t)
	b := openClub(t, club, "League")
	b.press("New season")
	b.write("Name", markup+" cup")
	b.choose("First day", "2025-03-10")
	b.choose("Formula", "Our own")
	b.expect("status of 422")
	b.write("Points by place, or an expression", "10 +")
	b.press("Save the season")
	b.seeErrorInDialog()
	b.write("Points by place, or an expression", "10, 6, 3")
	b.press("Save the season")
	b.seeMarkupAsText(" cup From 10 Mar 2025")
	b.see("2 Bo 2 0 12.00")

	b.press("Edit the season")
	b.choose("Formula", "linear")
	b.write("Points for attending", "0.5")
	b.press("Save the season")
	b.see("2 Bo 2 0 8.00", "Player linear neau pokerstars")
	b.press("Choose the formulas")
	b.tick("neau")
	b.see("Player linear pokerstars", "Bo #2 8.00")

	if saved := b.download("Save as CSV"); !strings.Contains(saved, "Bo,8") {
		t.Errorf("the saved standings are\n%s", saved)
	}

	b.press("Edit the season")
	b.press("Delete the season…")
	b.press("Delete the season")
	b.see("From the first night to the latest.")
}

func TestLeagueOnAPhone(t *testing.T) {
	const own = "Points by place, or an expression"
	pub := newAccount(t, account.Club)
	pub.Must(http.MethodPost, "/nights", rakedNight(6, "Spring", "Ann", "Bo", "Cy", "Di"), nil)
	pub.Must(http.MethodPost, "/nights", rakedNight(13, "Cup", "Di", "Cy", "Bo", "Ann"), nil)
	pub.Must(http.MethodPost, "/nights", rakedNight(20, "Spring", "Bo", "Cy", "Ann", "Di"), nil)
	b := openOnPhone(t, pub)
	b.expect("status of 422")
	b.tab("League")
	b.see("Your files name 2 seasons", "takes the rake off")
	b.inspect("league-offers")

	b.press("Set up Spring")
	b.see("This leaves out 1 night", "a formula gets 200")
	b.choose("Formula", "Our own")
	b.write(own, "10-7-5-3-1")
	b.see("gives every place the same points")
	b.write(own, "10, 7,5, 5")
	b.see("Points by place: \"7,5\" could be one number or two")
	b.write(own, "10, 7.5, 5")
	b.see("1st 10 2nd 7.50 3rd 5 4th 0")
	b.inspect("league-preview")
	b.write("Top % who score", "75")
	b.write("Best nights to count", "1")
	b.write("Worst nights to drop", "1")
	b.press("Ties")
	b.choose("Level on points: tie-break 1", "Total before drops")
	b.press("Save the season")
	b.see("give “Best nights to count” or “Worst nights to drop”, not both")
	b.inspect("league-error")
	b.write("Worst nights to drop", "0")
	b.press("Save the season")
	b.see("Bo 2 10.00 2", "most points before any night is dropped", "table 10, 7.5, 5 (top 75%) linear (top 75%)")
	b.seePicture("Points by place under table 10, 7.5, 5 (top 75%)")

	b.press("Double or leave out nights")
	b.choose("6 Mar 2025 counts", "Double")
	b.choose("13 Mar 2025 counts", "Once")
	b.inspect("league-nights")
	b.press("Save the nights")
	b.see("Ann 3 20.00")

	b.press("Adjust points")
	b.choose("Player", "Cy")
	b.write("Points", "-2")
	b.write("Reason", markup)
	b.inspect("league-adjust")
	b.press("Save the adjustment")
	b.see("Cy " + markup + " −2.00")

	// Another device changes the season while this one has its form open.
	b.press("Edit the season")
	season := apptest.List[club.SavedSeason](pub, "/seasons")[0]
	path, leader := "/seasons/"+season.ID, apptest.List[view.Rated](pub, "/players")[0]
	season.Adjustments = append(season.Adjustments, league.Adjustment{PlayerID: leader.ID, Points: 3, Reason: "Hosting"})
	season.MinNights, season.KnockoutPoints = 2, 4
	pub.Must(http.MethodPut, path, season, nil)
	b.write("Nights for a rank", "1")
	b.press("Save the season")
	b.see("another device has changed “Nights for a rank” to 2")
	b.press("Save the season")
	b.see("A rank takes at least 1 night", "Each knockout adds 4", "Hosting +3.00")

	b.choose("Formula to draw", "marvelous")
	b.seePicture("Points by place under marvelous")
	b.inspect("league-season")

	pub.Must(http.MethodPost, path+"/adjustments", league.Adjustment{PlayerID: leader.ID, Points: 1, Reason: "Dealing"}, nil)
	b.press("Take back Cy: " + markup)
	b.see("Dealing +1.00")
	var reasons []string
	for _, a := range apptest.Get[club.SavedSeason](pub, path).Adjustments {
		reasons = append(reasons, a.Reason)
	}
	if !slices.Equal(reasons, []string{"Hosting", "Dealing"}) {
		t.Errorf("the adjustments left are %q", reasons)
	}

	b.press("Choose the formulas")
	b.tick("Only the top 75% score under the others too")
	b.write("Points or an expression to try", "gross_buyin / place")
	b.press("Compare it")
	b.see("(top 75%) gross_buyin / place linear neau")
	b.write("Players in your game", "9")
	b.strike(kb.Enter)
	b.see("9 players, buy-in 75")

	b.press("Edit the season")
	pub.Must(http.MethodDelete, path, nil, nil)
	b.expect("status of 404")
	b.press("Save the season")
	b.see("deleted on another device", "Your files name 2 seasons")
}
