package facts_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/equity"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// In these deals the big blind's kings need one of two cards against aces.
func kingsAgainstAces(play string, s stacks, edit func(*poker.Hand)) deal {
	return deal{
		hero: "bb", play: play, stacks: s, edit: edit, winners: "btn",
		cards: map[string]string{"bb": "Kc Kd", "btn": "Ac Ad"}, board: "2c 7d 9h Js 3s",
	}
}

const turnShove = buttonOpens + "bb btn check / bb shove, btn call"

func TestExpectedNet(t *testing.T) {
	const twoOuts = 2.0 / 44
	tests := []struct {
		name       string
		deal       deal
		net, allIn float64
	}{
		{"on the turn", kingsAgainstAces(turnShove, nil, nil), -100, twoOuts*200.5 - 100},
		{"calling with the bigger stack", kingsAgainstAces(buttonOpens+"bb btn check / bb check, btn shove, bb call", stacks{"btn": 40}, nil), -40, twoOuts*80.5 - 40},
		{"the uncalled part is not at stake", kingsAgainstAces(turnShove, stacks{"btn": 40}, nil), -40, twoOuts*80.5 - 40},
		{"after fees", kingsAgainstAces(turnShove, nil, func(h *poker.Hand) {
			h.Fees = chips(3)
			h.Seats[3].Won -= h.Fees
		}), -100, twoOuts*197.5 - 100},
		{"a cash-out changes no share", kingsAgainstAces(turnShove, nil, func(h *poker.Hand) {
			h.Seats[h.Hero].CashOut = chips(9)
		}), -91, twoOuts*200.5 - 100},
		{"run twice", kingsAgainstAces(turnShove, nil, func(h *poker.Hand) {
			h.Boards = append(h.Boards, cards(t, "2c 7d 9h Js Kh"))
			h.Seats[3].Won, h.Seats[h.Hero].Won = chips(100.25), chips(100.25)
		}), 0.25, twoOuts*200.5 - 100},
		{"all-in from the blind", kingsAgainstAces("lj hj co fold, btn raise 3, sb fold", stacks{"bb": 1}, nil), -1,
			equity.Share([]poker.Cards{cards(t, "Kc Kd"), cards(t, "Ac Ad")}, poker.Cards{}, nil)*2.5 - 1},
	}
	for _, tt := range tests {
		if f := tt.deal.facts(t); !f.Adjusted || f.Net != chips(tt.net) || f.AllInNet != chips(tt.allIn) {
			t.Errorf("%s: net %s, expected %s, adjusted %t; want %v and %.4f", tt.name, f.Net, f.AllInNet, f.Adjusted, tt.net, tt.allIn)
		}
	}
}

func TestHandsThatKeepTheirRealResult(t *testing.T) {
	showing := func(text string) func(*poker.Hand) {
		return func(h *poker.Hand) { h.Seats[3].Cards = cards(t, text) }
	}
	for name, d := range map[string]deal{
		"no all-in":              kingsAgainstAces(buttonOpens+checkedDown, nil, nil),
		"a river all-in":         kingsAgainstAces(buttonOpens+"bb btn check / bb btn check / bb shove, btn call", nil, nil),
		"the hero folds":         kingsAgainstAces(buttonOpens+"bb check, btn shove, bb fold", nil, nil),
		"others bet on":          kingsAgainstAces(threeWay+"co check, btn bet 5, co fold", stacks{"bb": 3}, nil),
		"cards not shown":        kingsAgainstAces(turnShove, nil, showing("")),
		"one card shown":         kingsAgainstAces(turnShove, nil, showing("Ac")),
		"a card is dealt twice":  kingsAgainstAces(turnShove, nil, showing("Ac Js")),
		"the board is not given": kingsAgainstAces(turnShove, nil, func(h *poker.Hand) { h.Boards = nil }),
		"a double-board game": kingsAgainstAces(turnShove, nil, func(h *poker.Hand) {
			h.Boards = append(h.Boards, cards(t, "4c 5d 6h 8s Ts"))
		}),
	} {
		if f := d.facts(t); f.Adjusted || f.AllInNet != f.Net {
			t.Errorf("%s: net %s became %s", name, f.Net, f.AllInNet)
		}
	}
}

