//go:build browser

package browsertest

import (
	"bytes"
	"fmt"
	"math"
	"net/http"
	"os"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/web"
)

func TestPlayerGoesFromUploadToResult(t *testing.T) {
	url, dir := startServer(t, app.Settings{}), t.TempDir()
	b := newBrowser(t)
	b.open(url)
	b.press("Score my hands")
	b.write("Name", markup)
	api := client.Client{URL: url, Account: account.Ref{Kind: account.Player, ID: "me"}, Token: b.signUp("player")}
	b.see("No hands yet", "Drop hand histories here")
	b.seeMarkupAsText("")

	tournaments := writeFile(t, dir, markup+".txt", sample.Text(sample.Options{Site: poker.PokerStars, Tournament: true, Seed: 2, Count: 60}))
	b.pick(largeFile(t), tournaments, writeFile(t, dir, "notes.txt", []byte(markup)))
	b.see("2 files read, 1 could not be used", "large.txt Done 8,000 hands added", "notes.txt Rejected")
	b.seeMarkupAsText(".txt Done 60 hands added")

	var cash, tournament score.Track
	b.check(api.Call(t.Context(), http.MethodGet, "/score", nil, &cash))
	b.check(api.Call(t.Context(), http.MethodGet, "/score?mode=tournament", nil, &tournament))
	b.seePicture(fmt.Sprintf("Poker IQ %d out of 1,000", cash.Score))
	b.see(cash.Label, cash.Explanation.Summary)
	for _, part := range cash.Explanation.Parts {
		b.see(part.Summary)
	}
	b.press("Show as a table")
	b.see("Session Score")

	b.tab("Leaks")
	first := cash.Leaks[0]
	b.see(first.Title, first.Advice)
	b.press(*first.ExampleHands[0].Hand)
	b.see("Hand "+first.Examples[0], "Preflop SB small blind 0.10")
	b.strike(kb.Escape)
	b.await("driver.focused(%s)", *first.ExampleHands[0].Hand)

	b.tab("Statistics")
	b.seePicture("Big blinds won, by hands played")
	b.see(fmt.Sprintf("All 8,000 %.1f%%", *cash.Stats["vpip"].Value))
	// The first to act never faces a raise, so the 3-bet is absent and not 0.
	b.await(`/ LJ [\d,]+ ([\d.]+%% [\d,]+\/[\d,]+ ){2}– /.test(driver.text())`)
	b.key("Won, bb", kb.Tab+kb.ArrowDown+kb.ArrowRight)
	b.see("KK: dealt")

	b.press("Hold’em tournaments")
	b.see("All 60 ")
	b.tab("Score")
	b.seePicture(fmt.Sprintf("Poker IQ %d out of 1,000", tournament.Score))

	b.press("Clear")
	b.pick(tournaments)
	b.see("Already here")
	b.tab("Files")
	b.press("Delete " + markup + ".txt")
	b.press("Delete the file")
	b.see("2 files, newest first")
}

func TestAPlayerSeesWhatMistakesCostOnAPhone(t *testing.T) {
	player := newAccount(t, account.Player)
	player.Upload("hands.txt", sample.Text(sample.Options{Seed: 1, Count: 3000}))
	track := apptest.Get[score.Track](player, "/score")
	b := openOnPhone(t, player)
	b.see("Work on this first: "+track.Focus.Title, *track.Steady.Difference)
	b.seeNo("skipped")
	b.inspect("player-score")

	b.tab("Decisions")
	spot := track.Decisions.Spots[0]
	b.see(fmt.Sprintf("%.1f bb per 100 hands", *track.Decisions.LossPer100.Value), "Exploiting weak ones can be right", spot.Title, spot.What)
	b.await(`driver.all("details[open] .range td").length === 2 * 169`)
	b.inspect("player-decisions")
	b.press(spot.Hands[0].Cards)
	b.see("Hand " + spot.Hands[0].HandID)
	b.strike(kb.Escape)

	b.tab("Leaks")
	b.see("counting only its clear mistakes", "Lately", "Watch list")
	b.inspect("player-leaks")

	cutOff := bytes.ReplaceAll(sample.Text(sample.Options{Seed: 1, First: 3000, Count: 200}), []byte("*** SUMMARY"), []byte("Dealer: takes $1"))
	player.Upload("spoilt.txt", cutOff)
	b.tab("Statistics")
	b.see("3,000 hands read, 200 skipped.", "Healthy")
	b.inspect("player-statistics")
}

