//go:build browser

package browsertest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

const paidNight = `date,player,place,buyin,spent,winnings
2025-03-06,Ann,1,20,40,70
2025-03-06,Bo,2,20,20,30
2025-03-06,Cy,3,20,20,
2025-03-06,Di,4,20,20,
2025-03-06,Eva,5,20,20,
`

// paidClub opens the nights of a club with just that one on a phone.
func paidClub(t *testing.T) (*apptest.Account, *browser, view.NightRow) {
	t.Helper()
	club := newAccount(t, account.Club)
	club.Upload("march.csv", []byte(paidNight))
	b := openOnPhone(t, club)
	b.tab("Nights")
	return club, b, apptest.List[view.NightRow](club, "/nights")[0]
}

func (b *browser) correct() {
	const date = "6 Mar 2025"
	b.t.Helper()
	b.press(date)
	b.press("Correct…")
}

func (b *browser) seeNight(date string, texts ...string) {
	b.t.Helper()
	b.press(date)
	b.see(texts...)
	b.press("Close")
}

func TestCorrectionsOnAPhone(t *testing.T) {
	_, b, _ := paidClub(t)
	b.correct()
	b.press("Save the night")
	b.see("Nothing was changed.")

	for _, step := range [][2]string{{"1", "1 Ann 50"}, {"2", "1 Ann 70"}} { // a tie, and its undoing
		b.correct()
		b.write("Place, row 2", step[0])
		b.press("Save the night")
		b.see("The night is corrected.")
		b.seeNight("6 Mar 2025", step[1])
	}

	b.correct()
	b.tick("Enter spend, prizes and knockouts too")
	b.key("Won, row 2", kb.Backspace)
	b.write("Player, row 3", "Flo")
	b.key("Player, row 5", kb.Backspace)
	b.choose("Date", "2062-03-06")
	b.press("Save the night")
	b.see("6 Mar 2062 is in the future")
	b.inspect("correction-warning")
	b.press("Save the night")
	b.see("In the future")
	b.seeNight("6 Mar 2062", "Players 4", "2 Bo –", "3 Flo")

	b.press("Who changed what")
	b.see("Bo: won none instead of 30", "first token")
	b.inspect("edits")
}

func TestAStaleTabOverwritesNothing(t *testing.T) {
	club, b, night := paidClub(t)
	elsewhere := func(changes ...map[string]any) {
		club.Must(http.MethodPatch, "/nights/"+night.ID, map[string]any{"changes": changes}, nil)
	}
	b.expect("status of 409")
	b.correct()
	b.write("Place, row 1", "2")
	b.write("Place, row 2", "1")
	elsewhere(map[string]any{"player_id": night.Results[3].PlayerID, "place": 5},
		map[string]any{"player_id": night.Results[4].PlayerID, "place": 4})
	b.press("Save the night")
	b.see("this night was changed while you had it open")
	b.inspect("correction-conflict")
	b.press("Save the night")
	b.see("The night is corrected.")
	b.press("6 Mar 2025")
	b.see("1 Bo 70", "2 Ann 30", "4 Eva", "5 Di")

	elsewhere(map[string]any{"player_id": night.Results[2].PlayerID, "winnings": 10})
	b.press("Undo the corrections")
	b.see("Nothing was changed")
	b.seeNight("6 Mar 2025", "1 Bo 70", "3 Cy 10")
}

func TestAChangeToSomeoneWhoHasLeftTheNightIsNamed(t *testing.T) {
	// Without a revision the refusal is not_in_night.
	const dropRevisions = `(globalThis.JSON.stringify = ((write) => (value) => write({ ...value, revision: undefined }))(JSON.stringify), true)`
	for name, prepare := range map[string]string{"with a revision": "true", "without": dropRevisions} {
		t.Run(name, func(t *testing.T) {
			club, b, night := paidClub(t)
			eval[bool](b, prepare)
			b.expect("status of 4")
			b.correct()
			b.write("Place, row 4", "5")
			b.write("Place, row 5", "4")
			club.Must(http.MethodPatch, "/nights/"+night.ID,
				map[string]any{"changes": []map[string]any{{"player_id": night.Results[4].PlayerID, "remove": true}}}, nil)
			b.press("Save the night")
			b.see("Nothing is saved yet", "Eva is no longer in it, so that change is left out.")
		})
	}
}

func TestANightTypedTwiceIsPointedOut(t *testing.T) {
	_, b, _ := paidClub(t)
	for _, said := range []string{"The night is saved.", "another is much like it and both count"} {
		b.press("Type in a night")
		b.choose("Date", "2025-03-13")
		b.key("Player, row 1", "Ann"+kb.Enter+"Bo"+kb.Enter+"Cy"+kb.Enter+"Di")
		b.press("Save the night")
		b.see(said)
	}
}

