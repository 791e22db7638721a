package handfile_test

import (
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestPokerStarsWordingUnderAnyBrand(t *testing.T) {
	base := document(t, "pokerstars.txt")
	brands := map[facts.Key]string{}
	for brand, site := range map[string]string{
		"Betfair": "pokerstars", "Weplay": "weplay", "BetRivers Poker": "betrivers", "PokerBros": "pokerbros", "9stacks Poker": "9stacks",
		"PPPoker": "other", "X-Poker": "other", "4aces Poker": "other", "Club 77 Poker": "other", "Poker4u": "other", "Çay Evi": "other",
	} {
		text := edit(t, base, "PokerStars", brand)
		for _, text := range []string{text, edit(t, text, "$", "", " USD", "", "6-max", "6-max (Real Money)")} {
			h := readOne(t, text)
			if h.Site.String() != site || h.PlayMoney && h.Site != poker.PokerStars || h.facts.Net.String() != "6.80" {
				t.Errorf("%s gives site %s, play money %v and net %s", brand, h.Site, h.PlayMoney, h.facts.Net)
			}
			if other, taken := brands[h.facts.Key()]; taken && other != brand {
				t.Errorf("%s and %s share the key %v", brand, other, h.facts.Key())
			}
			brands[h.facts.Key()] = brand
			wantSameAfterOHH(t, []played{h})
		}
		wantBrief(t, base+text+text+base, "6.80 6.80 6.80 6.80")
	}
}

func TestBrandsHabits(t *testing.T) {
	base := document(t, "pokerstars.txt")
	wePlay, betRivers, other := edit(t, base, "PokerStars", "Weplay"), edit(t, base, "PokerStars", "BetRivers Poker"), edit(t, base, "PokerStars", "Acme")
	checkReadings(t, []reading{
		{"WePlay's winnings have yet to pay the rake", edit(t, wePlay, "13.80", "14.50"), "net=6.80 fees=0.70"},
		{"no other site's do", edit(t, other, "13.80", "14.50"), "refused:unbalanced"},
		{"WePlay's tournament header is stale", edit(t, wePlay, "$", "", "13.80", "14.50", "Rake 0.70", "Rake 0",
			"Hold'em No Limit (0.50/1.00 USD)", "Tournament (Stud (6+) - night)#9, $10+$1 Hold'em No Limit - Level VI (0.10/0.20)"), "tournament !play bb=1 net=7.50"},
		{"BetRivers adds to the pot", edit(t, betRivers, "Dealt to", "STP Added: $2\nDealt to", "13.80", "15.80", "$14.50 |", "$16.50 | Main pot $14.50 | STP $2 |"), "net=8.80 fees=0.70"},
		{"BetRivers marks the hero", edit(t, betRivers, "Hero", "rook", "rook ($100 in chips)", "rook ($100 in chips) [hero]", "Qh]\n", "Qh]\nDealt to marlin [2c 3c]\n"), "net=6.80"},
		{"no seconds", edit(t, betRivers, "21:30:05 CET [2025/03/14 16:30:05 ET]", "16:30 EDT"), "time=2025-03-14T20:30:00"},
		{"a table of play money", edit(t, other, "6-max", "6-max (Play Money)"), "play id=acme-500100200-20250314T203005Z"},
	})
	if p := refuseOne(t, upTo(other, "*** SUMMARY"), problem.UnknownFormat); !strings.Contains(p.Message, "Acme") {
		t.Errorf("the message is %q", p.Message)
	}
}

func TestConvertersWording(t *testing.T) {
	base := document(t, "pokerstars.txt")
	checkReadings(t, []reading{
		{"in Chips", edit(t, base, "in chips", "in Chips"), "net=6.80"},
		{"an ante of", edit(t, base, "Quill_7: posts", "Hero: posts an ante of $1\nQuill_7: posts", "13.80", "14.80", "14.50", "15.50"), "net=6.80"},
		{"the flop is only in the summary", edit(t, base, "*** [Kd 7c 2h]\n", "*** []\n", "[Kd 7c 2h] [Ts]", "[Ts]"), "board=Kd7c2hTs cbet"},
		{"only the new card", edit(t, base, "[Kd 7c 2h] [Ts]", "[Ts]", "Board [Kd 7c 2h Ts]\n", ""), "board=Kd7c2hTs"},
		{"a board that is no cards", edit(t, base, "*** [Kd 7c 2h]\n", "*** [Kd 7c zz]\n"), "refused:malformed"},
	})
}

func TestCurrencySigns(t *testing.T) {
	stars := edit(t, document(t, "pokerstars.txt"), " USD", "")
	for sign, code := range map[string]string{"Rs.": "INR", "₹": "INR", "â‚¬": "EUR", "Â£": "GBP", "?": "", "???": "", "\uFFFD": "", "₺": ""} {
		checkReadings(t, []reading{{sign, edit(t, stars, "$", sign), "net=6.80 !play currency=" + code}})
	}
	checkReadings(t, []reading{
		{"a space after Rs.", edit(t, stars, "$", "Rs. "), "net=6.80 !play currency=INR"},
		{"the code beats a lost sign", edit(t, document(t, "pokerstars.txt"), "$", "?", "USD", "EUR"), "currency=EUR"},
		{"CoinPoker", edit(t, document(t, "coinpoker.txt"), "₮", "?"), "net=6.80 currency=USDT"},
		{"after the number", edit(t, document(t, "winamax.txt"), "€", "?"), "net=6.80 !play currency="},
		{"a buy-in in rupees", edit(t, stars, "$", "", "13.80", "14.50", "Rake 0.70", "Rake 0",
			"Hold'em No Limit (", "Tournament #9, Rs. 46+Rs. 4 INR Hold'em No Limit - Level I ("), "tournament !play game=nl-holdem"},
	})
}

func TestClubGGPrintsTheBettingForEachBoard(t *testing.T) {
	base := edit(t, document(t, "ggpoker.txt"), "#HD", "#ring_")
	const flop, turn, showdown = "*** FLOP", "*** TURN", "*** SHOWDOWN"
	between := func(from, to string) string { return upTo(strings.TrimPrefix(base, upTo(base, from)), to) }
	secondFlop, secondTurn := edit(t, between(flop, turn), "Kd 7c 2h", "4s 4c 9h"), edit(t, between(turn, showdown), "Kd 7c 2h", "4s 4c 9h", "Ts", "8s")
	checkReadings(t, []reading{
		{"street by street", edit(t, base, turn, secondFlop+turn, showdown, secondTurn+showdown), "net=6.80 boards=2 board=Kd7c2hTs"},
		{"board by board", edit(t, base, showdown, secondFlop+secondTurn+showdown), "net=6.80 boards=2"},
		{"the copies differ", edit(t, base, turn, edit(t, secondFlop, "$4", "$5")+turn), "refused:illegal_action"},
		{"one board", base, "net=6.80 boards=1 id=ring_500100200"},
	})
}
