package facts_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestEachStreetKeepsItsPlay(t *testing.T) {
	d := deal{
		hero: "bb", cards: map[string]string{"bb": "9h 8h"}, board: "Kh 4h 2c 9d 8s",
		play: buttonOpens + "bb check, btn bet 6.5, bb call / bb btn check / bb bet 10, btn fold",
	}
	f := d.facts(t)
	got := [...]facts.Play{f.Flop, f.Turn, f.River}
	want := [...]facts.Play{
		{Holding: facts.Draw, Moves: facts.MovesOf(poker.Check, poker.Call), Price: 33},
		{Holding: facts.Draw, Moves: facts.MovesOf(poker.Check)},
		{Holding: facts.Strong, Moves: facts.MovesOf(poker.Bet)},
	}
	if got != want || f.InPosition {
		t.Errorf("got %v, in position %t", got, f.InPosition)
	}
	if d.hero = "btn"; !d.facts(t).InPosition {
		t.Error("the button is not in position")
	}
}

func TestHoldingsOnTheTurn(t *testing.T) {
	tests := []struct {
		hole, board string
		want        facts.Holding
	}{
		{"7c 3d", "Kh Qs 9h 2c", facts.Nothing},
		{"7c 3d", "Kh Ks 9h 2c", facts.Nothing},
		{"Ac 3d", "Kh Qs 9h 7c", facts.FewOuts},
		{"Jc 3d", "Kh Qs 9h 2c", facts.FewOuts},
		{"2s 2d", "Kh Qs 9h 3c", facts.FewOuts},
		{"9c 3d", "Kh Qs 9h 2c", facts.WeakPair},
		{"8c 8d", "Kh Qs 9h 2c", facts.WeakPair},
		{"7h 3h", "Kh Qs 9h 2c", facts.Draw},
		{"8c 7d", "Kh 6s 9h 2c", facts.Draw},
		{"Kc 3d", "Kh Qs 9h 2c", facts.Good},
		{"Ac Ad", "Kh Qs 9h 2c", facts.Good},
		{"Kc 2d", "Kh Qs 9h 2c", facts.Strong},
		{"Ac 5d", "Kh 4s 3h 2c", facts.Strong},
		{"Ac Ad", "Kh Qh 9h 2h", facts.Unclear},
		{"Ac Ad", "9c 8h 6s 5h", facts.Unclear},
		{"Ac Ad", "9c 9h 6s 6h", facts.Unclear},
		{"", "Kh Qs 9h 2c", facts.Unclear},
		{"Ac Ad 7s 3c", "Kh Qs 8h 2d", facts.WeakPair},
		{"Kc Qd 7s 3c", "Kh Qs 8h 2d", facts.Good},
		{"8c 8d 7s 3c", "Kh Qs 8h 2d", facts.Strong},
	}
	for _, tt := range tests {
		d := deal{hero: "bb", cards: map[string]string{"bb": tt.hole}, board: tt.board, play: buttonOpens + "bb btn check / bb check, btn bet 5, bb fold"}
		if cards(t, tt.hole).Len() > 2 {
			d.edit = func(h *poker.Hand) { h.Game.Variant = poker.Omaha }
		}
		if got := d.facts(t).Turn.Holding; got != tt.want {
			t.Errorf("%s on %s: holding %d, want %d", tt.hole, tt.board, got, tt.want)
		}
	}
}
