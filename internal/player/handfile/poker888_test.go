package handfile_test

import "testing"

func Test888(t *testing.T) {
	base := document(t, "888.txt")
	const locale = `***** 888poker.dk Snap Poker Hand History for Game 61 *****
25 $/50 $ Blinds No Limit Holdem - *** 02 01 2025 08:04:09
Table Fjord 6 Max (Real Money)
Seat 1 is the button
Total number of players : 2
Seat 1: Hero ( 1 430 $ )
Seat 2: rook ( 368,55 $ )
Hero posts small blind [25 $]
rook posts big blind [50 $]
** Dealing down cards **
Dealt to Hero [ Dh, Kns ]
Hero raises [1 405 $]
rook calls [318,55 $]
** Dealing flop ** [ Ed, Kc, 10h ]
** Dealing turn ** [ 2s ]
** Dealing river ** [ 3s ]
** Summary **
Hero shows [ Dh, Kns ]
rook shows [ 9c, 9d ]
Hero collected [ 733,1 $ ]
`
	const inLocale = "net=364.55 fees=4 bb=50 cards=QhJs board=AdKcTh2s3s time=2025-01-02T08:04:09 adjusted currency=USD"
	cards := func(hole, flop, turn string) string {
		return edit(t, base, "Ah, Qh", hole, "Kd, 7c, 2h", flop, "[ Ts ]", "[ "+turn+" ]")
	}
	const english = "cards=AhQh board=Kd7c2hTs"
	checkReadings(t, []reading{
		{"spaces in thousands and a decimal comma", locale, inLocale},
		{"no-break spaces", edit(t, locale, "1 4", "1\u00a04", " $", "\u00a0$"), inLocale},
		{"points in thousands", edit(t, locale, "1 430 $", "$ 1.430", "1 405 $", "$ 1.405"), inLocale},
		{"German cards", cards("AHerz, QHerz", "KKaro, 7Kreuz, 2Herz", "10Pik"), english},
		{"Dutch cards", cards("Ah, Vh", "Hd, 7c, 2h", "Ts"), english},
		{"Spanish cards, where c is hearts", cards("Ac, Qc", "Kd, 7t, 2c", "Tp"), english},
		{"Portuguese cards, where p is clubs", cards("Ac, Qc", "Ko, 7p, 2c", "Te"), english},
		{"the betting counts though the cards are not understood", cards("Тч, Дч", "Кб, 7т, 2ч", "10п"), "net=6.80 cbet cards= board="},
		{"run twice", edit(t, locale, "** Dealing flop", "** First runout **\n** Dealing flop",
			"** Summary", "** Second runout **\n** Dealing flop ** [ 9s, 4c, 4h ]\n** Dealing turn ** [ 5s ]\n** Dealing river ** [ 6d ]\n** Summary",
			"Hero collected [ 733,1 $ ]", "First runout Hero collected [ 366,55 $ ]\nSecond runout rook collected [ 366,55 $ ]"), "net=-2 boards=2 won"},
		{"the uncalled bet inside the winnings", edit(t, base, "13.80", "23.80"), "net=6.80"},
		{"a tournament, whose chips carry a symbol", edit(t, base, "Table Larchmont", "Tournament #8 $1 + $0.10 - Table #2", "13.80", "14.50"), "tournament currency= net=7.50"},
		{"a tournament takes no rake", edit(t, base, "Table Larchmont", "Tournament #8 Free"), "refused:unbalanced"},
		{"more is missing than any rake", edit(t, base, "13.80", "6.90"), "refused:unbalanced"},
		{"a dead blind", edit(t, base, "** Dealing down", "Hero posts dead blind [$0.50 + $1]\n** Dealing down", "raises [$3]", "raises [$2]", "13.80", "14.30"), "net=6.80"},
		{"play money", edit(t, base, "Real Money", "Practice Play", "$", ""), "play"},
		{"a limit header gives the blinds", edit(t, base, "No Limit", "Fix Limit"), "game=fl-holdem bb=1"},
		{"no big blind came", ending(t, base, "old fox posts", "old fox folds\n** Summary **\nQuill_7 collected [ $0.50 ]\n"), "refused:cancelled"},
		{"no names", edit(t, base, "marlin", "", "Hero", ""), "refused:malformed"},
		{"no date", edit(t, base, " 14 03 2025 20:30:05", ""), "refused:malformed"},
		{"hi-lo", edit(t, base, "No Limit Holdem", "Pot Limit OmahaHL"), "refused:unsupported_game"},
	})
	h := readOne(t, locale)
	wantMoney(t, "the first stack", h.Seats[0].Stack, "1430")
	wantMoney(t, "the second", h.Seats[1].Stack, "368.55")
}
