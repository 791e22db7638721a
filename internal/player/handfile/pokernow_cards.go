package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// pokerNowCards reads "10♠, K♦ [4♥]".
func pokerNowCards(s string) (cards poker.Cards, ok bool) {
	for word := range strings.FieldsFuncSeq(s, func(r rune) bool { return strings.ContainsRune(`, []."`, r) }) {
		if card, ok := pokerNowCard(word); !ok || !cards.Add(card) {
			return poker.Cards{}, false
		}
	}
	return cards, cards.Len() > 0
}

// pokerNowCard tells the suit by its last byte. That survives a spreadsheet's
// mistaking the file for Windows-1252, which makes "K♦" into "Kâ™¦".
func pokerNowCard(word string) (poker.Card, bool) {
	rank, suit := word[0], word[len(word)-1]
	if strings.HasPrefix(word, "10") {
		rank = 'T'
	}
	switch {
	case suit == "♣"[2]:
		suit = 'c'
	case suit == "♦"[2]:
		suit = 'd'
	case suit == "♥"[2]:
		suit = 'h'
	case suit == "♠"[2] || strings.HasSuffix(word, "â™"): // there the last byte is a space
		suit = 's'
	default:
		return poker.ParseCard(word)
	}
	return poker.ParseCard(string([]byte{rank, suit}))
}

func unreadableCards(text string) *problem.Problem {
	if strings.Contains(text, "?") {
		return problem.New(problem.Malformed,
			"The suits were lost when the log was saved again: %s. Download the log again, and upload it unchanged.", problem.Excerpt(trim(text)))
	}
	return malformed("cards", trim(text))
}
