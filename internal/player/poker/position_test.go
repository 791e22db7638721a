package poker_test

import (
	"slices"
	"strings"
	"testing"
)

func TestPositions(t *testing.T) {
	tests := []struct {
		name, script string
		seats        int
		want         string // from A on; "-" is not dealt in
	}{
		{"six-handed", blinds + "D fold, E fold, F fold, A fold, B fold, C won 15", 6, "btn sb bb lj hj co"},
		{"ten-handed", blinds + "D fold, E fold, F fold, G fold, H fold, I fold, J fold, A fold, B fold, C won 15", 10, "btn sb bb utg utg utg1 utg2 lj hj co"},
		{"heads-up", "A sb 5, B bb 10, A fold, B won 15", 2, "btn bb"},
		{"a player who sits out has none", blinds + "D fold, A fold, B fold, C won 15", 5, "btn sb bb co -"},
		{"no small blind", "B bb 10, C fold, D fold, A fold, B won 10", 4, "btn bb hj co"},
		{"the blinds beat a wrong button", "D sb 5, A bb 10, B fold, C fold, D fold, A won 15", 4, "bb co btn sb"},
		{"a newcomer's post is no blind", blinds + "D bb 10, D check, A fold, B fold, C check, C won 25", 4, "btn sb bb co"},
		{"a bomb pot goes by the button", "A ante 9, B ante 9, C ante 9, D ante 9, A won 36", 4, "btn sb bb co"},
		{"and heads-up too", "A ante 9, B ante 9, A won 18", 2, "btn bb"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			h := replayed(t, deal(t, test.script, slices.Repeat([]int{500}, test.seats)...))
			got := slices.Repeat([]string{"-"}, test.seats)
			for i := range h.Seats {
				if h.Seats[i].DealtIn {
					got[i] = h.Position(i).String()
				}
			}
			if strings.Join(got, " ") != test.want {
				t.Errorf("got %v, want %s", got, test.want)
			}
		})
	}
}
