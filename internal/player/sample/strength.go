package sample

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// startingRank is how many hands in a thousand are at least as good.
func startingRank(hole [2]poker.Card) int { return int(startingRanks()[hole[0]][hole[1]]) }

var startingRanks = sync.OnceValue(func() *[52][52]uint16 {
	var hands [][2]poker.Card
	for a := range poker.Card(52) {
		for b := range a {
			hands = append(hands, [2]poker.Card{a, b})
		}
	}
	slices.SortStableFunc(hands, func(a, b [2]poker.Card) int { return cmp.Compare(promise(b), promise(a)) })
	ranks := new([52][52]uint16)
	for i, h := range hands {
		rank := uint16(1000 * (i + 1) / len(hands))
		ranks[h[0]][h[1]], ranks[h[1]][h[0]] = rank, rank
	}
	return ranks
})

// promise scores two cards, the higher first, by rule of thumb.
func promise(hole [2]poker.Card) int {
	high, low := hole[0].Rank(), hole[1].Rank()
	if high == low {
		return 44 + 4*high
	}
	points := 3*high + 2*low + max(0, 4-(high-low))
	if hole[0].Suit() == hole[1].Suit() {
		points += 8
	}
	if high == ace {
		points += 6
	}
	return points
}

const ace = 12

// Strengths after the flop, out of 100.
const (
	nothing    = 14
	aceHigh    = 27
	weakPair   = 44
	drawing    = 48
	secondPair = 54
	topPair    = 70
	strongHand = 84
	monster    = 94
)

// strength is a player's rough feeling for their hand.
func (t *table) strength(s *seat) int {
	board := setOf(t.community())
	all := board.with(s.cards[:])
	made, shared := all.value().category(), board.value().category()
	holeRanks := setOf(s.cards[:]).ranks()
	pairs := holeRanks & board.ranks()
	if s.cards[0].Rank() == s.cards[1].Rank() {
		pairs = holeRanks
	}
	switch above := bits.OnesCount16(board.ranks() >> bits.Len16(pairs)); {
	case made >= straight && made > shared:
		return monster
	case made >= shared+2:
		return strongHand
	case pairs != 0 && above == 0:
		return topPair
	case pairs != 0 && above == 1:
		return secondPair
	case t.street < poker.River && all.drawing():
		return drawing
	case pairs != 0:
		return weakPair
	case holeRanks>>ace != 0:
		return aceHigh
	}
	return nothing
}

func (t *table) valueOf(s *seat) value { return setOf(t.community()).with(s.cards[:]).value() }

// A cardSet holds a bit for each rank, by suit.
type cardSet [4]uint16

func setOf(cards []poker.Card) cardSet { return cardSet{}.with(cards) }

func (s cardSet) with(cards []poker.Card) cardSet {
	for _, c := range cards {
		s[c.Suit()] |= 1 << c.Rank()
	}
	return s
}

func (s cardSet) ranks() uint16 { return s[0] | s[1] | s[2] | s[3] }

// drawing reports four cards of a suit, or four in a row.
func (s cardSet) drawing() bool {
	r := s.ranks()
	return r&(r>>1)&(r>>2)&(r>>3) != 0 || slices.ContainsFunc(s[:], func(suit uint16) bool { return bits.OnesCount16(suit) == 4 })
}

type category uint32

const (
	highCard category = iota
	onePair
	twoPair
	trips
	straight
	flush
	fullHouse
	quads
	straightFlush
)

// A value orders hands: a category, the ranks that make it, and the kickers.
type value uint32

func newValue(c category, ranks, kickers uint16) value {
	return value(c)<<26 | value(ranks)<<13 | value(kickers)
}

func (v value) category() category { return category(v >> 26) }

// lead is the highest rank that makes the hand.
func (v value) lead() int { return bits.Len32(uint32(v>>13&(1<<13-1))) - 1 }

func (s cardSet) value() value {
	for _, suit := range s {
		if bits.OnesCount16(suit) < 5 {
			continue // seven cards that hold a flush hold no full house
		}
		if top := straightTop(suit); top != 0 {
			return newValue(straightFlush, top, 0)
		}
		return newValue(flush, highest(suit, 5), 0)
	}
	once := s.ranks()
	twice := s[0]&s[1] | s[2]&s[3] | (s[0]|s[1])&(s[2]|s[3])
	thrice := s[0]&s[1]&(s[2]|s[3]) | s[2]&s[3]&(s[0]|s[1])
	four, three, two := s[0]&s[1]&s[2]&s[3], highest(thrice, 1), highest(twice, 2)
	switch {
	case four != 0:
		return newValue(quads, four, highest(once&^four, 1))
	case three != 0 && twice != three:
		return newValue(fullHouse, three, highest(twice&^three, 1))
	case straightTop(once) != 0:
		return newValue(straight, straightTop(once), 0)
	case three != 0:
		return newValue(trips, three, highest(once&^three, 2))
	case bits.OnesCount16(two) == 2:
		return newValue(twoPair, two, highest(once&^two, 1))
	case two != 0:
		return newValue(onePair, two, highest(once&^two, 3))
	}
	return newValue(highCard, highest(once, 5), 0)
}

// highest keeps the top n ranks.
func highest(ranks uint16, n int) uint16 {
	for bits.OnesCount16(ranks) > n {
		ranks &= ranks - 1
	}
	return ranks
}

// straightTop returns the bit of the best straight's top card, or 0.
func straightTop(ranks uint16) uint16 {
	r := ranks<<1 | ranks>>ace // the ace also plays low
	return highest(r&(r<<1)&(r<<2)&(r<<3)&(r<<4), 1) >> 1
}
