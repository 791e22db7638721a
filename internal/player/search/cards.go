package search

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

var (
	// A range is such as AQ, TT+, 22-55 or A2s-A5s.
	rangeForm = regexp.MustCompile(`^([2-9TJQKA]{2})([SO]?)(?:(\+)|-([2-9TJQKA]{2})([SO]?))?$`)
	// Held cards are ranks, each with or without a suit.
	heldForm = regexp.MustCompile(`^([2-9TJQKA][CDHS]?){1,6}$`)
	heldCard = regexp.MustCompile(`.[CDHS]?`)
)

func (s *Search) parseCards(list string, omaha bool) error {
	var starts [poker.Starts + 1]bool // and NoStart
	var held [][]string
	items := stats.Items(list)
	for _, item := range items {
		text := strings.ReplaceAll(strings.ToUpper(item), "10", "T")
		cards := heldCard.FindAllString(text, -1)
		switch m := rangeForm.FindStringSubmatch(text); {
		case !omaha && m != nil && addRange(&starts, m[1], m[2], m[3] != "", m[4], m[5]):
		case heldForm.MatchString(text) && (omaha || m == nil && len(cards) <= 2):
			slices.SortFunc(cards, func(a, b string) int { return len(b) - len(a) }) // so a bare rank cannot take a named card
			held = append(held, cards)
		case omaha:
			return stats.BadQuery("cards", item, "cards that were held, such as AA or AhKhQ")
		default:
			return stats.BadQuery("cards", item, "hands such as AQo or AhQd, or ranges such as TT+, 22-55 and A2s-A5s")
		}
	}
	if len(items) > 0 {
		s.tests = append(s.tests, func(f *facts.Facts) bool {
			return starts[f.Start] || slices.ContainsFunc(held, func(wanted []string) bool { return holds(f.Cards, wanted) })
		})
	}
	return nil
}

// addRange reports whether the range makes sense. Its ends are two pairs, or two
// hands that share the high card, or two with the same gap, such as 54s-98s.
func addRange(starts *[poker.Starts + 1]bool, first, suits string, andBetter bool, last, lastSuits string) bool {
	high, low := ranksOf(first)
	topHigh, topLow := high, low
	switch {
	case last != "":
		topHigh, topLow = ranksOf(last)
	case andBetter && high == low:
		topHigh, topLow = ace, ace
	case andBetter:
		topLow = high - 1
	}
	if topLow < low {
		high, low, topHigh, topLow = topHigh, topLow, high, low
	}
	climbs := topHigh != high
	if last != "" && lastSuits != suits || high == low && suits != "" || (high == low) != (topHigh == topLow) || climbs && topHigh-high != topLow-low {
		return false
	}
	for ; low <= topLow; low++ {
		if suits != "S" {
			starts[poker.StartOfTwo(poker.NewCard(high, 0), poker.NewCard(low, 1))] = true
		}
		if suits != "O" && high != low {
			starts[poker.StartOfTwo(poker.NewCard(high, 0), poker.NewCard(low, 0))] = true
		}
		if climbs {
			high++
		}
	}
	return true
}

const ace = len(poker.RankLetters) - 1

func ranksOf(two string) (high, low int) {
	a, b := strings.IndexByte(poker.RankLetters, two[0]), strings.IndexByte(poker.RankLetters, two[1])
	return max(a, b), min(a, b)
}

// holds reports whether a hand has a card of its own for each that is wanted.
func holds(hand poker.Cards, wanted []string) bool {
	left := hand.Slice()
	for _, want := range wanted {
		exact, isExact := poker.ParseCard(want)
		i := slices.IndexFunc(left, func(c poker.Card) bool {
			return c == exact && isExact || !isExact && poker.RankLetters[c.Rank()] == want[0]
		})
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return true
}
