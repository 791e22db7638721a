package handfile_test

import (
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestPokerStars(t *testing.T) {
	base := document(t, "pokerstars.txt")
	const header = "Hold'em No Limit ($0.50/$1.00 USD)"
	tournament := func(words string) string {
		return edit(t, edit(t, base, "$", "", "13.80", "14.50", "Rake 0.70", "Rake 0"), "Hold'em No Limit (0.50/1.00 USD)", words)
	}
	cashOut := ending(t, edit(t, base, "Hero ($100", "Hero ($10.42"), "Hero: raises", `Hero: raises $9.42 to $10.42 and is all-in
marlin: folds
Quill_7: folds
old fox: calls $9.42
*** FLOP *** [Kd 7c 2h]
*** TURN *** [Kd 7c 2h] [Ts]
*** RIVER *** [Kd 7c 2h Ts] [Jd]
*** SHOW DOWN ***
old fox: shows [Ad 9d] (high card Ace)
Hero: shows [Ah Qh] (a straight, Ten to Ace)
Hero cashed out the hand for $15.82 | Cash Out Fee $0.32
*** SUMMARY ***
Total pot $21.34 | Rake $1
Board [Kd 7c 2h Ts Jd]
Seat 4: old fox (big blind) showed [Ad 9d] and lost with high card Ace
Seat 6: Hero showed [Ah Qh] and won ($20.34) with a straight, Ten to Ace (pot not awarded as player cashed out)
`)
	shortCall := ending(t, edit(t, base, "old fox ($120", "old fox ($25"), "Hero: bets $10", `Hero: checks
*** RIVER *** [Kd 7c 2h Ts] [Jd]
old fox: checks
Hero: bets $50
old fox: calls $18 and is all-in
Uncalled bet ($32) returned to Hero
*** SHOW DOWN ***
Hero: shows [Ah Qh] (a straight, Ten to Ace)
old fox: mucks hand
Hero collected $48.50 from pot
*** SUMMARY ***
Total pot $50.50 | Rake $2
Board [Kd 7c 2h Ts Jd]
Seat 4: old fox (big blind) mucked [Kc 7d]
Seat 6: Hero showed [Ah Qh] and won ($48.50) with a straight, Ten to Ace
`)
	runTwice := ending(t, edit(t, base, "PokerStars Hand", "PokerStars Zoom Hand", "Hero ($100", "Hero ($111.80"), "Hero: raises",
		`Hero: raises $110.80 to $111.80 and is all-in
marlin: folds
Quill_7: folds
old fox: calls $110.80
*** FIRST FLOP *** [Kd 7c 2h]
*** FIRST TURN *** [Kd 7c 2h] [Ts]
*** FIRST RIVER *** [Kd 7c 2h Ts] [3d]
*** SECOND FLOP *** [4s 4c 9h]
*** SECOND TURN *** [4s 4c 9h] [8s]
*** SECOND RIVER *** [4s 4c 9h 8s] [2c]
*** FIRST SHOW DOWN ***
old fox: shows [As Qd] (high card Ace)
Hero: shows [Ah Qh] (high card Ace)
old fox collected $55.40 from pot
Hero collected $55.40 from pot
*** SECOND SHOW DOWN ***
old fox collected $55.40 from pot
Hero collected $55.40 from pot
*** SUMMARY ***
Total pot $224.10 | Rake $2.50
Hand was run twice
FIRST Board [Kd 7c 2h Ts 3d]
SECOND Board [4s 4c 9h 8s 2c]
Seat 6: Hero showed [Ah Qh] and won ($55.40) with high card Ace, and won ($55.40) with a pair of Fours
`)
	const headsUp = `PokerStars Hand #7:  Omaha Pot Limit (€1/€2 EUR) - 2025/07/01 9:05:00 ET
Table 'Pair' 2-max Seat #2 is the button
Seat 1: rook (€200 in chips)
Seat 2: Hero (€200 in chips)
Hero: posts small blind €1
rook: posts big blind €2
*** HOLE CARDS ***
Dealt to Hero [Ah Qh 9c 8c 2d]
Hero: raises €4 to €6
rook: calls €4
*** FLOP *** [Kd 7c 2h]
rook: checks
Hero: bets €8
rook: folds
Uncalled bet (€8) returned to Hero
Hero collected €11.50 from pot
*** SUMMARY ***
Total pot €12 | Rake €0.50
Seat 2: Hero (button) (small blind) collected (€11.50)
`
	checkReadings(t, []reading{
		{"a cash-out replaces the pot that the summary says was won", cashOut, "net=5.40 showdown won adjusted"},
		{"the returned part of a river bet was never put in", shortCall, "net=23.50 fees=2 showdown won !adjusted"},
		{"run twice and split twice is one showdown", runTwice, "net=-1 fees=2.50 boards=2 showdown won !cbet?"},
		{"heads-up the button is the small blind", headsUp, "position=btn cbet net=5.50 game=pl-omaha5 currency=EUR time=2025-07-01T13:05:00"},
		{"cancelled", ending(t, base, "old fox: posts", "Hand cancelled\n*** SUMMARY ***\nSeat 2: Quill_7 collected ($0.50)\n"), "refused:cancelled"},
		{"one timestamp", edit(t, base, " [2025/03/14 16:30:05 ET]", ""), "time=2025-03-14T20:30:05"},
		{"Eastern Time beats a zone of the player's making", edit(t, base, "21:30:05 CET", "03:15:05 CUST"), "time=2025-03-14T20:30:05"},
		{"an odd name leaves the table", edit(t, base, "Quill_7: folds\n", "Quill_7: folds\nQuill_7 leaves the table\n", "Quill_7", "a: [5] (host)"), "net=6.80"},
		{"chat that looks like a header", edit(t, base, "marlin: folds\n", "marlin: folds\nmarlin said, \"see PokerStars Hand #12: I won $40\"\n"), "net=6.80"},
		{"a home game", edit(t, base, "PokerStars Hand #500100200: ", "PokerStars Home Game Hand #500100200: {Stud (and draw) - Club}"), "game=nl-holdem net=6.80"},
		{"play money", edit(t, base, "$", "", " USD", "", "6-max", "6-max (Play Money)"), "play currency= net=6.80"},
		{"a limit header gives the bets", edit(t, base, header, "Hold'em Limit ($1/$2 USD)"), "game=fl-holdem bb=1"},
		{"a tournament", tournament("Tournament #9, $4.60+$0.40 USD Hold'em No Limit - Level I (0.50/1)"), "tournament !play net=7.50 currency="},
		{"a play-money tournament", tournament("Tournament #9, 900+100 Hold'em No Limit - Level I (0.50/1)"), "tournament play"},
		{"no line for the uncalled bet", edit(t, base, "Uncalled bet ($10) returned to Hero\n", ""), "net=6.80"},
		{"both blinds posted: the small one is dead", edit(t, base, "*** HOLE", "Hero: posts small & big blinds $1.50\n*** HOLE", "13.80", "14.30"), "net=6.80 position=co"},
		{"a seat that is out of the hand", edit(t, base, "Seat 6: Hero ($", "Seat 5: late ($9 in chips) out of hand (moved from another table)\nSeat 6: Hero ($"), "players=4"},
		{"a missed small blind is dead", edit(t, base, "*** HOLE", "Hero: posts small blind $0.50\n*** HOLE", "13.80", "14.30"), "net=6.80 position=co"},
		{"Canadian dollars", edit(t, base, "$", "C$", " USD", ""), "currency=CAD net=6.80"},
		{"everyone's cards, and no sign of the uploader", edit(t, base, "Hero", "rook", "Dealt to", "Dealt to marlin [2c 3c]\nDealt to"), "refused:no_hero"},
		{"cards that do not fit the game", edit(t, base, "[Ah Qh]", "[Ah Qh 4c]"), "refused:unsupported_game"},
		{"observed", edit(t, base, "Dealt to Hero [Ah Qh]\n", ""), "refused:no_hero"},
		{"hi-lo", edit(t, base, "Hold'em No Limit", "Omaha Hi/Lo Pot Limit"), "refused:unsupported_game"},
		{"stud in a mix", edit(t, base, header, "HORSE (Razz Limit, $1/$2 USD)"), "refused:unsupported_game"},
		{"a cent is missing", edit(t, base, "collected $13.80", "collected $13.79"), "refused:unbalanced"},
	})
	wantMoney(t, "the opponent's half of both runs", readOne(t, runTwice).Seats[2].Won, "110.80")
	if got := readOne(t, shortCall).Seats[2].Cards.String(); got != "Kc 7d" {
		t.Errorf("the mucked cards are %q", got)
	}
}

func TestHeroIsNamedWhereEveryonesCardsAreDealt(t *testing.T) {
	text := edit(t, document(t, "pokerstars.txt"), "Hero", "rook", "Dealt to", "Dealt to marlin [2c 3c]\nDealt to")
	for hero, want := range map[string]string{"rook": "6.80", "ROOK": "6.80", "marlin": "0", "nobody": "no_hero", "": "no_hero"} {
		if got := brief(outcomesOf(t, text, 0, handfile.Options{Hero: hero})); got != want {
			t.Errorf("as %q got %s, want %s", hero, got, want)
		}
	}
	if p := refuseOne(t, text, poker.NoHero); !strings.Contains(p.Message, "Give your name") {
		t.Errorf("the message is %q", p.Message)
	}
}

func TestHandMayEndAtThePotsTotal(t *testing.T) {
	base := document(t, "pokerstars.txt")
	whole := ending(t, base, "Rake $0.70", "Rake $0.70\n")
	wantBrief(t, whole+"\n"+whole, "6.80 6.80")
	wantBrief(t, ending(t, base, "Rake $0.70", "Rake $0"), "truncated")
}

func TestPokerStarsArchiveNumbersItsHands(t *testing.T) {
	base := document(t, "pokerstars.txt")
	for _, line := range []string{"Hand #1:\n", "*********** # 1 **************\n"} {
		wantBrief(t, "Transcript for your last 3 games\n\n"+strings.Repeat(line+base+"\n", 3), "6.80 6.80 6.80")
	}
}
