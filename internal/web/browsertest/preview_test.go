//go:build browser

package browsertest

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

func TestAnOrganiserSaysHowAFileIsRead(t *testing.T) {
	club := apptest.New(t).SignUp(account.Club)
	dir := t.TempDir()
	b := openOnPhone(t, club)
	b.tab("Files")
	b.drop(writeFile(t, dir, "spring.csv", []byte("Date,Name,Out as,Paid in,<b>Mood</b>\n"+
		"03/04/25,Ann,1,20,fine\n03/04/25,Bo,2,20,\n03/04/25,Cy,3,20,\n03/04/25,Di,4,20,\n")))
	b.see("Rejected The header has no place column")

	b.press("Preview spring.csv")
	b.see("0 nights, 1 skipped", "<b>Mood</b>")
	b.choose("Out as", "Place")
	b.see("could be 3 April 2025 or 4 March 2025")
	b.choose("Date order", "Day first")
	b.see("1 night", `The columns "Paid in" and "<b>Mood</b>" were left unread`)
	b.choose("Paid in", "Buy-in")
	b.see("4 players · buy-in 20 · pool 80", "This is a trial")
	b.inspect("preview")
	b.await("(document.querySelector('dialog table').scrollIntoView(), true)")
	b.inspect("preview-nights")
	if nights := apptest.List[struct{ Date string }](club, "/nights"); len(nights) > 0 {
		t.Errorf("a trial has stored %v", nights)
	}
	b.press("Read the file this way")
	b.see("1 night added", `The column "<b>Mood</b>" was left unread`, "Date order: Day first · Columns: out as=place,paid in=buyin")
	b.inspect("preview-kept")

	b.press("Preview spring.csv")
	b.choose("Date order", "Month first")
	b.press("Read the file this way")
	b.see("Date order: Month first")
	b.await("!driver.text().includes('Reading…')")
	if nights := apptest.List[struct{ Date string }](club, "/nights"); len(nights) != 1 || nights[0].Date != "2025-03-04" {
		t.Errorf("read a second time, the club has %v", nights)
	}

	// The next file has none of those options.
	b.drop(writeFile(t, dir, "weeks.csv", []byte("Player,Week 1,Week 2\nAnn,1,2\nBo,2,1\nCy,3,4\nDi,4,3\n")))
	b.press("Preview weeks.csv")
	b.see("have no dates with a year")
	b.choose("Week 1", "The night of")
	b.choose("Date of Week 1", "2025-05-02")
	b.see("1 night Read as nights across the top", `The column "Week 2" was left unread`)
	b.inspect("preview-weeks")
	b.press("Read the file this way")
	b.see("Columns: week 1=2025-05-02")
}

func TestAnOrganiserSaysThatASheetHoldsPoints(t *testing.T) {
	b := openOnPhone(t, apptest.New(t).SignUp(account.Club))
	b.tab("Files")
	b.drop(writeFile(t, t.TempDir(), "league.csv", []byte("Player,2025-03-14,2025-03-21\nBo,3,1\nAnn,4,3\nDi,1,\nCy,2,4\nEd,,2\n")))
	b.press("Preview league.csv")
	b.see("1. Di, 2. Cy, 3. Bo, 4. Ann")
	b.choose("2025-03-14", "Points (highest wins)")
	b.see("1. Ann, 2. Bo, 3. Cy, 4. Di", "1. Cy, 2. Ann, 3. Ed, 4. Bo")
	b.press("Read the file this way")
	b.see("2 nights added", "=points")
}
