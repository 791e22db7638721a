package handfile_test

import (
	"strings"
	"testing"
)

func TestIgnition(t *testing.T) {
	base := document(t, "ignition.txt")
	walk := ending(t, edit(t, base, "UTG [ME] (", "UTG (", "Big Blind (", "Big Blind [ME] (", "UTG  [ME]", "UTG"), "UTG : Raises", `UTG : Folds
Dealer : Folds (timeout)
Small Blind : Folds & Shows [Jd 4s]
Big Blind  [ME] : Return uncalled portion of bet $0.50
Big Blind  [ME] : Showdown(High Card)
Big Blind  [ME] : Hand result $1
*** SUMMARY ***
Total Pot($1)
`)
	noSmallBlind := edit(t, base, "Seat 2: Small Blind ($80.50 in chips)\n", "", "Small Blind : Small Blind $0.50\n", "",
		"Small Blind : Card dealt to a spot [Jd 4s]\n", "", "Small Blind : Folds\n", "", "13.80", "13.30")
	const flop, turn = "*** FLOP *** [Kd 7c 2h]\n", "*** TURN *** [Kd 7c 2h] [Ts]\n"
	old := edit(t, base, "Ignition", "Bovada", "Raises $3 to $3", "Raises $3", ": Small Blind $", ": Ante/Small Blind $",
		"Big blind $", "Big blind/Bring in $", "($14.50)", "($14.50) | Rake ($0.70)")
	const shortBlind = `Bovada Hand #41: HOLDEM Tournament #M-7 TBL#2, Turbo- Level 8 (200/400) [MVS] - 2025-03-14 20:30:05 UTC
Table Info: Version: 1, Type: MVS, Stakes: 200-400, Buyin: $25+$2.50
Seat 90: UTG [ME] (9,000 in chips)
Seat 7: UTG+1 (30 in chips)
Seat 215: Dealer (9,000 in chips)
Seat 33: Small Blind (9,000 in chips)
Seat 8: Big Blind (290 in chips)
Seating Info: 90, 7, 215, 33, 8
Dealer : Set dealer [3]
UTG [ME] : Ante chip 40
UTG+1 : All-in 30
Dealer : Ante chip 40
Small Blind : Ante chip 40
Big Blind : Ante chip 40
Small Blind : Small blind 200
Big Blind : All-in 250
*** HOLE CARDS ***
UTG [ME] : Card dealt to a spot [As Ad]
UTG+1 : Card dealt to a spot [9c 3h]
Big Blind : Card dealt to a spot [8c 4h]
UTG [ME] : Call 400
Dealer : Fold(Blind Disconnected)
Small Blind : Folds(timeout)
UTG [ME] : Return uncalled portion of bet 150
*** FLOP *** [Kd 7c 2h]
*** TURN *** [Kd 7c 2h] [Ts]
*** RIVER *** [Kd 7c 2h Ts] [Kc]
UTG [ME] : Showdown [As Ad Kd Kc Ts] (Two pair)
UTG [ME] : Hand Result-Side Pot 740
UTG [ME] : Hand Result 150
UTG [ME] : BOUNTY PRIZE [$5]
Big Blind : Ranking 12
*** SUMMARY ***
Total Pot(890)
`
	shortCashBlind := ending(t, edit(t, base, "($120 in", "($0.20 in", "Small Blind $0.50", "Small Blind $0.10", "Big blind $1", "All-in $0.20"),
		"UTG  [ME] : Raises", `UTG  [ME] : Folds
Dealer : Folds
Small Blind : Folds
Big Blind : Return uncalled portion of bet $0.10
Big Blind : Hand result $0.20
*** SUMMARY ***
`)
	const call = "Big Blind : Calls $4\n"
	checkReadings(t, []reading{
		{"a walk that prints a showdown", walk, "net=0.50 !showdown !vpip? !flop position=bb"},
		{"no small blind", noSmallBlind, "net=6.30 players=3 bb=1 position=co"},
		{"the board without headings", edit(t, old, flop, "Card dealt to table [Kd 7c 2h]\n", turn, "Card dealt to table [Ts]\n"), "net=6.80 cbet board=Kd7c2hTs"},
		{"no sign of the streets", edit(t, old, flop, "", turn, ""), "net=6.80 cbet board=Kd7c2hTs"},
		{"a printed rake is checked", edit(t, old, "($0.70)", "($0.60)"), "refused:unbalanced"},
		{"all-in from an ante and a blind, in seats numbered by entry", shortBlind, "tournament bb=400 net=600 position=hj players=5 adjusted won"},
		{"a cash game's big blind is short", shortCashBlind, "bb=0.25 position=co"},
		{"a dead post is both blinds", edit(t, base, "*** HOLE", "UTG  [ME] : Posts dead chip $1.50\n*** HOLE", "13.80", "14.30"), "net=6.80"},
		{"a line written over and over", edit(t, base, call, strings.Repeat(call, 3)), "net=6.80"},
		{"a deposit is not a bet", edit(t, base, call, call+"Dealer : Table deposit $20\nTable deposit $5\n"), "net=6.80"},
		{"Zone", edit(t, base, "TBL#31004400 HOLDEM", " Zone Poker ID#12 HOLDEMZonePoker"), "game=nl-holdem"},
		{"Omaha", edit(t, base, "HOLDEM No", "OMAHA Pot", "[Ah Qh]", "[Ah Qh 9d 9h]"), "game=pl-omaha"},
		{"limit", edit(t, base, "No Limit", "Fixed Limit"), "game=fl-holdem bb=1"},
		{"hi-lo", edit(t, base, "HOLDEM No", "OMAHA HiLo Pot"), "refused:unsupported_game"},
	})
}
