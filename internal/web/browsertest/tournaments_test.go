//go:build browser

package browsertest

import (
	"slices"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

type tournamentHand struct{ Hand string }

func TestAPlayerGoesFromSummariesToATournamentsHands(t *testing.T) {
	player := newAccount(t, account.Player)
	player.Upload("hands.txt", sample.Text(sample.Options{Site: poker.PokerStars, Tournament: true, Count: 170}))
	b := openOnPhone(t, player)
	b.tab("Tournaments")
	b.see("No tournament results yet", "2 tournaments have hands but no summary")

	euros := "Winamax Poker - Tournament summary : " + markup + "(71)\nBuy-In : 4€ + 1€\nYou finished in 2nd place\nYou won 12.50€\n"
	b.drop(writeFile(t, t.TempDir(), "summaries.txt", slices.Concat(sample.Summaries(sample.Options{First: 150, Count: 1800}), []byte(euros))))
	b.see("13 tournament results added", "$132.00", "Your long-run ROI is likely between", "1 tournament has hands but no summary")
	b.seePicture("Profit, by tournaments played")
	b.inspect("tournaments")
	b.press("EUR")
	b.see("+€7.50")
	b.seeMarkupAsText("")
	b.press("USD")
	b.press("20 hands")
	b.see("Tournament 30000000001", "Big blinds")
	b.inspect("tournament-hands")
	b.press(apptest.List[tournamentHand](player, "/tournaments/30000000001/hands")[0].Hand)
	b.see("Preflop")
}
