package handfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/summaryfile"
)

var summaries = []string{
	"Tournament #71, Owl, Hold'em No Limit\nBuy-in: $5\n3 Players\n2nd : Hero, $0\nYou finished in 2nd place.\n",
	"PokerStars Tournament #71, No Limit Hold'em\nBuy-In: $4/$1 USD\n1: a (Malta), $8\n2: b (Malta),\nYou finished in 2nd place.\n",
	"Winamax Poker - Tournament summary : OWL(71)\nBuy-In : 4€ + 1€\nYou finished in 2nd place\n",
	"***** Tournament Summary *****\nTournament ID: 71\nBuy-In: $4 + $1\nHero finished 9/90\n",
}

const summaryRead = string(handfile.Summary)

func TestSummariesAreReadAmongHandsAndEachOther(t *testing.T) {
	for _, summary := range summaries {
		for _, hands := range everyFormat(t) {
			nets := brief(results(t, hands))
			wantBrief(t, summary+hands+"\n"+summary, summaryRead+" "+nets+" "+summaryRead)
		}
		for _, next := range summaries {
			wantBrief(t, strings.TrimSpace(summary)+next, summaryRead+" "+summaryRead)
		}
		cut := upTo(summary, "Buy")
		wantBrief(t, cut+summary, "truncated "+summaryRead)
	}
}

func TestASummaryWithAChangedFirstLineIsReported(t *testing.T) {
	changed := edit(t, summaries[2], "Poker - ", "Poker – ") + "Tournament started 2026/02/04 19:00:00 UTC\n"
	if all := wantBrief(t, changed+summaries[2], summaryRead+" "+summaryRead); !strings.Contains(all[0].Message, "first line") {
		t.Errorf("the message is %q", all[0].Message)
	}
}

func TestAFileOfSummariesMayBeLongerThanAHand(t *testing.T) {
	copies := handfile.MaxHand/len(summaries[3]) + 100
	wantBrief(t, strings.Repeat(summaries[3], copies), strings.TrimSpace(strings.Repeat(summaryRead+" ", copies)))
}

func TestSoMayOneSummaryUpToItsLimit(t *testing.T) {
	hand := sampleHands(1)
	net := brief(results(t, hand))
	for size, want := range map[int]string{3 * handfile.MaxHand: summaryRead, summaryfile.MaxSize + 1000: "too_large"} {
		var standings strings.Builder
		for place := 3; standings.Len() < size; place++ {
			fmt.Fprintf(&standings, "%d: a player with a long name (The United Kingdom of Great Britain and Northern Ireland),\n", place)
		}
		long := edit(t, summaries[1], "You finished", standings.String()+"You finished")
		wantBrief(t, "Dear player,\n"+long, want)
		wantBrief(t, hand+long+hand, net+" "+want+" "+net)
	}
}

func TestAHandNamesItsTournament(t *testing.T) {
	for _, site := range []poker.Site{poker.GGPoker, poker.PokerStars} {
		text := string(sample.Text(sample.Options{Site: site, Tournament: true, First: 150, Count: 1}))
		if got := readOne(t, text).TournamentNumber; got != 30000000001 {
			t.Errorf("%s: got %d", site, got)
		}
	}
	winamax := edit(t, document(t, "winamax.txt"), "CashGame", `Tournament "Tournament #5" buyIn: 1€ level: 1`)
	if got := readOne(t, edit(t, winamax, "' 6-max", " (2)(71)#004' 6-max")).TournamentNumber; got != 71 {
		t.Errorf("Winamax: got %d", got)
	}
}
