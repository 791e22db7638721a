package poker_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	blinds = "B sb 5, C bb 10, "
	steal  = blinds + "A to 30, B fold, C fold"
)

func TestReplayNamesEachAction(t *testing.T) {
	tests := []struct {
		name, script string
		stacks       []int
		want         string // the actions after the blinds
	}{
		{"chips are a call, a raise or a bet", blinds + "A put 10, B put 25, C fold, A put 20, flop, B put 40, A fold, B won 110",
			[]int{500, 500, 500}, "call 10, raise 25, fold 0, call 20, bet 40, fold 0"},
		{"a total becomes the chips added", blinds + "A fold, B to 40, C fold, B won 50", []int{500, 500, 500}, "fold 0, raise 35, fold 0"},
		{"an all-in for less is a call", blinds + "A to 90, B put 25, C fold, A won 130", []int{500, 30, 500}, "raise 90, call 25!, fold 0"},
		{"an all-in for a little more is a raise", blinds + "A put 12, B fold, C fold, A won 27", []int{12, 500, 500}, "raise 12!, fold 0, fold 0"},
		{"a short big blind does not lower the price", "B sb 5, C bb 7, A put 10, B fold, A won 22", []int{500, 500, 7}, "call 10, fold 0"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var got []string
			for _, a := range replayed(t, deal(t, test.script, test.stacks...)).Actions[2:] {
				got = append(got, fmt.Sprint(a.Kind, " ", a.Amount, map[bool]string{true: "!"}[a.AllIn]))
			}
			if strings.Join(got, ", ") != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestWhetherTheHeroCouldRaise(t *testing.T) {
	tests := []struct {
		name, script string
		stacks       []int
		want         bool // at the hero's last action
	}{
		{"with chips behind", blinds + "A call 10, B to 50, C fold, A fold, B won 70", []int{500, 500, 500}, true},
		{"when the call takes the stack", blinds + "A call 10, B to 50, C fold, A fold, B won 70", []int{50, 500, 500}, false},
		{"when everyone else is all-in", blinds + "A call 10, B to 50, C fold, A fold, B won 70", []int{500, 50, 500}, false},
		{"after a short all-in", blinds + "A to 50, B to 89, C call 79, A fold, B won 228", []int{500, 89, 500}, false},
		{"after a full one", blinds + "A to 50, B to 90, C call 80, A fold, B won 230", []int{500, 90, 500}, true},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			h := replayed(t, deal(t, test.script, test.stacks...))
			if got := h.Actions[len(h.Actions)-1].CanRaise; got != test.want {
				t.Errorf("CanRaise = %t", got)
			}
		})
	}
}

func TestUnmarkedStreetsFollowTheBetting(t *testing.T) {
	h := deal(t, blinds+"A call 10, B fold, C check, C check, A check, C put 20, A call 20, C check, A put 30, C fold, A won 95", 500, 500, 500)
	h.StreetsUnmarked = true
	var got []byte
	for _, a := range replayed(t, h).Actions {
		got = append(got, a.Street.String()[0])
	}
	if want := "pppppffttrrr"; string(got) != want {
		t.Errorf("the streets are %s, want %s", got, want)
	}
}

func TestReplayRefuses(t *testing.T) {
	const won = steal + ", A back 20, A won 25"
	tests := []struct {
		name, script string
		change       func(*poker.Hand)
		code         problem.Code
		says         string
	}{
		{"acting after a fold", won + ", B call 25", nil, poker.IllegalAction, `"B" acts after folding`},
		{"more than the stack", blinds + "A to 501", nil, poker.IllegalAction, "with a stack of 500"},
		{"a total below the blind", blinds + "A fold, B to 4", nil, poker.IllegalAction, "puts in -1"},
		{"checking a bet", blinds + "A check", nil, poker.IllegalAction, "checks when facing"},
		{"a short call", blinds + "A call 9", nil, poker.IllegalAction, "with chips left"},
		{"a call that is too large", blinds + "A call 11", nil, poker.IllegalAction, "calls 11"},
		{"a player passed over", blinds + "A to 30, C call 20, flop, C check", nil, poker.IllegalAction, `"B" neither calls nor folds`},
		{"going back a street", blinds + "A fold, B call 5, flop, B check, preflop, C check", nil, poker.IllegalAction, "after it has ended"},
		{"a chip too many", won + ", A won 1", nil, poker.Unbalanced, "45 went in, and 46 came out"},
		{"a chip too few", steal + ", A back 20, A won 24", nil, poker.Unbalanced, "does not balance"},
		{"a winner who folded", steal + ", A back 20, C won 25", nil, poker.Unbalanced, "without being in the hand"},
		{"a return beyond the bet", steal + ", A back 31, A won 14", nil, poker.Unbalanced, "handed back more"},
		{"a hero who sat out", blinds + "B fold, C won 15", nil, poker.NoHero, "not dealt"},
		{"no hero", won, func(h *poker.Hand) { h.Hero = poker.NoSeat }, poker.NoHero, "not dealt"},
		{"one player", "A sb 5, A won 5", nil, poker.Cancelled, "only one player"},
		{"one seat", "A sb 5", func(h *poker.Hand) { h.Seats = h.Seats[:1] }, problem.Malformed, "fewer than two"},
		{"no big blind", won, func(h *poker.Hand) { h.BigBlind = 0 }, problem.Malformed, "no big blind"},
		{"no id", won, func(h *poker.Hand) { h.ID = "" }, problem.Malformed, "no usable id"},
		{"no date", won, func(h *poker.Hand) { h.Time = time.Time{} }, problem.Malformed, "date"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			h := deal(t, test.script, 500, 500, 500)
			if test.change != nil {
				test.change(h)
			}
			if p := h.Replay(); p == nil || p.Code != test.code || !strings.Contains(p.Message, test.says) {
				t.Errorf("got %+v, want %s saying %q", p, test.code, test.says)
			}
		})
	}
}

func TestShowdownIsTwoPlayersNotFolded(t *testing.T) {
	if h := replayed(t, deal(t, steal+", A won 45", 500, 500, 500, 500)); h.Showdown() || h.Players() != 3 {
		t.Errorf("a steal past an empty chair: showdown %t, %d players", h.Showdown(), h.Players())
	}
	if h := replayed(t, deal(t, blinds+"A to 30, B fold, A won 45", 500, 500, 10)); !h.Showdown() {
		t.Error("a big blind who is all-in does not reach the showdown")
	}
}
