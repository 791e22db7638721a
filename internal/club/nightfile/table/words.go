package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// What the text of one cell is, taken by itself.

var (
	// ordinalEndings follow a place: 1st, 2:a, 3e, 1º.
	ordinalEndings = []string{"", "st", "nd", "rd", "th", "a", "e", "o", "er", "re", "eme", "de", "ste", "te", "位"}
	placeWords     = []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
	yesWords       = []string{
		"1", "true", "yes", "y", "x", "t", "ja", "j", "wahr", "sant", "sann", "sand", "waar", "oui", "vrai", "si", "sim",
		"verdadero", "verdadeiro", "vero", "kylla", "tosi", "tak", "prawda", "да", "истина", "practice", "continued",
	}
	noWords = []string{
		"0", "false", "no", "n", "f", "nein", "nej", "nei", "nee", "falsch", "falskt", "falsk", "usann", "onwaar", "non",
		"faux", "nao", "falso", "ei", "epatosi", "nie", "fałsz", "нет", "ложь",
	}
)

// isBlank reports whether text is one of the ways to write "nothing here".
func isBlank(text string) bool {
	switch strings.ToLower(text) {
	case "", "-", "--", "–", "—", "n/a", "na", "null", "none", "nan", `\n`:
		return true
	}
	return false
}

func isAbsent(place string) bool { return isOneOf(place, "dnp", "dns", "absent", "noshow") }

// isNobody reports whether a cell of a wide sheet says that nobody played.
func isNobody(text string) bool { return isBlank(text) || isAbsent(text) || text == "0" }

func isTotal(text string) bool {
	return isOneOf(text, "total", "totals", "grandtotal", "subtotal", "sum", "summe", "gesamt", "summa", "totalt", "totaal", "totale")
}

// isName tells a person from a place, an amount or a blank.
func isName(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) && !isBlank(text) && !isAbsent(text) && !isPlace(text) && !notation.IsPrice(text)
}

func isPlace(text string) bool {
	place, ok := parsePlace(text)
	return ok && place >= 1
}

func parsePlace(text string) (int, bool) {
	if place, ok := parseWhole(text); ok {
		return place, true
	}
	if hasCurrencySign(text) {
		return 0, false
	}
	text = strings.ToLower(norm.NFKC.String(text))
	if from, to, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-"); isRange && hasDigit(from) && hasDigit(to) {
		best, ok := parseWhole(strings.Trim(from, " .t"))
		worst, _ := parseWhole(strings.Trim(to, " ."))
		return best, ok && best < worst // a tie written as 3-4
	}
	words := slices.DeleteFunc(night.Words(text), func(word string) bool {
		return slices.Contains([]string{"t", "tie", "tied", "joint", "chop", "place", "platz"}, word)
	})
	if len(words) == 0 || slices.ContainsFunc(words[1:], hasDigit) {
		return 0, false
	}
	word := strings.Join(words, "")
	if word == "winner" {
		return 1, true
	}
	if i := slices.Index(placeWords, word); i >= 0 {
		return i + 1, true
	}
	word = strings.TrimPrefix(word, "t")
	ending := strings.TrimLeft(word, "0123456789")
	place, err := strconv.Atoi(strings.TrimSuffix(word, ending))
	return place, err == nil && (ending == "t" || slices.Contains(ordinalEndings, ending))
}

// parseWhole reads 3, and also the 3.0 and 3,00 of a formatted column.
func parseWhole(text string) (int, bool) {
	text = strings.TrimPrefix(text, "'")
	if i := strings.IndexAny(text, ".,"); i > 0 && len(text)-i != len(".000") && strings.Trim(text[i+1:], "0") == "" {
		text = text[:i]
	}
	whole, err := strconv.Atoi(text)
	return whole, err == nil
}

func parseFlag(text string) (yes, ok bool) {
	if isBlank(text) {
		return false, true
	}
	if whole, ok := parseWhole(text); ok {
		return whole == 1, whole == 0 || whole == 1
	}
	yes = strings.ContainsAny(text, "✓✔✅☑") || isOneOf(text, yesWords...)
	return yes, yes || text == "☐" || isOneOf(text, noWords...)
}

// mentions reports whether text has any of the words.
func mentions(text string, words ...string) bool {
	return slices.ContainsFunc(night.Words(text), func(word string) bool { return slices.Contains(words, word) })
}

// isOneOf reports whether text, with its words joined, is one of the keys.
func isOneOf(text string, keys ...string) bool {
	return text != "" && slices.Contains(keys, strings.Join(night.Words(text), ""))
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func hasCurrencySign(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
}

func withoutDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return -1
		}
		return r
	}, text)
}
