package equity

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/equity/internal/matchup"
	"github.com/pokeriq/pokeriq/internal/player/equity/internal/strength"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestShare(t *testing.T) {
	tests := []struct {
		name, board string
		hands, dead []string
		want        float64
	}{
		{"two outs", "2c 7d 9h Js", []string{"Kc Kd", "Ac Ad"}, nil, 2.0 / 44},
		{"one out is dead", "2c 7d 9h Js", []string{"Kc Kd", "Ac Ad"}, []string{"Kh 3c"}, 1.0 / 42},
		{"the board plays", "Tc Jc Qc Kc Ac", []string{"2d 3d", "Ah Ad", "9c 8c"}, nil, 1.0 / 3},
		{"two of three tie", "2c 7d 9h Js 3s", []string{"Ac Kd", "Ad Kh", "Qc Td"}, nil, 0.5},
		{"a tie for second", "2c 7d 9h Js 3s", []string{"Ac Kd", "Ad Kh", "2d 4d"}, nil, 0},
		{"one heart is no Omaha flush", "2h 7h 9h Jh 3s", []string{"Ah Kc Kd 4c", "2c 2d 5s 6s"}, nil, 0},
		{"mirrored hands", "", []string{"Ac Kd", "Ad Kc"}, nil, 0.5},
		{"nobody else", "", []string{"7c 2d"}, nil, 1},
	}
	for _, tt := range tests {
		if got := Share(parse(t, tt.hands...), parse(t, tt.board)[0], parse(t, tt.dead...)); got != tt.want {
			t.Errorf("%s: Share = %v, want %v", tt.name, got, tt.want)
		}
	}
}

func TestNoCardsLeftForABoard(t *testing.T) {
	hands := newDealer(rand.New(rand.NewPCG(2, 0)), fullDeck()).hands(8, 6)
	if got := Share(hands, poker.Cards{}, nil); got != 1.0/8 {
		t.Errorf("Share = %v, want an eighth", got)
	}
}

func TestShareAgreesWithThePlainRulesFromTheFlopOn(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	for _, size := range []int{2, 4, 5, 6} {
		for boardCards, deals := range []int{3: 4, 4: 30, 5: 300} {
			for range deals {
				d := newDealer(random, fullDeck())
				hands, dead, board := d.hands(2+random.IntN(3), size), d.hands(random.IntN(3), size), d.cards(boardCards)
				want := plainShare(hands, board, dead)
				if got := Share(hands, board, dead); math.Abs(got-want) > 1e-12 {
					t.Fatalf("Share(%v, %v, %v) = %v, want %v", hands, board, dead, got, want)
				}
				if boardCards == 5 && Wins(hands, board) != (want > 0) {
					t.Fatalf("Wins(%v, %v) disagrees with a share of %v", hands, board, want)
				}
			}
		}
	}
}

// exactPreflop deals every board.
func exactPreflop(hands, dead []poker.Cards) float64 {
	s := newShowdown(hands, nil)
	won, boards := s.enumerate(strength.Of(), appendDeck(nil, cardBits(hands...)|cardBits(dead...)), boardSize)
	return float64(won) / float64(boards*wholePot)
}

func TestHeadsUpTableAgreesWithEnumeration(t *testing.T) {
	matchups := [][]poker.Cards{
		parse(t, "Ac Ad", "Kh Ks"), parse(t, "2c 2d", "2h 2s"), parse(t, "Ah Kh", "Qh Jh"),
		parse(t, "Kd As", "Ad Kh"), parse(t, "7c 2d", "7d 7h"), parse(t, "5s 4s", "4d 5d"),
	}
	random := rand.New(rand.NewPCG(2, 2))
	for range 14 {
		matchups = append(matchups, newDealer(random, fullDeck()).hands(2, 2))
	}
	for _, hands := range matchups {
		if got, want := Share(hands, poker.Cards{}, nil), exactPreflop(hands, nil); math.Abs(got-want) > 1e-5 {
			t.Errorf("Share(%v) = %v, want %v", hands, got, want)
		}
	}
}

func TestHeadsUpTableIsWhole(t *testing.T) {
	if len(headsUpTable) != 2*matchup.Slots {
		t.Fatalf("the table has %d bytes, want %d: run go generate", len(headsUpTable), 2*matchup.Slots)
	}
	var hands []poker.Cards
	choose(nil, fullDeck(), 2, func(two []poker.Card) { hands = append(hands, (&dealer{two}).cards(2)) })
	for i, a := range hands {
		for _, b := range hands[:i] {
			if cardBits(a)&cardBits(b) != 0 {
				continue
			}
			// No hand does worse than K2 against KK, at 5%.
			if x, y := headsUp(a, b), headsUp(b, a); min(x, y) < 0.05 || math.Abs(x+y-1) > 2e-5 {
				t.Fatalf("%v and %v have shares %v and %v", a, b, x, y)
			}
		}
	}
}

