package equity

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/equity/internal/strength"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

type evaluator func(values []strength.Value, hole strength.Set, boards []strength.Set)

func evaluatorFor(holeCards int) evaluator {
	if holeCards == holdemSize {
		return strength.Holdem
	}
	return strength.Omaha
}

func valueOf(evaluate evaluator, hole, board []poker.Card) strength.Value {
	var value [1]strength.Value
	evaluate(value[:], strength.Of(hole...), []strength.Set{strength.Of(board...)})
	return value[0]
}

// Five cards are an Omaha hand with no choice. Holdem needs seven, but its
// category does not depend on the kickers that it drops.
func TestCategoriesOfAllFiveCardHands(t *testing.T) {
	var holdem, omaha [9]int
	values := make(map[strength.Value]bool)
	choose(make([]poker.Card, 0, 5), fullDeck(), 5, func(five []poker.Card) {
		holdem[valueOf(strength.Holdem, five[:2], five[2:]).Category()]++
		v := valueOf(strength.Omaha, five[:2], five[2:])
		omaha[v.Category()]++
		values[v] = true
	})
	want := [9]int{1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40}
	if holdem != want || omaha != want {
		t.Errorf("hold'em counts %v, Omaha counts %v, want %v", holdem, omaha, want)
	}
	if len(values) != 7462 {
		t.Errorf("%d different values, want 7462", len(values))
	}
}

// Values must order hands exactly as the plain rules do. Thin decks make the
// rare hands common.
func TestValuesOrderHandsLikeThePlainRules(t *testing.T) {
	decks := []func(poker.Card) bool{
		func(poker.Card) bool { return false },
		func(c poker.Card) bool { return c.Suit() > 1 },
		func(c poker.Card) bool { return c.Rank() < 9 },
		func(c poker.Card) bool { return c.Rank() > 4 && c.Rank() < 12 },
		func(c poker.Card) bool { return c.Rank() > 6 && c.Rank() < 12 || c.Suit() > 1 },
	}
	random := rand.New(rand.NewPCG(1, 1))
	scores := make(map[strength.Value]int)
	for i := range 60_000 {
		d := newDealer(random, slices.DeleteFunc(fullDeck(), decks[i%len(decks)]))
		hand, board := d.cards([]int{2, 4, 5, 6}[i%4]), d.cards(5)
		v, score := valueOf(evaluatorFor(hand.Len()), hand.Slice(), board.Slice()), plainBest(hand, board.Slice())
		if before, ok := scores[v]; ok && before != score {
			t.Fatalf("%v on %v has the value of another hand", hand, board)
		}
		scores[v] = score
	}
	var values []strength.Value
	for v := range scores {
		values = append(values, v)
	}
	slices.Sort(values)
	for i := 1; i < len(values); i++ {
		if scores[values[i-1]] >= scores[values[i]] {
			t.Fatalf("values %#x and %#x are out of order", values[i-1], values[i])
		}
	}
}

func BenchmarkValue(b *testing.B) {
	for _, game := range []struct {
		name string
		size int
	}{{"holdem", 2}, {"omaha4", 4}, {"omaha6", 6}} {
		b.Run(game.name, func(b *testing.B) {
			// Too many boards for the branch predictor to learn.
			boards := make([]strength.Set, 1<<17)
			random := rand.New(rand.NewPCG(1, 2))
			d := newDealer(random, fullDeck())
			hole := d.cards(game.size)
			for i := range boards {
				boards[i] = strength.Of(newDealer(random, d.deck).deck[:boardSize]...)
			}
			values := make([]strength.Value, len(boards))
			for b.Loop() {
				evaluatorFor(game.size)(values, strength.Of(hole.Slice()...), boards)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(boards)), "ns/hand")
		})
	}
}
