package poker

import "strings"

// A Card is one of the 52, numbered rank*4 + suit.
type Card uint8

// Ranks run from 0 for a two to 12 for an ace, and suits from 0 to 3, in the
// order of these letters.
const (
	RankLetters = "23456789TJQKA"
	SuitLetters = "cdhs"
)

// NewCard returns the card of a rank from 0 to 12 and a suit from 0 to 3.
func NewCard(rank, suit int) Card { return Card(rank*4 + suit) }

// Rank is 0 for a two and 12 for an ace.
func (c Card) Rank() int { return int(c >> 2) }

// Suit is an index into SuitLetters.
func (c Card) Suit() int { return int(c & 3) }

func (c Card) String() string { return string([]byte{RankLetters[c.Rank()], SuitLetters[c.Suit()]}) }

// ParseCard reads a rank and a suit, such as "Td" or "10d", in either case.
func ParseCard(s string) (Card, bool) {
	if len(s) == 3 && s[:2] == "10" {
		s = "T" + s[2:]
	}
	if len(s) != 2 {
		return 0, false
	}
	rank, suit := rankOf[s[0]], suitOf[s[1]]
	return NewCard(int(rank)-1, int(suit)-1), rank != 0 && suit != 0
}

// These hold the index plus one, so that zero means no such letter.
var (
	rankOf = [256]uint8{
		'2': 1, '3': 2, '4': 3, '5': 4, '6': 5, '7': 6, '8': 7, '9': 8,
		'T': 9, 'J': 10, 'Q': 11, 'K': 12, 'A': 13, 't': 9, 'j': 10, 'q': 11, 'k': 12, 'a': 13,
	}
	suitOf = [256]uint8{'c': 1, 'd': 2, 'h': 3, 's': 4, 'C': 1, 'D': 2, 'H': 3, 'S': 4}
)

// Cards is a player's hand or a board: at most six cards, held by value.
type Cards struct {
	cards [6]Card
	n     uint8
}

// ParseCards reads cards separated by spaces or commas. It fails if any of
// them is not a card.
func ParseCards(s string) (Cards, bool) {
	var cs Cards
	for start, i := 0, 0; i <= len(s); i++ {
		if i < len(s) && s[i] != ' ' && s[i] != ',' {
			continue
		}
		if i > start {
			if c, ok := ParseCard(s[start:i]); !ok || !cs.Add(c) {
				return Cards{}, false
			}
		}
		start = i + 1
	}
	return cs, true
}

// Add appends c, and reports whether there was room for it.
func (cs *Cards) Add(c Card) bool {
	if int(cs.n) == len(cs.cards) {
		return false
	}
	cs.cards[cs.n] = c
	cs.n++
	return true
}

// Len is the number of cards.
func (cs Cards) Len() int { return int(cs.n) }

// Slice returns the cards in the order dealt. It shares memory with cs.
func (cs *Cards) Slice() []Card { return cs.cards[:cs.n] }

// First returns the first n cards, or all of them if there are fewer.
func (cs Cards) First(n int) Cards {
	var first Cards
	first.n = uint8(copy(first.cards[:], cs.cards[:min(n, cs.Len())]))
	return first
}

// Distinct reports whether no card is in the sets twice.
func Distinct(sets ...Cards) bool {
	var seen uint64
	for i := range sets {
		for _, c := range sets[i].Slice() {
			if seen&(1<<c) != 0 {
				return false
			}
			seen |= 1 << c
		}
	}
	return true
}

// Strings returns each card as text.
func (cs Cards) Strings() []string {
	texts := make([]string, cs.n)
	for i, c := range cs.Slice() {
		texts[i] = c.String()
	}
	return texts
}

func (cs Cards) String() string { return strings.Join(cs.Strings(), " ") }
