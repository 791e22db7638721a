package book

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A Suggestion is two players who may be one person. Player has the fewer
// nights, so it is the one to merge.
type Suggestion struct {
	Player *Player
	Into   *Player
	Reason string

	strength int
}

// Suggestions returns the likely duplicates among the players, the likeliest
// first: those with similar names who never played the same night.
func (b *Book) Suggestions() []Suggestion {
	players := b.candidates()
	names := make([]looseName, len(players))
	lookalikes := make(map[string][]int)
	for i, player := range players {
		names[i] = loosen(player.Name)
		for _, key := range likenessKeys(names[i].words) {
			lookalikes[key] = append(lookalikes[key], i)
		}
	}
	var suggestions []Suggestion
	tried := make(map[[2]int]bool)
	for _, group := range lookalikes {
		if len(group) > maxLookalikes {
			continue
		}
		for n, i := range group {
			for _, j := range group[n+1:] {
				strength, reason := likeness(&names[i], &names[j])
				if strength == 0 || tried[[2]int{i, j}] {
					continue
				}
				tried[[2]int{i, j}] = true
				player, into := players[i], players[j]
				if player.Nights > into.Nights {
					player, into = into, player
				}
				if !met(player, into) {
					suggestions = append(suggestions, Suggestion{player, into, reason, strength})
				}
			}
		}
	}
	slices.SortFunc(suggestions, func(x, y Suggestion) int {
		return cmp.Or(y.strength-x.strength, cmp.Compare(x.Into.Name, y.Into.Name), cmp.Compare(x.Player.Name, y.Player.Name))
	})
	return suggestions[:min(len(suggestions), maxSuggestions)]
}

// candidates returns the players whose merging would change a rating.
func (b *Book) candidates() []*Player {
	players := slices.DeleteFunc(slices.Clone(b.Players), func(p *Player) bool { return p.Nights == 0 })
	slices.SortStableFunc(players, func(x, y *Player) int { return y.played[len(y.played)-1] - x.played[len(x.played)-1] })
	return players[:min(len(players), maxCandidates)]
}

func met(x, y *Player) bool {
	return slices.ContainsFunc(x.played, func(i int) bool {
		_, found := slices.BinarySearch(y.played, i)
		return found
	})
}

// likenessKeys returns keys of which any two similar names share one, so that
// not every name is compared with every other.
func likenessKeys(words []string) []string {
	if len(words) == 0 {
		return nil
	}
	letters := []rune(strings.Join(words, ""))
	keys := []string{string(letters), "sorted " + sorted(words), "first " + words[0], "last " + words[len(words)-1]}
	for i := range letters {
		keys = append(keys, string(letters[:i])+string(letters[i+1:]))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func sorted(words []string) string { return strings.Join(slices.Sorted(slices.Values(words)), " ") }

// A looseName is the forms of a name that are compared, worked out once.
type looseName struct {
	words                  []string
	joined, sorted, digits string
}

func loosen(name string) looseName {
	words := night.Words(name)
	joined := strings.Join(words, "")
	return looseName{words, joined, sorted(words), digitsOf(joined)}
}

// likeness says how strongly and in what way two names are alike, or 0.
func likeness(x, y *looseName) (strength int, reason string) {
	switch {
	case x.joined == y.joined:
		return 4, "the names differ only in accents or punctuation"
	case x.sorted == y.sorted:
		return 3, "the names have the same words in another order"
	case x.digits != y.digits:
		return 0, ""
	case len(x.words) == len(y.words) && oneSlipApart([]rune(x.joined), []rune(y.joined)) && !differInInitial(x.words, y.words):
		return 2, "the names are one slip of the keyboard apart"
	case abbreviates(x.words, y.words) || abbreviates(y.words, x.words):
		return 1, "one name is short for the other"
	}
	return 0, ""
}

func digitsOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), "")
}

// oneSlipApart allows one letter added, changed or swapped with the next.
func oneSlipApart(x, y []rune) bool {
	if max(len(x), len(y)) < minTypoLength {
		return false
	}
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	swapped := len(x) == 2 && len(y) == 2 && x[0] == y[1] && x[1] == y[0]
	return swapped || max(len(x), len(y)) <= 1
}

// differInInitial holds for "Anna B" and "Anna K", who are told apart on purpose.
func differInInitial(x, y []string) bool {
	for i := range min(len(x), len(y)) {
		if x[i] != y[i] {
			return len([]rune(x[i])) == 1 && len([]rune(y[i])) == 1
		}
	}
	return false
}

// abbreviates holds for "Anna", "Anna B" and "A Berg" against "Anna Berg".
func abbreviates(short, long []string) bool {
	if len(short) > len(long) {
		return false
	}
	anyWhole := false
	for i, word := range short {
		if !strings.HasPrefix(long[i], word) {
			return false
		}
		anyWhole = anyWhole || word == long[i]
	}
	return anyWhole
}
