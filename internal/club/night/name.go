package night

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// NameKey returns what two spellings of one name have in common: it ignores
// case, spacing and Unicode form. Accents count.
func NameKey(name string) string {
	if !isASCII(name) {
		name = norm.NFKC.String(cases.Fold().String(norm.NFKD.String(name)))
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		if r == '’' { // what phones and word processors make of an apostrophe
			return '\''
		}
		return unicode.ToLower(r)
	}, name)
}

// Words returns the words of text in lower case, without accents or
// punctuation. It is for matching loosely, where NameKey matches exactly.
func Words(text string) []string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFKD.String(text))
	return strings.Fields(plain)
}

// CleanName returns a player's name as it is shown, or says why it is none.
func CleanName(name string) (string, *problem.Problem) {
	name = cleanText(name)
	switch {
	case NameKey(name) == "":
		return "", problem.New(Invalid, "a player has no name")
	case utf8.RuneCountInString(name) > maxName:
		return "", problem.New(Invalid, "the name %s is longer than %d characters", problem.Excerpt(name), maxName)
	}
	return name, nil
}

// cleanText puts text on one line, with single spaces and nothing that could
// steer a terminal or reverse the text around it.
func cleanText(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r == '\ufeff', r == '\u200b', unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
