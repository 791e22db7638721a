package handfile_test

import "testing"

func TestBetclic(t *testing.T) {
	base := document(t, "betclic.txt")
	spin := ending(t, edit(t, base, "Cash Game", "Spin", "0.50/€1.00", "10/20", "14.50", "1090", "0.70", "0",
		"(€100.00) [BTN]", "(200, 1.50€ bounty) [BTN]", "80.50", "500", "120.00", "440", "100.00", "900", "€", ""), "20:30:05 - Quill_7",
		`20:30:05 - Quill_7: Posts SB 10
20:30:05 - old fox: Posts BB 20
20:30:08 - Hero: Raises to 900 and is all-in
20:30:09 - marlin: Calls 200 and is all-in
20:30:10 - Quill_7: Disconnected
20:30:10 - Quill_7: Folds
20:30:14 - old fox: Calls 420 and is all-in
*** FLOP *** [Kd 7c 2h]
*** TURN *** [Kd 7c 2h Ts]
*** RIVER *** [Kd 7c 2h Ts 3d]
*** SHOWDOWN ***
marlin shows [Ks Kc] (Three of a Kind) [Ks Kc Kd Ts 7c]
old fox shows [Jc 9c] (High Card) [Kd Jc Ts 9c 7c]
Hero shows [Ah Qh] (High Card) [Ah Kd Qh Ts 7c]
*** SUMMARY ***
marlin wins main pot of 610
Hero wins 1st side pot of 480
old fox finished 4th and wins 2.00 EUR
`)
	newcomer := "20:30:05 - Hero: Posts SB €0.50\n20:30:05 - Hero: Posts BB €1.00\n20:30:05 - Quill_7: Posts"
	checkReadings(t, []reading{
		{"the pot may hold the uncalled bet", edit(t, base, "14.50", "24.50", "13.80", "23.80"), "net=6.80 fees=0.70"},
		{"side pots in a tournament", spin, "tournament !play net=40 bb=20 showdown adjusted currency="},
		{"a newcomer posts before the blinds", edit(t, base, "20:30:05 - Quill_7: Posts", newcomer, "14.50", "15.00", "13.80", "14.30"), "net=6.80 position=co"},
		{"opponents' cards are listed with the hero's", edit(t, base, "Hero: [", "old fox: [9c 9d]\nHero: ["), "cards=AhQh net=6.80"},
		{"Omaha", edit(t, base, "NL Texas Hold'em", "PL Omaha", "[Ah Qh]", "[Ah Qh 4c 5c]"), "game=pl-omaha"},
		{"watched", edit(t, base, " [Hero]", ""), "refused:no_hero"},
		{"a cent is missing", edit(t, base, "13.80", "13.79"), "refused:unbalanced"},
	})
}
