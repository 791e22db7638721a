package facts_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestCompare(t *testing.T) {
	ordered := []facts.Facts{
		{Time: 1, Site: poker.PokerStars, ID: "99"},
		{Time: 2, Site: poker.GGPoker, ID: "9"},
		{Time: 2, Site: poker.GGPoker, ID: "10"},
		{Time: 2, Site: poker.GGPoker, ID: "10", Multiway: true},
		{Time: 2, Site: poker.GGPoker, ID: "10", Net: 1, AllInNet: 1},
		{Time: 2, Site: poker.PokerStars, ID: "1"},
	}
	for i := range ordered {
		for j := range ordered {
			if got := facts.Compare(&ordered[i], &ordered[j]); (got < 0) != (i < j) || (got == 0) != (i == j) {
				t.Errorf("Compare(%d, %d) = %d", i, j, got)
			}
		}
	}
}

func TestATournamentCopyBeatsACashCopy(t *testing.T) {
	cash := facts.Facts{ID: "1", Time: 1, BigBlind: 1}
	tournament := cash
	tournament.Track = facts.NewTrack(true, false, false)
	if facts.Compare(&tournament, &cash) >= 0 || facts.Compare(&cash, &tournament) <= 0 {
		t.Error("the cash copy comes first")
	}
}
