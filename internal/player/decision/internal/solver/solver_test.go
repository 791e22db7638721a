package solver_test

import (
	"sync"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/solver"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/table"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

var hands = sync.OnceValue(solver.NewHands)

// pushOrFold solves the heads-up game without an ante, and says what a hand does in each seat.
func pushOrFold(stack int, name string) (pushes, calls bool) {
	var start poker.Start
	for start.String() != name {
		start++
	}
	game := model.Game{Stack: stack, Opener: poker.BTN, HeadsUp: true}
	for _, row := range solver.Solve(hands(), game, solver.Rounds(game)).Rows() {
		switch {
		case row.Limped:
		case row.Raises == 0:
			pushes = row.Columns[table.AllInValue][start] > 0
		default:
			equity := model.Whole/2 + model.Fraction(row.Columns[table.Edge][start])
			calls = equity.Of(2*stack) > stack-model.BigBlind
		}
	}
	return pushes, calls
}

// HoldemResources publishes these limits, to a tenth of a big blind: T3s is
// pushed up to 7.7, 63s under 2.3 and from 5.1 to 7.1, and Q2o calls up to 5.6.
// From 7.3 to 7.7, T3s is within a hundredth of a big blind of breaking even.
func TestHeadsUpAllInsMatchThePublishedEquilibrium(t *testing.T) {
	for hand, stacks := range map[string]map[int]bool{
		"T3s": {2000: true, 5000: true, 7000: true, 7700: true, 7800: false},
		"63s": {2200: true, 2400: false, 4000: false, 5000: false, 5200: true, 7000: true, 7200: false},
	} {
		for stack, want := range stacks {
			if pushes, _ := pushOrFold(stack, hand); pushes != want {
				t.Errorf("%s with %d: pushes = %t", hand, stack, pushes)
			}
		}
	}
	for stack, want := range map[int]bool{3000: true, 5500: true, 5700: false, 8000: false} {
		if _, calls := pushOrFold(stack, "Q2o"); calls != want {
			t.Errorf("Q2o with %d: calls = %t", stack, calls)
		}
	}
}

func TestLearningClosesTheGap(t *testing.T) {
	for _, game := range []model.Game{
		{Stack: 6 * model.BigBlind, Ante: model.Ante, Opener: poker.CO},
		{Stack: 100 * model.BigBlind, Opener: poker.BTN},
	} {
		early, late := solver.Solve(hands(), game, 3).Gap(), solver.Solve(hands(), game, solver.Rounds(game)).Gap()
		if late < 0 || late > model.BigBlind/200 || early < 10*late {
			t.Errorf("%+v: the gap goes from %.2f to %.2f", game, early, late)
		}
	}
}
