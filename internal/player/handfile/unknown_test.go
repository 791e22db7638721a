package handfile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/handfile"
)

// onTheFlop returns text with a line put in after the flop's heading, and that line's number.
func onTheFlop(text, line string) (string, int) {
	lines := strings.Split(text, "\n")
	at := 1 + slices.IndexFunc(lines, func(line string) bool { return strings.Contains(strings.ToLower(line), " flop *") })
	return strings.Join(slices.Insert(lines, at, line), "\n"), at + 1
}

func passedOver(t *testing.T, text string) (lines int) {
	t.Helper()
	var reader handfile.Reader
	for _, chunk := range split(t, text) {
		for e := range reader.Entries(&chunk) {
			lines += e.PassedOver
		}
	}
	return lines
}

func TestAProvedPotOutlivesUnknownLines(t *testing.T) {
	harmless := []string{"Break in 3 minutes", "Table top-up $7.25", "Hero asks for more time (20 seconds)", "old fox tips the dealer $2", "Hero moves to seat 5"}
	for _, s := range textSites {
		printsNoTotal := s.file == "888.txt" || s.file == "partypoker-old.txt"
		for _, line := range harmless {
			text, number := onTheFlop(document(t, s.file), line)
			if printsNoTotal {
				if p := refuseOne(t, text, handfile.UnknownLine); p.Line != number || !strings.Contains(p.Message, "too little") {
					t.Errorf("%s: %q gives %+v", s.file, line, p)
				}
			} else if got, n := brief(results(t, text)), passedOver(t, text); got != "6.80" || n != 1 {
				t.Errorf("%s: %q gives %s, with %d lines passed over", s.file, line, got, n)
			}
		}
	}
}

func TestLinesWithoutAmountsNeedNoProof(t *testing.T) {
	eachTextSite(t, func(t *testing.T, text string) {
		for _, line := range []string{"Quill_7 waves", `old fox said, "I had 72, call 500"`, "late2 joins the table at seat #5"} {
			text, _ := onTheFlop(text, line)
			wantBrief(t, text, "6.80")
		}
	})
}

func TestALineThatMayPayTheHeroRefusesTheHand(t *testing.T) {
	eachTextSite(t, func(t *testing.T, text string) {
		name := readOne(t, text)
		hero := name.Seats[name.Hero].Name
		for _, line := range []string{hero + " sells the pot for 12.50", "old fox hands $2 to " + hero, "You get $3 back", "Jackpot adds 50", "old fox takes 2 from each player"} {
			text, number := onTheFlop(text, line)
			if p := refuseOne(t, text, handfile.UnknownLine); p.Line != number {
				t.Errorf("%q is reported on line %d, want %d", line, p.Line, number)
			}
		}
	})
}

func TestWhereAnUnknownLineStands(t *testing.T) {
	base := document(t, "pokerstars.txt")
	allIn := edit(t, base, "old fox ($120", "old fox ($17", "old fox: folds\nUncalled bet ($10) returned to Hero\n", "old fox: calls $10\n*** RIVER *** [Kd 7c 2h Ts] [3d]\n",
		"13.80", "33.80", "14.50", "34.50")
	tournament := edit(t, document(t, "partypoker-old.txt"), "NL Texas Hold'em", "NL Texas Hold'em Trny:7", "$23.80", "$24.50")
	tournament, _ = onTheFlop(tournament, "Break in 3 minutes")
	checkReadings(t, []reading{
		{"among the seats", edit(t, base, "Seat 4: old fox ($", "Top-up $5\nSeat 4: old fox ($"), "net=6.80 players=4"},
		{"before an all-in", edit(t, allIn, "*** HOLE", "Deal made at $9\n*** HOLE"), "net=16.80"},
		{"after an all-in it may be the hero's deal", edit(t, allIn, "*** RIVER", "Deal made at $9\n*** RIVER"), "refused:unknown_line"},
		{"a tournament has no rake to hide in", tournament, "tournament net=7.50"},
		{"two that cancel out miss the total", edit(t, base, "*** HOLE", "marlin: chips in $2\nQuill_7 takes $2\n*** HOLE", "14.50", "16.50"), "refused:unknown_line"},
		{"a lost bet that nobody called", edit(t, base, "bets $10", "wagers ten", "Uncalled bet ($10) returned to Hero", "Break in 3 minutes"), "refused:unknown_line"},
	})
}

func TestALostLineLeavesATrace(t *testing.T) {
	stars, poker888 := document(t, "pokerstars.txt"), document(t, "888.txt")
	walk := ending(t, edit(t, stars, "Hero", "rook", "old fox", "Hero", "Dealt to rook", "Dealt to Hero"), "rook: raises",
		"rook: folds\nmarlin: folds\nQuill_7: folds\nHero collected $1 from pot\n*** SUMMARY ***\nTotal pot $1 | Rake $0\n")
	checkReadings(t, []reading{
		{"a walk with no line for the uncalled bet", walk, "net=0.50"},
		{"and without its small blind", edit(t, walk, "Quill_7: posts small blind $0.50\n", ""), "refused:illegal_action"},
		{"or with a post that is not understood", edit(t, walk, "posts small blind", "puts up"), "refused:unknown_line"},
		{"a blind would pass for rake", edit(t, poker888, "Quill_7 posts small blind [$0.50]\n", ""), "refused:illegal_action"},
		{"a small blind that is dead", edit(t, poker888, "Quill_7 posts small blind [$0.50]\n", "", "Quill_7 folds\n", ""), "net=6.80"},
		{"a turn is missed", edit(t, poker888, "Hero raises [$3]\nmarlin folds\nQuill_7 folds\nold fox calls [$2]",
			"marlin calls [$1]\nQuill_7 folds\nold fox raises [$2]\nmarlin folds\nHero calls [$3]"), "refused:illegal_action"},
		{"a raise of nothing", edit(t, poker888, "Hero bets [$10]\nold fox folds", "old fox raises [$3]\nHero folds", "Hero collected", "old fox collected"),
			"refused:illegal_action"},
		{"a post has lost its amount", edit(t, poker888, "** Dealing down", "Hero posts big\n** Dealing down"), "refused:malformed"},
		{"a letter in an amount", edit(t, poker888, "$13.80", "$13.o"), "refused:truncated"},
		{"half of a small pot has no winner", ending(t, poker888, "Hero raises",
			"Hero calls [$1]\nmarlin folds\nQuill_7 folds\nold fox checks\n** Dealing flop ** [ Kd, 7c, 2h ]\n** Summary **\nold fox collected [ $1.20 ]\n"),
			"refused:unbalanced"},
		{"a newcomer's post would pass for an uncalled bet", ending(t, poker888, "Hero raises",
			"Hero folds\nmarlin raises [$3]\nQuill_7 folds\nold fox folds\n** Summary **\nmarlin collected [ $4 ]\n"), "refused:unbalanced"},
		{"a side pot is only in the summary", edit(t, document(t, "ignition.txt"), "Hand result $13.80", "Hand result $12.80"), "refused:unbalanced"},
		{"a cash-out has no amount", edit(t, document(t, "ggpoker.txt"), "*** SHOWDOWN", "Hero: Chooses to EV Cashout\n*** SHOWDOWN"), "refused:unbalanced"},
	})
}
