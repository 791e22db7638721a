// Command maketable writes the table of heads-up hold'em shares before the flop
// to the file that it is given.
//
// Dealing every board to every match-up would take a quarter of an hour.
// Instead it takes one of each group of boards that differ only in their suits,
// ranks all hands on it once, and credits each with the hands below it.
package main

import (
	"encoding/binary"
	"log"
	"os"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/equity/internal/matchup"
	"github.com/pokeriq/pokeriq/internal/player/equity/internal/strength"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	deckSize   = 52
	handCount  = deckSize * (deckSize - 1) / 2
	boardCount = 1_712_304 // five of the 48 cards that a match-up leaves
	suitOrders = 24

	// Counts are added four at a time, in the 16-bit lanes of a word.
	lanes, laneBits = 4, 16
	laneMax         = 1<<laneBits - 1
	rowWords        = (handCount + lanes - 1) / lanes
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: maketable FILE")
	}
	c := newCounter()
	for board, weight := range distinctBoards() {
		c.add(board, weight)
	}
	c.flush()
	if err := os.WriteFile(os.Args[1], c.table(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// A board is the ranks of each suit.
type board [4]uint16

func (b board) has(c poker.Card) bool { return b[c.Suit()]>>c.Rank()&1 != 0 }

// distinctBoards returns the boards with their suits sorted, and how many
// boards each stands for.
func distinctBoards() map[board]uint64 {
	weights := make(map[board]uint64)
	var deal func(b board, from poker.Card, left int)
	deal = func(b board, from poker.Card, left int) {
		if left == 0 {
			slices.Sort(b[:])
			weights[b]++
			return
		}
		for c := from; c < deckSize; c++ {
			next := b
			next[c.Suit()] |= 1 << c.Rank()
			deal(next, c+1, left-1)
		}
	}
	deal(board{}, 0, 5)
	return weights
}

// A counter counts the boards on which each hand beats each other hand.
type counter struct {
	hands   [][2]poker.Card
	wins    [handCount][handCount]uint32
	recent  [handCount][rowWords]uint64 // wins not yet flushed, in lanes
	pending uint64                      // the most that a lane can hold by now
}

func newCounter() *counter {
	c := new(counter)
	for high := range poker.Card(deckSize) {
		for low := range high {
			c.hands = append(c.hands, [2]poker.Card{high, low})
		}
	}
	return c
}

func (c *counter) add(b board, weight uint64) {
	if c.pending+weight > laneMax {
		c.flush()
	}
	c.pending += weight

	var beaten [rowWords]uint64
	ranked, weaker := c.rank(b), 0
	for _, entry := range ranked {
		for ; ranked[weaker]>>32 < entry>>32; weaker++ {
			hand := uint32(ranked[weaker])
			beaten[hand/lanes] += weight << (hand % lanes * laneBits)
		}
		row := &c.recent[uint32(entry)]
		for i := range row {
			row[i] += beaten[i]
		}
	}
}

// rank returns value<<32 | index for each hand that b allows, weakest first.
func (c *counter) rank(b board) []uint64 {
	var shared strength.Set
	for card := range poker.Card(deckSize) {
		if b.has(card) {
			shared += strength.Of(card)
		}
	}
	ranked := make([]uint64, 0, handCount)
	for i, hand := range c.hands {
		if !b.has(hand[0]) && !b.has(hand[1]) {
			var value [1]strength.Value
			strength.Holdem(value[:], strength.Of(hand[:]...), []strength.Set{shared})
			ranked = append(ranked, uint64(value[0])<<32|uint64(i))
		}
	}
	slices.Sort(ranked)
	return ranked
}

func (c *counter) flush() {
	for i := range handCount {
		for j := range handCount {
			c.wins[i][j] += uint32(c.recent[i][j/lanes] >> (j % lanes * laneBits) & laneMax)
		}
		clear(c.recent[i][:])
	}
	c.pending = 0
}

// table encodes the share of every match-up.
func (c *counter) table() []byte {
	orders := allSuitOrders()
	table := make([]byte, 2*matchup.Slots)
	for _, a := range c.hands {
		for _, b := range c.hands {
			slot, swapped := matchup.Slot(a, b)
			if swapped || slices.Contains(a[:], b[0]) || slices.Contains(a[:], b[1]) {
				continue
			}
			// Renaming the hands' suits makes up for sorting the boards'.
			const all = suitOrders * boardCount
			halves := int64(all) // a tie is one half, a win two and a loss none
			for _, order := range orders {
				i, j := index(a, order), index(b, order)
				halves += int64(c.wins[i][j]) - int64(c.wins[j][i])
			}
			binary.LittleEndian.PutUint16(table[2*slot:], uint16((halves*matchup.Scale+all)/(2*all)))
		}
	}
	return table
}

// index is the place among a counter's hands of a hand with its suits renamed.
func index(hand [2]poker.Card, order [4]int) int {
	x := int(poker.NewCard(hand[0].Rank(), order[hand[0].Suit()]))
	y := int(poker.NewCard(hand[1].Rank(), order[hand[1].Suit()]))
	return max(x, y)*(max(x, y)-1)/2 + min(x, y)
}

func allSuitOrders() [][4]int {
	var orders [][4]int
	for n := range 1 << 8 {
		order := [4]int{n & 3, n >> 2 & 3, n >> 4 & 3, n >> 6}
		if 1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3] == 0b1111 {
			orders = append(orders, order)
		}
	}
	return orders
}
