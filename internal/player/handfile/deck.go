package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A deck is a way of writing suits, in the order of poker.SuitLetters. The same
// letter is another suit in another language.
type deck struct{ letters string }

var decks = [...]deck{
	{poker.SuitLetters},
	{"tdcp"}, // Spanish
	{"poce"}, // Portuguese
}

var germanSuits = []string{"Kreuz", "Karo", "Herz", "Pik"}

// parse reads cards separated by spaces or commas.
func (d *deck) parse(s string) (cards poker.Cards, ok bool) {
	for word := range strings.FieldsFuncSeq(s, func(r rune) bool { return r == ' ' || r == ',' }) {
		if card, ok := d.card(word); !ok || !cards.Add(card) {
			return poker.Cards{}, false
		}
	}
	return cards, cards.Len() > 0
}

func (d *deck) card(s string) (poker.Card, bool) {
	letter, rest := cutRank(s)
	rank, suit := strings.IndexByte(poker.RankLetters, letter), slices.Index(germanSuits, rest)
	if len(rest) == 1 {
		suit = strings.IndexByte(d.letters, rest[0])
	}
	return poker.NewCard(rank, suit), rank >= 0 && suit >= 0
}

// cutRank returns the English letter for the rank that s starts with. It knows
// Dutch, German and the Nordic languages too, whose letters never clash.
func cutRank(s string) (letter byte, rest string) {
	switch {
	case strings.HasPrefix(s, "10"):
		return 'T', s[2:]
	case strings.HasPrefix(s, "Kn"):
		return 'J', s[2:]
	}
	letter = s[0]
	switch letter {
	case 'E':
		letter = 'A'
	case 'H':
		letter = 'K'
	case 'D', 'V':
		letter = 'Q'
	case 'B':
		letter = 'J'
	}
	return letter, s[1:]
}