func TestANameGivenByMistakeIsReleased(t *testing.T) {
	club, b, night := paidClub(t)
	for _, name := range []string{"Flo", "Bodil"} {
		club.Must(http.MethodPatch, "/players/"+night.Results[1].PlayerID, map[string]string{"name": name}, nil)
	}
	club.Upload("next.csv", []byte("date,player,place\n2025-03-13,Flo,1\n2025-03-13,Ann,2\n2025-03-13,Cy,3\n2025-03-13,Di,4\n"))
	b.tab("Players")
	b.see("5 players")
	b.press("Bodil")
	b.press("Release a former name")
	b.expect("status of 409")
	b.press("Release")
	b.see("Nothing was changed: Bo is the name that Bodil first had")
	b.inspect("release")
	b.choose("Former name", "Flo")
	b.press("Release")
	b.see("Flo no longer means Bodil.", "6 players")
}

func TestAnOldTabKeepsTheNewTimeZone(t *testing.T) {
	club, b, _ := paidClub(t)
	b.tab("Account")
	club.Must(http.MethodPatch, "", map[string]string{"timezone": "Asia/Tokyo"}, nil)
	b.write("The club’s name", "The Kings")
	b.press("Save")
	b.see("The Kings")
	if zone := apptest.Get[struct{ Timezone string }](club, "").Timezone; zone != "Asia/Tokyo" {
		t.Errorf("the time zone is %s again", zone)
	}
}

func TestAnOldTabDropsWhatIsDeletedAlready(t *testing.T) {
	club, b, _ := paidClub(t)
	type item struct{ ID string }
	var token item
	club.Must(http.MethodPost, "/tokens", map[string]string{"scope": "read", "label": "Kim"}, &token)
	b.expect("status of 404")
	b.tab("Account")
	club.Must(http.MethodDelete, "/tokens/"+token.ID, nil, nil)
	b.press("Revoke Kim")
	b.press("Revoke the token")
	b.await(`!driver.text().includes("Kim")`)

	b.tab("Files")
	club.Must(http.MethodDelete, "/uploads/"+apptest.List[item](club, "/uploads")[0].ID, nil, nil)
	b.press("Delete march.csv")
	b.press("Delete the file")
	b.await(`!driver.text().includes("march.csv")`)
}

func TestTypedNightsAndMergesAreQuestioned(t *testing.T) {
	club, b, night := paidClub(t)
	club.Must(http.MethodPatch, "/players/"+night.Results[1].PlayerID, map[string]string{"name": "Bodil"}, nil)
	b.press("Type in a night")
	b.choose("Date", "2025-03-13")
	b.key("Player, row 1", "Bo"+kb.Enter+"Bodil"+kb.Enter+"Cy"+kb.Enter+"Di")
	b.press("Save the night")
	b.see("Bo is a former name of Bodil, who is listed too")
	b.write("Player, row 1", "Bo K")
	b.tick("Practice")
	b.inspect("typed-night")
	b.press("Save the night")
	b.see("The practice night is saved", "Bo K Practice")
	b.inspect("nights")

	b.tab("Players")
	b.press("Eva")
	b.choose("Merge into", "Ann")
	b.press("Merge")
	b.see("They both played in 1 night")
	b.inspect("merge-warning")
	b.press("Merge all the same")
	b.see("Eva is merged into Ann", "4 players")
}

func TestCopiesShowHowTheyDisagree(t *testing.T) {
	club, b, _ := paidClub(t)
	club.Upload("other.csv", []byte(strings.Replace(paidNight, "20,20,30", "20,20,35", 1)))
	b.press("To review")
	b.press("6 Mar 2025")
	b.see("Bo: won 3", "instead of 3")
	b.key("Use this copy", "")
	b.inspect("copies")
}

func TestANightInDoubtFitsAPhone(t *testing.T) {
	club, b, _ := paidClub(t)
	september := strings.ReplaceAll(paidNight, "03-06", "09-28") // the longest date
	club.Upload("one.csv", []byte(september))
	club.Upload("other.csv", []byte(strings.Replace(september, "20,20,30", "20,20,35", 1)))
	b.press("To review")
	b.see("Copies disagree")
	b.fitsPhone()
	b.inspect("doubt")
}

func TestOnlyTheOwnerExportsAndDeletes(t *testing.T) {
	club, b, _ := paidClub(t)
	b.tab("Account")
	b.press("Make an export")
	b.see("A link works for 15 minutes")
	b.inspect("export")
	if saved := b.download(eval[string](b, `document.querySelector("a[download]").text`)); !strings.Contains(saved, "club.json") {
		t.Errorf("the export has %d bytes and no club.json", len(saved))
	}

	var helper struct{ Token string }
	club.Must(http.MethodPost, "/tokens", map[string]string{"scope": "edit", "label": "Kim"}, &helper)
	club.Must(http.MethodPost, "/seasons", map[string]string{"name": "Spring"}, nil)
	b = openOnPhone(t, club.With(helper.Token))
	b.tab("Nights")
	b.press("Remove 6 Mar 2025")
	b.press("Who changed what")
	b.see("Removed the night of 2025-03-06. Kim")
	b.press("Close")
	for _, tab := range []string{"Files", "Account", "League"} {
		b.tab(tab)
		if tab == "League" {
			b.press("Edit the season")
			b.see("Save the season")
		}
		for _, offer := range []string{"Delete", "New token", "Make an export"} {
			b.seeNo(offer)
		}
	}
}
