package poker_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestPots(t *testing.T) {
	tests := []struct {
		name, script string
		stacks       []int
		want         string // each pot, and who can win it as bits: A is the last
	}{
		{"one pot holds the folded blinds", steal + ", A won 45", []int{500, 500, 500}, "25:1"},
		{"a side pot for each all-in", blinds + "D put 500, A put 40, B put 95, C put 290, D won 940",
			[]int{40, 100, 300, 500}, "160:1111 180:1110 400:1100"},
		{"antes are all in the main pot", "A ante 2, B ante 2, C ante 2, " + blinds + "A put 18, B call 13, C to 50, B call 32, A won 124",
			[]int{20, 500, 500}, "60:111 64:110"},
		{"but a short ante wins only its like", "A ante 1, B ante 2, C ante 2, " + blinds + "B call 5, C check, B won 25",
			[]int{1, 500, 500}, "3:111 22:110"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var got []string
			for pot := range replayed(t, deal(t, test.script, test.stacks...)).Pots() {
				got = append(got, fmt.Sprintf("%s:%b", pot.Amount, pot.Seats))
			}
			if strings.Join(got, " ") != test.want {
				t.Errorf("got %v, want %s", got, test.want)
			}
		})
	}
}
