package facts_test

import (
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestTheTableAsTheHeroSawIt(t *testing.T) {
	const nine = "utg utg1 utg2 lj hj co btn sb bb"
	for seat := range strings.FieldsSeq(nine) {
		f := deal{seats: nine, hero: seat, play: "utg utg1 utg2 lj hj co btn sb fold"}.facts(t)
		if f.Position.String() != seat || f.Players != 9 {
			t.Errorf("%s is %s of %d", seat, f.Position, f.Players)
		}
	}
	tests := []struct {
		name     string
		deal     deal
		position poker.Position
		players  uint8
		depth    uint16
	}{
		{"heads-up", deal{seats: headsUp, posts: headsUpPosts, hero: "btn", stacks: stacks{"bb": 14.9}, play: "btn fold"}, poker.BTN, 2, 14},
		{"no small blind", deal{seats: "co btn bb", posts: "bb big 1", hero: "co", stacks: stacks{"co": 30}, play: "co btn fold"}, poker.CO, 3, 30},
		{"a seat sits out", deal{hero: "hj", stacks: stacks{"hj": 300, "co": 500}, play: "lj hj btn sb fold", winners: "bb"}, poker.CO, 5, 100},
	}
	for _, tt := range tests {
		if f := tt.deal.facts(t); f.Position != tt.position || f.Players != tt.players || f.Depth != tt.depth {
			t.Errorf("%s: %s of %d, %d deep", tt.name, f.Position, f.Players, f.Depth)
		}
	}
}

func TestNetCountsEverythingPutIn(t *testing.T) {
	const posts = "lj hj co btn sb bb ante 0.1, sb small 0.5, bb big 1, lj straddle 2, co dead 0.5, co big 1"
	for hero, want := range map[string]float64{"sb": -0.6, "lj": -2.1, "co": -1.6, "btn": 5.5} {
		if f := (deal{hero: hero, posts: posts, play: "hj co fold, btn raise 9, sb bb lj fold"}).facts(t); f.Net != chips(want) {
			t.Errorf("%s nets %s, want %v", hero, f.Net, want)
		}
	}
}

func TestGameAndCards(t *testing.T) {
	walk := deal{hero: "bb", play: "lj hj co btn sb fold", cards: map[string]string{"bb": "9d Ad"}}
	walk.edit = func(h *poker.Hand) { h.Game.Limit, h.PlayMoney = poker.FixedLimit, true }
	f := walk.facts(t)
	if f.Track.Mode() != "cash" || f.Track.Game() != "holdem" || !f.Track.Play() || !f.FixedLimit || f.Start.String() != "A9s" {
		t.Errorf("hold'em: %+v", f)
	}

	// Two cards shown are not a hold'em hand.
	walk.edit = func(h *poker.Hand) { h.Game.Variant, h.Tournament = poker.Omaha5, true }
	f = walk.facts(t)
	if f.Track.Mode() != "tournament" || f.Track.Game() != "omaha" || f.Track.Play() || f.Start != poker.NoStart || f.Cards.String() != "9d Ad" {
		t.Errorf("Omaha: %+v", f)
	}
}
