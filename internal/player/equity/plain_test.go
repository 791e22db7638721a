package equity

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// This file is the rules written plainly. It shares no code with the evaluator.

// plainFive scores five cards: the category, then ranks by count and height.
func plainFive(cards []poker.Card) int {
	var counts [13]int
	flush := true
	for _, c := range cards {
		counts[c.Rank()]++
		flush = flush && c.Suit() == cards[0].Suit()
	}
	order := make([]int, 0, 5)
	for count := 4; count > 0; count-- {
		for rank := 12; rank >= 0; rank-- {
			if counts[rank] == count {
				order = append(order, rank)
			}
		}
	}
	most, kinds := counts[order[0]], len(order)
	wheel := slices.Equal(order, []int{12, 3, 2, 1, 0})
	straight := wheel || kinds == 5 && order[0]-order[4] == 4
	if wheel {
		order[0] = 0
	}

	score := 8 - slices.Index([]bool{
		straight && flush, most == 4, most == 3 && kinds == 2, flush, straight, most == 3, kinds == 3, kinds == 4, true,
	}, true)
	for i := range 5 {
		score *= 13
		if i < kinds {
			score += order[i]
		}
	}
	return score
}

// choose calls use with chosen plus each choice of n cards.
func choose(chosen, from []poker.Card, n int, use func([]poker.Card)) {
	if n == 0 {
		use(chosen)
		return
	}
	for i, c := range from {
		choose(append(chosen, c), from[i+1:], n-1, use)
	}
}

func plainBest(hand poker.Cards, board []poker.Card) (best int) {
	room := make([]poker.Card, 0, 5)
	try := func(five []poker.Card) { best = max(best, plainFive(five)) }
	if hand.Len() == 2 {
		choose(room, slices.Concat(hand.Slice(), board), 5, try)
	} else {
		choose(room, hand.Slice(), 2, func(two []poker.Card) { choose(two, board, 3, try) })
	}
	return best
}

func plainShare(hands []poker.Cards, board poker.Cards, dead []poker.Cards) float64 {
	deck := fullDeck()
	for _, known := range slices.Concat(hands, dead, []poker.Cards{board}) {
		deck = slices.DeleteFunc(deck, func(c poker.Card) bool { return slices.Contains(known.Slice(), c) })
	}
	var won, boards float64
	choose(slices.Clone(board.Slice()), deck, 5-board.Len(), func(board []poker.Card) {
		boards++
		hero, winners := plainBest(hands[0], board), 1.0
		for _, hand := range hands[1:] {
			switch score := plainBest(hand, board); {
			case score > hero:
				return
			case score == hero:
				winners++
			}
		}
		won += 1 / winners
	})
	return won / boards
}

func fullDeck() []poker.Card {
	deck := make([]poker.Card, deckSize)
	for i := range deck {
		deck[i] = poker.Card(i)
	}
	return deck
}

// A dealer deals from a shuffled deck.
type dealer struct{ deck []poker.Card }

func newDealer(random *rand.Rand, deck []poker.Card) *dealer {
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return &dealer{deck}
}

func (d *dealer) cards(n int) (cards poker.Cards) {
	for _, c := range d.deck[:n] {
		cards.Add(c)
	}
	d.deck = d.deck[n:]
	return cards
}

func (d *dealer) hands(players, size int) (hands []poker.Cards) {
	for range players {
		hands = append(hands, d.cards(size))
	}
	return hands
}

func parse(tb testing.TB, texts ...string) (hands []poker.Cards) {
	tb.Helper()
	for _, text := range texts {
		cards, ok := poker.ParseCards(text)
		if !ok {
			tb.Fatalf("%q are not cards", text)
		}
		hands = append(hands, cards)
	}
	return hands
}
