package handfile_test

import "testing"

func TestWPN(t *testing.T) {
	base := document(t, "wpn.txt")
	tournament := edit(t, base, "$", "", "Hand #500100200 - Holdem (No Limit) - 0.50/1.00 - ",
		"Game Hand #500100200 - $5,000 GTD - Turbo Tournament #8 - Holdem(No Limit) - Level 1 (0.50/1.00)- ",
		"13.80 | Rake 0.50 | JP Fee 0.20", "14.50", "won 13.80", "won 14.50")
	capped := ending(t, base, "Hero bets $10", `Hero caps $23.00
old fox calls $23.00
*** RUN IT TWICE ***
*** RIVER 1 *** [Kd 7c 2h Ts] [Jd]
Main pot 1 $29.25 | Rake $1.00
*** SHOW DOWN 1 ***
old fox shows [Kc 9c] (a pair of Kings [Kc Kd Jd Ts 9c])
Hero shows [Ah Qh] (a straight, Ace high [Ah Kd Qh Jd Ts])
Hero collected $29.25 from main pot 1
*** RIVER 2 *** [Kd 7c 2h Ts] [3d]
*** SHOW DOWN 2 ***
old fox collected $29.25 from main pot 2
*** SUMMARY ***
Total pot $58.50 | Rake $2.00
Board 1 [Kd 7c 2h Ts Jd]
Seat 6: Hero showed [Ah Qh] and won $14.62 with a straight, Ace high [Ah Kd Qh Jd Ts]
Board 2 [Kd 7c 2h Ts 3d]
Seat 4: old fox (big blind) showed [Kc 9c] and won $29.25 with a pair of Kings [Kc Kd Ts 9c 7c]
`)
	checkReadings(t, []reading{
		{"a tournament", tournament, "tournament net=7.50 currency="},
		{"capped and run twice: the collections beat the summary", capped, "net=-0.75 boards=2 showdown won adjusted"},
		{"a dead post is both blinds", edit(t, base, "*** HOLE", "Hero posts dead $1.50\n*** HOLE", "$3.00 to", "$2.00 to", "13.80", "14.30"), "net=6.80"},
		{"a dead small blind alone", edit(t, base, "*** HOLE", "marlin posts dead $0.50\n*** HOLE", "13.80", "14.30"), "net=7.30"},
		{"a newcomer's post is live", edit(t, base, "*** HOLE", "Hero posts $1.00\n*** HOLE", "$3.00 to", "$2.00 to"), "net=6.80 position=co"},
		{"a seat that must wait", edit(t, base, "Seat 4: old fox ($", "Seat 3: late9 will be allowed to play after the button\nSeat 4: old fox ($"), "players=4"},
		{"the mark of sitting out proves nothing", edit(t, base, "Dealt to Hero", "Dealt to marlin", "marlin ($100.00)", "marlin ($100.00) is sitting out"), "vpip? net=0"},
		{"a limit header gives the bets", edit(t, base, "(No Limit) - $0.50/$1.00", "(Fixed Limit) - $1.00/$2.00"), "game=fl-holdem bb=1"},
		{"a note in the summary", edit(t, base, "Board [", "Rabbit hunt\nBoard ["), "net=6.80"},
		{"money in the summary", edit(t, base, "Board [", "Insurance paid $4\nBoard ["), "refused:unknown_line"},
		{"hi-lo", edit(t, base, "Holdem (No", "Omaha H/L(Pot"), "refused:unsupported_game"},
	})
}

func TestOldWPN(t *testing.T) {
	base := document(t, "wpn-old.txt")
	showdown := edit(t, base, "old fox (120)", "old fox (12)", "Player old fox folds\nUncalled bet (10)", "Player old fox allin (5)\nUncalled bet (5)",
		"Player Hero mucks cards", "*** RIVER ***: [Kd 7c 2h 10s] [Jd]", "Collects: 13.80", "Collects: 23.80",
		"old fox does not show cards.", "old fox shows: One pair of 10s [10c 9c]. ")
	checkReadings(t, []reading{
		{"a tournament", edit(t, base, "Larch Falls - 2", "$5 Turbo (Rebuy), Table 3", "13.80. Rake 0.50. JP fee 0.20", "14.50", "13.80", "14.50"), "tournament net=7.50"},
		{"play money", edit(t, base, "Larch Falls", "PM Larch"), "play currency="},
		{"limit shows in the stakes", edit(t, base, " 0.50/1 ", " 1/2 "), "game=fl-holdem bb=1"},
		{"Omaha is pot-limit", edit(t, base, "(Hold'em)", "(Omaha)", "[Qh]\n", "[Qh]\nPlayer Hero received card: [10d]\nPlayer Hero received card: [3s]\n"), "game=pl-omaha cards=AhQhTd3s"},
		{"cards are shown only in the summary", showdown, "net=11.80 showdown won adjusted"},
		{"a player with no name", edit(t, base, "Player old fox calls (2)", "Player  calls (2)"), "refused:unknown_line"},
		{"a dead bet", edit(t, base, "Player Hero received card: [Ah]", "Player Hero posts (0.50) as a dead bet\nPlayer Hero received card: [Ah]", "Rake 0.50", "Rake 1"), "net=6.30"},
		{"short deck", edit(t, base, "(Hold'em)", "(Six Plus Hold'em)"), "refused:unsupported_game"},
	})
}
