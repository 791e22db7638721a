package handfile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func phhSamples(t *testing.T) (raked, allIn string) {
	t.Helper()
	_, hands, _ := strings.Cut(document(t, "alone/hands.phhs"), "[1]\n")
	raked, allIn, _ = strings.Cut(hands, "[2]\n")
	return raked, allIn
}

func TestPHH(t *testing.T) {
	raked, allIn := phhSamples(t)
	const winnings = "winnings = [0, 0, 13.80, 0]"
	const headsUp = `year = 2025
month = 3
day = 14
level = 4
variant = "FT"
antes = [0, 20]
blinds_or_straddles = [10, 20]
small_bet = 20
starting_stacks = [inf, 500]
actions = ["d dh p1 ????", "d dh p2 9c9d", "p2 cbr 40", "p1 f"]
`
	checkReadings(t, []reading{
		{"winnings", raked, "net=6.80 fees=0.70 bb=1 position=co cards=AhQh board=Kd7c2hTs cbet currency=USD time=2025-03-14T20:30:05 !tournament"},
		{"finishing stacks", edit(t, raked, winnings, "finishing_stacks = [80, 113, 106.80, 100]"), "net=6.80 fees=0.70"},
		{"no results, so no rake", edit(t, raked, winnings, ""), "net=7.50 fees=0"},
		{"the cards award each pot", allIn, "net=20 showdown adjusted"},
		{"a tie", edit(t, allIn, "Jc9c", "AcQc"), "net=-20"},
		{"a muck loses", edit(t, allIn, "sm KsKc", "sm"), "net=80"},
		{"a hand that nobody saw", edit(t, allIn, "'p2 sm Jc9c', ", ""), "refused:unbalanced"},
		{"heads-up the lists are reversed", headsUp, "net=40 position=btn tournament game=fl-holdem"},
		{"a straddle", edit(t, raked, "[0.50, 1, 0, 0]", "[0.50, 1, 2, 0]"), "net=6.80 bb=1"},
		{"a site's own hand", edit(t, raked, "hand = 1", "hand = 500100200\nvenue = 'PokerStars'"), "id=500100200"},
		{"it stops early", edit(t, raked, ", 'p2 f'", ""), "refused:truncated"},
		{"no date", edit(t, raked, "year = 2025", ""), "refused:malformed"},
		{"not TOML", edit(t, raked, "min_bet = 1", "min_bet 1"), "refused:malformed"},
		{"a list is short", edit(t, raked, "[0, 0, 0, 0]", "[0, 0]"), "refused:malformed"},
		{"no such player", edit(t, raked, "p4 f", "p5 f"), "refused:malformed"},
		{"a bet beyond the stack", edit(t, raked, "cbr 10", "cbr 500"), "refused:illegal_action"},
		{"no variant", "[1]\n" + edit(t, raked, "'NT'", "''"), "refused:malformed"},
		{"stud", edit(t, raked, "'NT'", "'F7S'"), "refused:unsupported_game"},
		{"after other text", "Here it is:\n" + raked, "refused:unknown_format"},
	})
}

func TestPHHHero(t *testing.T) {
	raked, _ := phhSamples(t)
	faceUp := edit(t, raked, "p2 ????", "p2 9c9d")
	if p := refuseOne(t, faceUp, poker.NoHero); !slices.Equal(p.Names, []string{"Quill_7", "old fox", "rook", "marlin"}) {
		t.Errorf("the names are %q", p.Names)
	}
	if got := brief(outcomesOf(t, faceUp, 0, handfile.Options{Hero: "Old Fox"})); got != "-7" {
		t.Errorf("by name, got %s", got)
	}
}

func TestPHHFileOfManyHands(t *testing.T) {
	raked, allIn := phhSamples(t)
	if all := wantBrief(t, raked+allIn+edit(t, raked, "cbr 10", "cbr 11"), "6.80 20 6.80"); all[0].Facts.ID == all[2].Facts.ID {
		t.Errorf("two hands with one number and time share the id %s", all[0].Facts.ID)
	}
	text := strings.Repeat(document(t, "alone/hands.phhs"), 40)
	want := outcomesOf(t, text, 0, handfile.Options{})
	if len(want) != 80 || want[1].Line != 25 || want[79].Code != "" {
		t.Fatalf("got %d entries, the second %+v", len(want), want[1])
	}
	for _, step := range []int{1, 700, 20_000} {
		if got := outcomesOf(t, text, step, handfile.Options{}); !slices.Equal(got, want) {
			t.Errorf("in steps of %d, got %s", step, brief(got))
		}
	}
}
