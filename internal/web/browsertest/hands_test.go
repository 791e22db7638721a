//go:build browser

package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/search"
)

func TestALeakLeadsToItsHandsAndAReplayOnAPhone(t *testing.T) {
	player := newAccount(t, account.Player)
	player.Upload("hands.txt", sample.Text(sample.Options{Seed: 1, Count: 3000}))
	leak := apptest.Get[score.Track](player, "/score").Leaks[0]
	b := openOnPhone(t, player)
	b.tab("Leaks")
	b.see(leak.Title)
	b.press("See all its hands")
	b.see("Together they won")
	b.press("Costliest mistakes")
	b.await(`location.hash.includes("sort=-loss") && /mistake/.test(driver.all(".hand-list tbody tr")[0]?.innerText.trim())`)
	b.inspect("hands-of-a-leak")
	worst := apptest.Get[search.HandPage](player, eval[string](b, `location.hash.replace("#", "/")`)).Items[0]
	b.press(*worst.Hand)
	b.see("Hand "+worst.HandID, fmt.Sprintf("A mistake of %.2f bb", *worst.Loss))
	b.await(`driver.all(".seat.faulted").length === 1`)
	b.inspect("replay-at-the-mistake")
	b.press("Back")
	b.seeNo("A mistake of")
	b.press("End")
	b.await(`driver.all(".seat.winner").length > 0`)
	b.inspect("replay-at-the-end")
	b.press("Close")

	b.tab("Statistics")
	b.press("Filter")
	b.choose("Position", "sb")
	b.inspect("statistics-filter")
	b.press("Apply")
	b.see("Position: SB")
	b.do(chromedp.Reload())
	blind := apptest.Get[search.HandPage](player, "/hands?position=sb&total=true").Total.Hands
	b.see("Position: SB", fmt.Sprintf("%d hands. In big blinds", blind))
	b.inspect("statistics-filtered")
	b.press("3-bet")
	b.see("You did: 3-bet", "Position: SB")
	b.press("Remove You did: 3-bet")
	b.see(fmt.Sprint(blind, " hands Together"))
	b.press("Show more")
	b.await(`driver.all(".hand-list tbody tr").length === 100`)

	b.press("Filter")
	b.write("Cards", "AX")
	b.expect("422")
	b.press("Apply")
	b.see(`cards cannot be "ax"`, "Cards: AX")
}

func TestStatisticsAreGroupedAndFilteredAsInTheAPI(t *testing.T) {
	player := newAccount(t, account.Player)
	player.Upload("hands.txt", sample.Text(sample.Options{Seed: 1, Count: 900}))
	const query = "from=2025-01-07&players=6&depth=over_60"
	hands := apptest.Get[search.HandPage](player, "/hands?total=true&"+query).Total.Hands
	b := openOnPhone(t, player)
	b.tab("Statistics")
	b.press("Filter")
	b.choose("Players dealt in", "6")
	b.choose("Effective stack", "over 60")
	b.choose("First day, UTC", "2025-01-07")
	b.press("Apply")
	b.see(fmt.Sprintf("%d hands. In big blinds", hands))
	b.choose("Group by", "Month")
	b.see(fmt.Sprint("2025-01 ", hands))
	b.inspect("statistics-by-month")
	b.press(fmt.Sprint(hands))
	b.see(fmt.Sprint(hands, " hands Together"), "From: 2025-01-07", "To: 2025-01")

	b.press("Filter")
	b.choose("You could", "3-bet")
	b.press("Apply")
	b.see(fmt.Sprint(apptest.Get[search.HandPage](player, "/hands?total=true&could=three_bet&"+query).Total.Hands, " hands Together"))
}
