//go:build browser

package browsertest

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/store/localstore"
	"github.com/pokeriq/pokeriq/internal/web"
)

// holdUploads keeps an account's uploads pending, as a busy worker would, until release is called.
func holdUploads(t *testing.T, in *apptest.Installation, a *apptest.Account) (release func()) {
	t.Helper()
	lease, err := in.Queue.Acquire(t.Context(), a.Account)
	if err != nil {
		t.Fatal(err)
	}
	return func() {
		t.Helper()
		if err := in.Queue.Release(t.Context(), lease); err != nil {
			t.Fatal(err)
		}
		if err := in.Worker.Work(t.Context(), a.Account); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCopiesInADropAreAddedOnceAndGoWithTheirFile(t *testing.T) {
	in := apptest.New(t)
	player := in.SignUp(account.Player)
	root := filepath.Join(t.TempDir(), "saved")
	b := openOnPhone(t, player)
	for folder, count := range map[string]int{"march": 40, "backup": 40, "april": 45} {
		b.check(os.MkdirAll(filepath.Join(root, folder), 0o700))
		writeFile(t, filepath.Join(root, folder), "hands.txt", sample.Text(sample.Options{First: 100 * count, Count: count}))
	}
	release := holdUploads(t, in, player)
	b.drop(root)
	b.see("1 of 3 files finished", "Already here It is the same file as saved/")
	release()
	b.see("3 files read", "saved/april/hands.txt Done 45 hands added")
	if n := strings.Count(eval[string](b, "driver.text()"), "40 hands added"); n != 1 {
		t.Errorf("%d lines say that they added the same hands", n)
	}

	b.tab("Files")
	b.inspect("files")
	for _, u := range apptest.List[uploads.Upload](player, "/uploads") {
		if *u.Added == 40 {
			b.press("Delete " + u.Filename)
		}
	}
	b.press("Delete the file")
	b.see("1 file, newest first", "1 file read")
	b.seeNo("40 hands added")
	b.seeNo("Already here")
}

func TestAReloadGoesOnWaitingForAFile(t *testing.T) {
	in := apptest.New(t)
	player := in.SignUp(account.Player)
	b := openOnPhone(t, player)
	release := holdUploads(t, in, player)
	b.pick(writeFile(t, t.TempDir(), "hands.txt", sample.Text(sample.Options{Count: 40})))
	b.see("hands.txt Reading…")
	b.open(player.URL + web.PlayerPath)
	b.see("hands.txt Reading…")
	release()
	b.see("hands.txt Done 40 hands added", "Rough read")
}

func TestALargeFileThatIsSentAgainLeavesOneRow(t *testing.T) {
	player := newAccount(t, account.Player)
	player.Must(http.MethodPost, "/upload-urls", map[string]string{"filename": "large.txt"}, nil) // cut off by a reload
	b := openOnPhone(t, player)
	b.tab("Files")
	b.see("large.txt", "Not arrived")
	block := func(urls ...*network.BlockPattern) {
		_, err := chromedp.Call(b.ctx, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: urls})
		b.check(err)
	}
	block(&network.BlockPattern{URLPattern: player.URL + localstore.FilesPath + "*", Block: true})
	b.pick(largeFile(t))
	b.see("large.txt Failed")
	block(&network.BlockPattern{URLPattern: player.URL + "/nothing", Block: true})
	b.press("Try again")
	b.see("8,000 hands added", "1 file, newest first")
	b.seeNo("Not arrived")
	if got := apptest.List[uploads.Upload](player, "/uploads"); len(got) != 2 {
		t.Errorf("the retry made an upload of its own: %+v", got)
	}
}

func TestADateOrderIsForOneFileAndCanBeCorrected(t *testing.T) {
	club, dir := apptest.New(t).SignUp(account.Club), t.TempDir()
	table := func(name, date string) string {
		return writeFile(t, dir, name, []byte(strings.ReplaceAll("date,player,place\nX,Ann,1\nX,Bo,2\nX,Cy,3\nX,Di,4\n", "X", date)))
	}
	b := openOnPhone(t, club)
	b.pick(table("first.csv", "03/04/25"))
	b.see("first.csv Rejected", "day first, month first or year first")
	b.seeNo("dmy")
	b.inspect("date-order")
	b.choose("Date order", "Day first")
	b.press("Read again")
	b.see("first.csv Done 1 night added. Date order: Day first", "3 Apr 2025")

	b.pick(table("second.csv", "05/06/25"), table("third.csv", "07/06/25"))
	b.see("second.csv Rejected", "third.csv Rejected")
	b.choose("Date order", "Day first")
	b.tick("The same for the other files here that ask for it")
	b.press("Read again")
	b.see("3 files read", "5 Jun 2025", "7 Jun 2025")

	b.press("Clear")
	b.tab("Files")
	b.press("Reading options of first.csv")
	b.choose("Date order", "Month first")
	b.press("Read again")
	b.see("first.csv Done 1 night added. Date order: Month first", "3 files, newest first")
	b.tab("Nights")
	b.see("4 Mar 2025")
	b.seeNo("3 Apr 2025")
}

const logWithoutHero = `entry,at,order
-- ending hand #1 --,2025-03-07T19:00:09.000Z,9
"""Wren @ w1"" collected 2 from pot",2025-03-07T19:00:08.000Z,8
"Uncalled bet of 1 returned to ""Wren @ w1""",2025-03-07T19:00:07.000Z,7
"""Moss @ m2"" folds",2025-03-07T19:00:06.000Z,6
"""Wren @ w1"" posts a big blind of 2",2025-03-07T19:00:05.000Z,5
"""Moss @ m2"" posts a small blind of 1",2025-03-07T19:00:04.000Z,4
"Your hand is 7♠, 2♦",2025-03-07T19:00:03.000Z,3
"Player stacks: #1 ""Wren @ w1"" (100) | #2 ""Moss @ m2"" (100)",2025-03-07T19:00:02.000Z,2
"-- starting hand #1  No Limit Texas Hold'em (dealer: ""Moss @ m2"") --",2025-03-07T19:00:01.000Z,1
`

func TestAPlayerSaysWhoTheyAreBesideTheMessage(t *testing.T) {
	b := openOnPhone(t, apptest.New(t).SignUp(account.Player))
	b.pick(writeFile(t, t.TempDir(), "log.csv", []byte(logWithoutHero)))
	b.see("log.csv Rejected")
	b.seeNo("hero")
	b.await(`driver.all("select[name=hero] option").map((option) => option.text).join().includes("Wren")`)
	b.inspect("hero")
	b.choose("Your name at the table", "Moss")
	b.press("Read again")
	b.see("log.csv Done 1 hand added. Your name at the table: Moss")
}

func TestADropSaysWhatItDidToTheScoreAndLeaks(t *testing.T) {
	player, dir := apptest.New(t).SignUp(account.Player), t.TempDir()
	b := openOnPhone(t, player)
	b.pick(writeFile(t, dir, "a.txt", sample.Text(sample.Options{Seed: 1, Count: 25})),
		writeFile(t, dir, "b.txt", sample.Text(sample.Options{Seed: 1, First: 25, Count: 3000})))
	b.see("2 files read")
	track := apptest.Get[score.Track](player, "/score")
	b.see(fmt.Sprintf("Hold’em cash: Poker IQ went from 500 to %d", track.Score), "opened: "+track.Leaks[0].Title)
	b.inspect("effect")
}

func TestAFileSaysHowManyLinesWerePassedOver(t *testing.T) {
	const deal = "*** HOLE CARDS ***"
	hands := strings.ReplaceAll(string(sample.Text(sample.Options{Count: 3})), deal, "A break begins in 5 minutes\n"+deal)
	b := openOnPhone(t, apptest.New(t).SignUp(account.Player))
	b.pick(writeFile(t, t.TempDir(), "hands.txt", []byte(hands)))
	b.see("hands.txt Done 3 hands added. Passed over: 3 lines")
}
