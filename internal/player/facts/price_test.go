package facts_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestPricesBeforeTheFlop(t *testing.T) {
	const antes = "lj hj co btn sb bb ante 0.25, sb small 0.5, bb big 1"
	tests := []struct {
		name            string
		deal            deal
		raise, threeBet facts.Price
	}{
		{"2 to win 6.5", deal{hero: "bb", play: "lj hj co fold, btn raise 3, sb bb fold"}, 31, 0},
		{"1 to win 6", deal{hero: "bb", posts: antes, play: "lj hj co fold, btn raise 2, sb bb fold"}, 17, 0},
		{"a shove counts as far as the hero can call", deal{hero: "bb", stacks: stacks{"bb": 3}, play: "lj hj co fold, btn shove, sb bb fold"}, 31, 0},
		{"2 to win 16.5, of which the site gave 10", deal{
			hero: "bb", play: "lj hj co fold, btn raise 3, sb bb fold", edit: func(h *poker.Hand) {
				h.HouseMoney = chips(10)
				h.Seats[3].Won += h.HouseMoney
			},
		}, 12, 0},
		{"8 to win 22.5", deal{hero: "btn", play: "lj hj co fold, btn raise 3, sb fold, bb raise 11, btn fold"}, 0, 36},
	}
	for _, tt := range tests {
		if f := tt.deal.facts(t); f.RaisePrice != tt.raise || f.ThreeBetPrice != tt.threeBet {
			t.Errorf("%s: prices %d and %d", tt.name, f.RaisePrice, f.ThreeBetPrice)
		}
	}
}

func TestBetSizes(t *testing.T) {
	checkSpots(t, facts.SmallBet, facts.FoldToLargeBet, []spotTest{
		{"40% is small, and only the first counts", deal{hero: "btn", play: buttonOpens + "bb check, btn bet 2.6, bb call / bb check, btn bet 12, bb fold"}, "+small -medium -large"},
		{"the pot", deal{hero: "btn", play: buttonOpens + "bb btn check / bb check, btn bet 6.5, bb fold"}, "-small -medium +large"},
		{"a shove that only 2 can call", deal{hero: "btn", stacks: stacks{"bb": 5}, play: buttonOpens + "bb check, btn shove, bb fold"}, "+small -medium -large"},
		{"a caller does not shrink it", deal{hero: "bb", play: threeWay + "bb check, co bet 5, btn call, bb fold"}, "+fold_medium"},
		{"the first faced", deal{hero: "bb", play: buttonOpens + "bb check, btn bet 2, bb call / bb check, btn bet 12, bb fold"}, "-fold_small"},
	})
}
