package handfile_test

import "testing"

func TestPartyPoker(t *testing.T) {
	base := document(t, "partypoker.txt")
	allIn := ending(t, edit(t, base, "old fox ($120", "old fox ($20"), "old fox calls (4)", `old fox raises 17 to 17
old fox is all-In.
Hero calls (13)
Creating Main Pot with $ 39 with old fox, Hero
** Dealing Turn ** :  [ Ts ]
** Dealing River ** :  [ Jd ]
** Summary **
Main Pot: $39 Rake: $1.5
Board: [ Kd, 7c, 2h, Ts, Jd ]
marlin balance $100, didn't bet (folded)
Quill_7 balance $80, lost $0.50 (folded)
old fox balance $0, lost $20[ Kc, 9c ] [ a pair of kings -- Kc,Kd,Jd,Ts,9c ]
Hero balance $119, bet $20, collected $39, net +$19[ Ah, Qh ] [ a straight, ten to ace -- Ah,Kd,Qh,Jd,Ts ]
`)
	cashOut := edit(t, allIn, "** Dealing Turn", `Hero Cash-out Premium % is 1.0
Hero opted for cash-out
Hero probability is 20.7
Hero Cashout Amount is 8.01
** Dealing Turn`, "Hero balance $119, bet $20, collected $39, net +$19", "Hero Cashed out  balance $88.01, bet $20, collected $8.01, lost $11.99")
	tournament := edit(t, base, "$", "", "Texas Holdem Game Table (NL)", "Tourney Texas Holdem Game Table (NL) (MTT Tournament #8) (Buyin $6+$1)",
		"13.80 Rake: 0.70", "14.50", "23.80", "24.50")
	checkReadings(t, []reading{
		{"cards are shown only in the summary", allIn, "net=19 fees=1.50 showdown won adjusted"},
		{"a cash-out replaces the pot", cashOut, "net=-11.99 won"},
		{"a tournament", tournament, "tournament net=7.50 game=nl-holdem"},
		{"a winner under another name in the summary", edit(t, base, "Hero balance", "realname balance"), "net=6.80"},
		{"a seat that sits out", edit(t, base, "marlin folds\n", "", "didn't bet (folded)", "sits out"), "players=3"},
		{"the printed rake is checked", edit(t, base, "Rake: $0.70", "Rake: $0.60"), "refused:unbalanced"},
		{"euros", edit(t, base, "$", "€"), "currency=EUR net=6.80"},
		{"Omaha", edit(t, base, "Texas Holdem Game Table (NL)", "Omaha Hi Game Table (PL)", "Ah, Qh", "Ah, Qh, 9d, 9h"), "game=pl-omaha"},
	})
}

func TestOldPartyPoker(t *testing.T) {
	base := document(t, "partypoker-old.txt")
	const silent = `***** Hand History for Game 51 *****
NL Texas Hold'em $11 USD Buy-in Trny: 8 Level: 2  Blinds(20/40) - Friday,March 14, 21:30:05  2025
Table Turbo #8 (Real Money)
Seat 1 is the button
Total number of players : 4/6
Seat 5: Hero ( 3,000 )
Seat 1: marlin ( 3,000 )
Seat 2: moved in ( 3,000 )
Seat 3: rook ( 3,000 )
Trny: 8 Level: 3
Blinds-Antes(50/100 -10)
marlin posts ante [10]
rook posts ante [10]
Hero posts ante [10]
** Dealing down cards **
Dealt to Hero [  9c 3c ]
marlin folds
rook folds
Hero does not show cards.
Hero wins 180 chips
Player rook finished in 3.
`
	mac := edit(t, base, "0.50", "0,50", "23.80", "23,80", "Seat 4:", "seat 4:", "[$4 USD]", "[ $4 USD ]", "cards.\n", "cards.",
		"old fox posts", "late is sitting outold fox posts", "Seat 6:", "Seat 3: late ( $9 USD )\nSeat 6:")
	checkReadings(t, []reading{
		{"a tournament's blinds go unsaid", silent, "tournament bb=100 net=70 position=bb players=3 !vpip? time=2025-03-14T21:30:05"},
		{"and the small one is dead", edit(t, silent, "marlin folds\nrook folds", "Hero raises [300]\nmarlin folds\nrook folds", "180", "430"), "net=120 position=co"},
		{"heads-up the button has the small one", edit(t, silent, "rook posts ante [10]\n", "", "rook folds\n", "", "180", "170"), "net=60 position=bb"},
		{"without antes that may be a lost fold", edit(t, silent, "marlin posts ante [10]\nrook posts ante [10]\nHero posts ante [10]\n", "",
			"rook folds\n", "", "180", "150"), "refused:illegal_action"},
		{"a limit level gives the bets", edit(t, silent, "NL Texas", "FL Texas", "Blinds-Antes(50/100", "Stakes-Antes(100/200"), "game=fl-holdem bb=100 net=70"},
		{"the Mac client runs sentences together", mac, "net=6.80 players=4"},
		{"a newcomer has no seat line", edit(t, base, "Seat 4: old fox ( $120 USD )\n", ""), "net=6.80 players=4 position=co"},
		{"a newcomer has no chips yet", edit(t, base, "$120 USD", "$0 USD"), "net=6.80"},
		{"chat", edit(t, base, "marlin folds\n", "marlin folds\nmarlin: lol.Hero wins $50\nrailbird: 2 outs\nYour time bank will be activated in 6 secs.\n"), "net=6.80 players=4"},
		{"both blinds", edit(t, base, "** Dealing down", "Hero posts big blind + dead [1,50 $].\n** Dealing down", "[$3 USD]", "[$2 USD]", "23.80", "24.30"), "net=6.80"},
		{"a newcomer's small blind is live", edit(t, base, "** Dealing down", "Hero posts small blind [$0.50 USD].\n** Dealing down", "[$3 USD]", "[$2.50 USD]"), "net=6.80 position=co"},
		{"unless the big one follows", edit(t, base, "** Dealing down", "Hero posts small blind [$0.50 USD].\nHero posts big blind [$1 USD].\n** Dealing down", "[$3 USD]", "[$2 USD]"), "net=6.30"},
		{"a limp shows a big blind that was short", ending(t, edit(t, base, "$120 USD", "$0.30 USD", "[$1 USD]", "[$0.30 USD]"), "Hero raises",
			"Hero calls [$1.50 USD]\nmarlin folds\nQuill_7 folds\nHero wins $2.30 USD\n"), "bb=1.50"},
	})
}
