package poker_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestStartsHoldTheirCombinations(t *testing.T) {
	combinations := map[string]int{}
	for a := range poker.Card(52) {
		for b := range a {
			combinations[poker.StartOfTwo(a, b).String()]++
		}
	}
	for name, n := range combinations {
		if want := map[string]int{"": 6, "s": 4, "o": 12}[name[2:]]; n != want {
			t.Errorf("%s has %d combinations, want %d", name, n, want)
		}
	}
	if len(combinations) != poker.Starts || poker.Start(1).String() != "AKs" || poker.Start(13).String() != "AKo" {
		t.Errorf("%d starts, beginning %s", len(combinations), poker.Start(1))
	}
}

func TestUnseenCardsAreNeitherPairedNorSuited(t *testing.T) {
	if poker.NoStart.IsPair() || poker.NoStart.IsSuited() {
		t.Error("NoStart has a shape")
	}
}