func TestAPlayerSeesWhatTheyWon(t *testing.T) {
	player := newAccount(t, account.Player)
	player.Upload("hands.txt", sample.Text(sample.Options{Count: 900}))
	money := apptest.Get[score.Track](player, "/score").Money[0]
	b := openOnPhone(t, player)
	b.see(fmt.Sprintf("$%.2f at", math.Abs(money.Net)))
	b.tab("Money")
	b.see(fmt.Sprintf("$%.2f", money.Fees), "Jan 2025", "Call a raise in the BB")
	b.inspect("money")
}

// foldingPlayer folded every hand of one evening at a higher stake, and then played as the sample does.
func foldingPlayer(t *testing.T) *apptest.Account {
	t.Helper()
	const fold = `PokerStars Hand #%d: Hold'em No Limit ($0.50/$1.00 USD) - 2024/06/01 12:%02d:00 ET
Table 'Vega' 2-max Seat #1 is the button
Seat 1: Hero ($100 in chips)
Seat 2: Moss ($100 in chips)
Hero: posts small blind $0.50
Moss: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [7c 2d]
Hero: folds
Uncalled bet ($0.50) returned to Moss
Moss collected $1 from pot
*** SUMMARY ***
Total pot $1 | Rake $0

`
	var folds []byte
	for i := range 40 {
		folds = fmt.Appendf(folds, fold, 100+i, i)
	}
	player := newAccount(t, account.Player)
	player.Upload("folds.txt", folds)
	player.Upload("hands.txt", sample.Text(sample.Options{Seed: 1, Count: 1500}))
	return player
}

func TestAPlayerSeesTheLeaksThatClosed(t *testing.T) {
	b := openOnPhone(t, foldingPlayer(t))
	b.tab("Leaks")
	b.await(`driver.all("table[aria-label='Closed leaks']")[0]?.innerText.includes("Not stealing enough")`)
	b.inspect("closed-leaks")
}

func TestALossKeepsItsMinusAtAnyWidth(t *testing.T) {
	b := openOnPhone(t, foldingPlayer(t))
	b.see("−$")
	broken := eval[[]int](b, `(() => {
		const sentence = driver.all("p").find((p) => p.textContent.includes("at a big blind of"));
		const text = [sentence, ...sentence.children].flatMap((each) => [...each.childNodes]).find((node) => node.data?.includes("−$"));
		const amount = new Range();
		amount.setStart(text, text.data.indexOf("−$"));
		amount.setEnd(text, amount.startOffset + 2);
		return Array.from({ length: 200 }, (_, i) => 100 + i).filter((width) => {
			sentence.style.width = width + "px";
			return amount.getClientRects().length > 1;
		});
	})()`)
	if len(broken) > 0 {
		t.Errorf("the minus ends a line at the widths %v", broken)
	}
}

func TestAFileThatFailsCanBeSentAgain(t *testing.T) {
	player := newAccount(t, account.Player)
	dir := t.TempDir()
	huge := writeFile(t, dir, "huge.txt", nil)
	b := newBrowser(t)
	b.check(os.Truncate(huge, unpack.MaxObject+1))
	setOffline := func(offline bool) {
		_, err := chromedp.Call(b.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}},
		})
		b.check(err)
	}
	b.open(player.URL + web.PlayerPath + "#token=" + player.Token)
	b.see("No hands yet")

	b.expect("ERR_INTERNET_DISCONNECTED")
	setOffline(true)
	b.pick(writeFile(t, dir, "hands.txt", sample.Text(sample.Options{Count: 5})))
	b.see("hands.txt Failed The server cannot be reached", "This could not be loaded")
	setOffline(false)
	b.press("Try again")
	b.see("hands.txt Done 5 hands added", "Rough read")

	b.pick(huge)
	b.see("huge.txt Failed The file is over the limit of 512 MiB")
}
