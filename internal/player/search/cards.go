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
		switch r, isRange := parseRange(text); {
		case !omaha && isRange && r.makesSense():
			r.addTo(&starts)
		case heldForm.MatchString(text) && (omaha || !isRange && len(cards) <= 2):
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

// A handRange is the starting hands from a lowest to a highest.
type handRange struct{ lowest, highest rangeEnd }

type rangeEnd struct {
	high, low int    // ranks
	suits     string // S, O, or empty for both
}

func endOf(ranks, suits string) rangeEnd {
	a, b := strings.IndexByte(poker.RankLetters, ranks[0]), strings.IndexByte(poker.RankLetters, ranks[1])
	return rangeEnd{high: max(a, b), low: min(a, b), suits: suits}
}

func (e rangeEnd) isPair() bool { return e.high == e.low }

// parseRange reports whether text has the form of a range.
func parseRange(text string) (handRange, bool) {
	const ace = len(poker.RankLetters) - 1
	m := rangeForm.FindStringSubmatch(text)
	if m == nil {
		return handRange{}, false
	}
	first, andBetter := endOf(m[1], m[2]), m[3] != ""
	last := first
	switch {
	case m[4] != "":
		last = endOf(m[4], m[5])
	case andBetter && first.isPair():
		last.high, last.low = ace, ace
	case andBetter:
		last.low = last.high - 1
	}
	if last.low < first.low {
		return handRange{last, first}, true
	}
	return handRange{first, last}, true
}

// makesSense reports whether the ends are two pairs, or two hands that share the
// high card, or two with the same gap, such as 54s-98s.
func (r handRange) makesSense() bool {
	a, b := r.lowest, r.highest
	switch {
	case a.suits != b.suits:
		return false
	case a.isPair() || b.isPair():
		return a.isPair() && b.isPair() && a.suits == ""
	default:
		return a.high == b.high || a.high-a.low == b.high-b.low
	}
}

func (r handRange) addTo(starts *[poker.Starts + 1]bool) {
	for at := r.lowest; at.low <= r.highest.low; at.low++ {
		if at.suits != "S" {
			starts[poker.StartOfTwo(poker.NewCard(at.high, 0), poker.NewCard(at.low, 1))] = true
		}
		if at.suits != "O" && !at.isPair() {
			starts[poker.StartOfTwo(poker.NewCard(at.high, 0), poker.NewCard(at.low, 0))] = true
		}
		at.high = min(at.high+1, r.highest.high)
	}
}

// holds reports whether a hand has a card of its own for each that is wanted.
func holds(hand poker.Cards, wanted []string) bool {
	left := hand.Slice()
	for _, want := range wanted {
		exact, isExact := poker.ParseCard(want)
		i := slices.Index(left, exact)
		if !isExact {
			i = slices.IndexFunc(left, func(c poker.Card) bool { return poker.RankLetters[c.Rank()] == want[0] })
		}
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return true
}
