package handfile_test

import "testing"

func TestWinamax(t *testing.T) {
	base := document(t, "winamax.txt")
	const sidePot = `Winamax Poker - Tournament "A - (Stud) Party" buyIn: 9€ + 1€ level: 3 - HandId: #81-4-1741984205 - Holdem no limit (25/100/200) - 2025/03/14 20:30:05 UTC
Table: 'A - (Stud) Party(81)#002' 6-max (real money) Seat #1 is the button
Seat 1: Hero (5000, 9€ bounty)
Seat 2: rook (2000, 13.50€ bounty)
*** ANTE/BLINDS ***
Hero posts ante 25
rook posts ante 25
Hero posts small blind 100
rook posts big blind 200
Dealt to Hero [8c 8d]
*** PRE-FLOP ***
Hero raises 4775 to 4975 and is all-in
rook calls 1775 and is all-in
*** FLOP *** [Kd 7c 2h]
*** TURN *** [Kd 7c 2h][Ts]
*** RIVER *** [Kd 7c 2h Ts][3d]
*** SHOW DOWN ***
Hero shows [8c 8d] (One pair : 8)
rook shows [Ac Kc] (One pair : Kings)
rook collected 4000 from main pot
Hero collected 3000 from side pot 1
*** SUMMARY ***
Total pot 7k | No rake
Seat 1: Hero (small blind) (button) showed [8c 8d] and won 3000 with One pair : 8
`
	late := func(posts, raise string) string {
		return edit(t, base, "Dealt to", posts+"Dealt to", "raises 2€ to 3€", raise, "23.80", "24.30")
	}
	const bothLines = "Hero posts small blind 0.50€ out of position\nHero posts big blind 1€ out of position\n"
	checkReadings(t, []reading{
		{"collecting one's own uncalled bet is no win", sidePot, "tournament bb=200 net=-2000 showdown !won adjusted currency="},
		{"both blinds in the small one's line", late("Hero posts small blind 1.50€ out of position\nHero posts big blind 0€ out of position\n", "raises 2€ to 3€"), "net=6.80"},
		{"a raise whose total leaves out the dead blind", late(bothLines, "raises 2€ to 3€"), "net=6.80 position=co"},
		{"a raise whose total includes it", late(bothLines, "raises 2€ to 3.50€"), "net=6.80"},
		{"a raise written as a bet", edit(t, base, "raises 2€ to 3€", "bets 3€"), "pfr net=6.80"},
		{"the house adds money", edit(t, base, "CashGame", `ESCAPE "Larche"`, "*** ANTE", "Escape to Pot: total 10€\n*** ANTE", "23.80", "33.80"), "net=16.80 !tournament"},
		{"play money", edit(t, base, "€", "", "real money", "play money"), "play"},
		{"a limit header gives the bets", edit(t, base, "no limit (0.50€/1€)", "fixed limit (1€/2€)"), "game=fl-holdem bb=1"},
		{"five-card Omaha", edit(t, base, "Holdem no", "Omaha5 pot", "[Ah Qh]", "[Ah Qh 9s 8s 3c]"), "game=pl-omaha5"},
		{"sitting out", edit(t, base, "Dealt to Hero [Ah Qh]", "marlin denies big blind"), "refused:no_hero"},
	})
}