// Renaming suits keeps a deal's true share and changes its seed, so the 24
// namings measure the error of sampling.
func TestSamplingError(t *testing.T) {
	deals := []struct{ hands, dead []string }{
		{[]string{"Ac Kd", "Qh Qs", "7c 6c"}, nil},
		{[]string{"Ac Ad", "Kh Qs", "7c 6d"}, nil},
		{[]string{"Ac 2d", "Ah Ad", "Kc Ks", "2h 2s"}, nil},
		{[]string{"Ac Kd", "Ah Ks", "Ad Kc"}, nil},
		{[]string{"Ac Kd", "Qh Qs"}, []string{"Ad Qc"}},
		{[]string{"Ac Ad 7h 2s", "Jc Td 9d 8s"}, nil},
		{[]string{"Ac Kc Qd 5h 4s", "Jh Js 9d 8h 3c", "7c 7d 6s 6h 2d"}, nil},
		{[]string{"Ac Kc Qd 5h 4s 4d", "Jh Js 9d 8h 3c Ts"}, []string{"7c 7d 6s 6h 2d Ah"}},
	}
	var sum, squares, samples float64
	for _, deal := range deals {
		hands, dead := parse(t, deal.hands...), parse(t, deal.dead...)
		want := exactPreflop(hands, dead)
		for n := range 1 << 8 {
			suits := [4]int{n & 3, n >> 2 & 3, n >> 4 & 3, n >> 6}
			if 1<<suits[0]|1<<suits[1]|1<<suits[2]|1<<suits[3] != 0b1111 {
				continue
			}
			miss := Share(renamed(hands, suits), poker.Cards{}, renamed(dead, suits)) - want
			if math.Abs(miss) > 0.04 {
				t.Errorf("%v is off by %.4f", renamed(hands, suits), miss)
			}
			sum, squares, samples = sum+miss, squares+miss*miss, samples+1
		}
	}
	if bias, spread := sum/samples, math.Sqrt(squares/samples); math.Abs(bias) > 0.002 || spread > 0.01 {
		t.Errorf("bias %.4f and standard error %.4f, want at most 0.002 and 0.01", bias, spread)
	}
}

func renamed(hands []poker.Cards, suits [4]int) []poker.Cards {
	result := make([]poker.Cards, len(hands))
	for i, hand := range hands {
		for _, c := range hand.Slice() {
			result[i].Add(poker.NewCard(c.Rank(), suits[c.Suit()]))
		}
	}
	return result
}

func TestSamplingDependsOnlyOnTheCards(t *testing.T) {
	// Stored results hold this number, so every machine and release must give it.
	const want = 0.34872824631860777
	hands := parse(t, "Ac Kd", "Qh Qs", "7c 6c")
	for _, hands := range [][]poker.Cards{hands, parse(t, "Kd Ac", "6c 7c", "Qs Qh")} {
		if got := Share(hands, poker.Cards{}, nil); got != want {
			t.Errorf("Share(%v) = %v, want %v", hands, got, want)
		}
	}
}

func TestShareDoesNotAllocate(t *testing.T) {
	hands, flop := parse(t, "Ac Kd", "Qh Qs", "7c 6c"), parse(t, "2c 9d Jh")[0]
	before := slices.Clone(hands)
	allocations := testing.AllocsPerRun(2, func() {
		Share(hands, poker.Cards{}, nil)
		Share(hands[:2], poker.Cards{}, nil)
		Share(hands[:2], flop, hands[2:])
	})
	if allocations != 0 || !slices.Equal(hands, before) {
		t.Errorf("%v allocations; hands %v became %v", allocations, before, hands)
	}
}

func BenchmarkShare(b *testing.B) {
	for _, bm := range []struct {
		name                 string
		players, size, board int
	}{
		{"holdem/preflop", 2, 2, 0}, {"holdem/preflop-3way", 3, 2, 0}, {"holdem/preflop-4way", 4, 2, 0},
		{"holdem/flop", 2, 2, 3}, {"holdem/turn", 2, 2, 4},
		{"omaha4/preflop", 2, 4, 0}, {"omaha4/flop", 2, 4, 3}, {"omaha6/preflop", 2, 6, 0},
	} {
		b.Run(bm.name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(2, 3))
			var hands [512][]poker.Cards
			var boards [len(hands)]poker.Cards
			for i := range hands {
				d := newDealer(random, fullDeck())
				hands[i], boards[i] = d.hands(bm.players, bm.size), d.cards(bm.board)
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				Share(hands[i%len(hands)], boards[i%len(hands)], nil)
			}
		})
	}
}