func TestSidePotsAndTiesAgreeWithBruteForce(t *testing.T) {
	random := factstest.Seeded(1)
	var sidePots, ties int
	for i := range 240 {
		variant, street := poker.Variant(i%2), poker.Turn
		if i%30 < 2 {
			street = poker.Flop
		}
		h := randomAllIn(random, variant, street).replayed(t)
		want, tied := bruteForce(h, h.Board().First(street.BoardCards()))
		for h.Hero = range h.Seats {
			if f := facts.Of(h); f.Adjusted != h.Seats[h.Hero].Live() || math.Abs(float64(f.AllInNet)-want[h.Hero]) > 0.5001 {
				t.Fatalf("seat %d expects %s, want %.1f units, in %+v", h.Hero, f.AllInNet, want[h.Hero], h)
			}
		}
		if len(slices.Collect(h.Pots())) > 1 {
			sidePots++
		}
		if tied {
			ties++
		}
	}
	if sidePots < 100 || ties < 100 {
		t.Errorf("only %d deals had a side pot, and %d a tie", sidePots, ties)
	}
}

// randomAllIn has up to five players limp in over an ante, and then shove or
// fold. Their cards come from few ranks, so that ties are common.
func randomAllIn(random *rand.Rand, variant poker.Variant, street poker.Street) deal {
	names := strings.Fields("hj co btn sb bb")[random.IntN(3):]
	everyone := strings.Join(names, " ")
	deck := random.Perm(8 + len(names)*variant.HoleCards())
	draw := func(n int) string {
		var drawn poker.Cards
		for range n {
			drawn.Add(poker.Card(51 - deck[0]))
			deck = deck[1:]
		}
		return drawn.String()
	}
	d := deal{
		seats: everyone, hero: "bb", posts: everyone + " ante 1, sb small 0.5, bb big 1", board: draw(5),
		play: everyone + " call" + strings.Repeat("/", int(street)), stacks: stacks{}, cards: map[string]string{},
		edit: func(h *poker.Hand) { h.Game.Variant = variant },
	}
	for i, name := range names {
		d.stacks[name], d.cards[name] = float64(3+random.IntN(6)), draw(variant.HoleCards())
		move := "shove"
		if i >= 2 && random.IntN(5) == 0 {
			move = "fold"
		}
		d.play += fmt.Sprintf(", %s %s", name, move)
	}
	return d
}

// bruteForce deals every board and hands the pot out one big blind of each
// player's at a time. It returns each seat's mean result.
func bruteForce(h *poker.Hand, board poker.Cards) (mean []float64, tied bool) {
	mean = make([]float64, len(h.Seats))
	boards := runOuts(h, board, 0)
	for _, complete := range boards {
		for level := poker.Unit; ; level += poker.Unit {
			var payers, claimants []int
			for i, s := range h.Seats {
				if s.Bet+s.Dead >= level {
					if payers = append(payers, i); s.Live() {
						claimants = append(claimants, i)
					}
				}
			}
			if len(payers) == 0 {
				break
			}
			part := float64(poker.Unit) / float64(len(boards))
			for _, i := range payers {
				mean[i] -= part
			}
			winners := bestOf(h, claimants, complete)
			for _, i := range winners {
				mean[i] += part * float64(len(payers)) / float64(len(winners))
			}
			tied = tied || len(winners) > 1
		}
	}
	return mean, tied
}

func bestOf(h *poker.Hand, seats []int, board poker.Cards) []int {
	return slices.DeleteFunc(slices.Clone(seats), func(i int) bool {
		return slices.ContainsFunc(seats, func(j int) bool {
			return j != i && !equity.Wins([]poker.Cards{h.Seats[i].Cards, h.Seats[j].Cards}, board)
		})
	})
}

// runOuts completes the board in every way. Folded cards can still come.
func runOuts(h *poker.Hand, board poker.Cards, from poker.Card) (boards []poker.Cards) {
	if board.Len() == 5 {
		return []poker.Cards{board}
	}
	for c := from; c < 52; c++ {
		held := slices.ContainsFunc(h.Seats, func(s poker.Seat) bool { return s.Live() && slices.Contains(s.Cards.Slice(), c) })
		if longer := board; !held && !slices.Contains(board.Slice(), c) {
			longer.Add(c)
			boards = append(boards, runOuts(h, longer, c+1)...)
		}
	}
	return boards
}

// A player who could not pay the whole ante wins that much from each, and no blind.
func TestAllInForPartOfTheAnte(t *testing.T) {
	d := deal{
		hero: "lj", stacks: stacks{"lj": 0.1}, posts: "lj hj co btn sb bb ante 0.25, sb small 0.5, bb big 1", play: "hj co btn sb fold",
		cards: map[string]string{"lj": "Ac Kd", "bb": "Ad Kc"}, winners: "bb",
	}
	if f, want := d.facts(t), chips(0.6/2-0.1); !f.Adjusted || f.AllInNet != want {
		t.Errorf("expects %s, want %s", f.AllInNet, want)
	}
}
