package handfile_test

import "testing"

func TestGGPoker(t *testing.T) {
	base := document(t, "ggpoker.txt")
	const level = `Poker Hand #TM31: Tournament #8, Omaha Fans (Day 1): $5 - Level Up Hold'em No Limit - Level10(250/500(60)) - 2026/01/22 03:14:09
Table '3' 8-max Seat #1 is the button
Seat 1: 7a1f (12,000 in chips)
Seat 2: 30455 (9,000 in chips)
Seat 3: Hero (400 in chips)
7a1f: posts the ante 60
30455: posts the ante 60
Hero: posts the ante 60
30455: posts small blind 250
Hero: posts big blind 340
*** HOLE CARDS ***
Dealt to Hero [9s 9d]
7a1f: raises 500 to 1,000
30455: folds
Uncalled bet (660) returned to 7a1f
7a1f: shows [Ac Kd]
Hero: shows [9s 9d]
*** FLOP *** [2c 5h Jd]
*** TURN *** [2c 5h Jd] [3s]
*** RIVER *** [2c 5h Jd 3s] [8h]
*** SHOWDOWN ***
Hero collected 1,110 from pot
*** SUMMARY ***
Total pot 1,110 | Rake 0 | Jackpot 0 | Bingo 0
Seat 3: Hero (big blind) showed [9s 9d] and won (1,110)
`
	const straddles = `Poker Hand #OM32: PLO ($0.01/$0.02) - 2025/05/02 10:00:00
Table 'PLOGrey2' 6-max Seat #1 is the button
Seat 1: 7a1f ($2 in chips)
Seat 2: 30455 ($2 in chips)
Seat 3: Hero ($2 in chips)
30455: posts small blind $0.01
Hero: posts big blind $0.02
Hero: straddle $0.04
Hero: straddle $0.08
Hero: straddle $0.16
*** HOLE CARDS ***
Dealt to Hero [9s 4d 3c 2h]
7a1f: raises $0.33 to $0.49
30455: folds
Hero: folds
Uncalled bet ($0.33) returned to 7a1f
*** SHOWDOWN ***
7a1f collected $0.33 from pot
*** SUMMARY ***
Total pot $0.33 | Rake $0
Seat 1: 7a1f (button) collected ($0.33)
`
	// The hero calls a shove with the bigger stack, so has no all-in tag.
	shove := ending(t, edit(t, base, "old fox ($120", "old fox ($20"), "Hero: bets $4", `Hero: bets $4
old fox: raises $13 to $17 and is all-in
Hero: calls $13
old fox: shows [Kc 9c]
Hero: shows [Ah Qh]
*** TURN *** [Kd 7c 2h] [Ts]
*** RIVER *** [Kd 7c 2h Ts] [3d]
*** SHOWDOWN ***
old fox collected $39 from pot
*** SUMMARY ***
Total pot $40.5 | Rake $1.5
Seat 6: Hero showed [Ah Qh] and lost
`)
	runTwice := edit(t, shove, "*** FLOP", "*** FIRST FLOP", "*** TURN", "*** FIRST TURN", "*** RIVER", "*** FIRST RIVER",
		"*** SHOWDOWN ***\nold fox collected $39", `*** SECOND TURN *** [Kd 7c 2h] [As]
*** SECOND RIVER *** [Kd 7c 2h As] [4d]
*** FIRST SHOWDOWN ***
old fox collected $19.5 from pot
*** SECOND SHOWDOWN ***
Hero collected $19.5`)
	bothAllIn := edit(t, shove, "old fox: calls $2\n*** FLOP *** [Kd 7c 2h]\nold fox: checks\nHero: bets $4\n", "",
		"$13 to $17", "$17 to $20", "calls $13", "calls $17", "*** TURN", "*** FLOP *** [Kd 7c 2h]\n*** TURN")
	checkReadings(t, []reading{
		{"the ante inside the level; all-in from the blind with no tag", level, "tournament game=nl-holdem bb=500 net=710 !vpip? showdown adjusted"},
		{"rake and jackpot both come out", edit(t, base, "Rake $0.7 | Jackpot $0", "Rake $0.29 | Jackpot $0.02", "13.80", "14.19"), "fees=0.31 net=7.19"},
		{"each straddle is a new total", straddles, "net=-0.16 vpip? !vpip game=pl-omaha"},
		{"betting under FIRST FLOP counts", runTwice, "cbet net=-0.50 boards=2 showdown won"},
		{"calling a shove with the bigger stack", shove, "net=-20 adjusted showdown !won"},
		{"all-in before the flop", bothAllIn, "showdown flop !cbet? adjusted"},
		{"a cash-out on a lost hand", edit(t, shove, "*** TURN", "Hero: Chooses to EV Cashout\n*** TURN", "*** SHOWDOWN", "Hero: Receives Cashout ($9.8)\n*** SHOWDOWN"), "net=-10.20 showdown !won"},
		{"a cash-out on a won hand", edit(t, shove, "old fox collected", "Hero: Pays Cashout Risk ($29.2)\nHero collected"), "net=-10.20 won"},
		{"a cash drop", edit(t, base, "Quill_7: posts", "Cash Drop to Pot : total $10\nQuill_7: posts", "13.80", "23.80"), "net=16.80"},
		{"Bet & Muck", edit(t, base, "Hero: bets $10", "Hero: Bet & Muck $10"), "net=6.80"},
		{"showing after a fold is no showdown", edit(t, base, "*** SHOWDOWN", "old fox: shows [7s 6s]\nHero: shows [Ah Qh]\n*** SHOWDOWN"), "!showdown"},
		{"a missed blind is dead", edit(t, base, "*** HOLE", "Hero: posts missed blind $0.5\nHero: posts big blind $1\n*** HOLE", "13.80", "14.30"), "net=6.80"},
		{"a title that names another game", edit(t, level, "Omaha Fans", "Hold'em Fans", "Up Hold'em No", "Up Omaha Pot", "[9s 9d]", "[9s 9d 4c 4h]"), "game=pl-omaha"},
		{"short deck", edit(t, base, "Hold'em No Limit ($0.5/$1)", "ShortDeck No Limit ($1)"), "refused:unsupported_game"},
	})
	h := readOne(t, level)
	wantMoney(t, "the small blind", h.SmallBlind, "250")
	wantMoney(t, "the ante", h.Seats[h.Hero].Dead, "60")
}
