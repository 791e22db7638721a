package poker_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func chips(n int) poker.Money { return poker.Money(n) * poker.Unit }

// deal builds a hand at blinds of 5/10 with these stacks. Players are A, B, C and
// so on, in seats from 1; A is the hero and the button. The script is a list of
// steps such as "B sb 5, A to 30, flop, B check, A won 60".
func deal(t *testing.T, script string, stacks ...int) *poker.Hand {
	t.Helper()
	h := &poker.Hand{ID: "1", Time: time.Date(2025, 3, 14, 0, 0, 0, 0, time.UTC), SmallBlind: chips(5), BigBlind: chips(10), Button: 1}
	for i, stack := range stacks {
		h.Seats = append(h.Seats, poker.Seat{Number: i + 1, Name: string(rune('A' + i)), Stack: chips(stack)})
	}
	kinds := map[string]poker.Kind{
		"ante": poker.Ante, "dead": poker.DeadBlind, "sb": poker.SmallBlind, "bb": poker.BigBlind, "straddle": poker.Straddle,
		"fold": poker.Fold, "check": poker.Check, "call": poker.Call, "put": poker.Bet, "to": poker.Raise,
	}
	streets := map[string]poker.Street{"preflop": poker.Preflop, "flop": poker.Flop, "turn": poker.Turn, "river": poker.River}
	street := poker.Preflop
	for step := range strings.SplitSeq(script, ",") {
		words := append(strings.Fields(step), "0")
		if next, isStreet := streets[words[0]]; isStreet {
			street = next
			continue
		}
		seat, verb := words[0][0]-'A', words[1]
		n, err := strconv.Atoi(words[2])
		switch kind, isAction := kinds[verb]; {
		case err == nil && isAction:
			h.Actions = append(h.Actions, poker.Action{Seat: seat, Street: street, Kind: kind, Amount: chips(n), Total: verb == "to"})
		case err == nil && verb == "won":
			h.Seats[seat].Won += chips(n)
		case err == nil && verb == "back":
			h.Seats[seat].Returned += chips(n)
		default:
			t.Fatalf("the step %q is not understood", step)
		}
	}
	return h
}

func replayed(t *testing.T, h *poker.Hand) *poker.Hand {
	t.Helper()
	if p := h.Replay(); p != nil {
		t.Fatalf("the hand is refused: %s", p.Message)
	}
	return h
}

func nets(h *poker.Hand) string {
	var all []string
	for i := range h.Seats {
		all = append(all, h.Seats[i].Net().String())
	}
	return strings.Join(all, " ")
}
