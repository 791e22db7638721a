package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// A locale is a code page and the alphabets that a table in it draws on.
type locale struct {
	page      *charmap.Charmap
	alphabets []alphabet
}

// An alphabet is a language's small letters beyond ASCII.
type alphabet string

var westernAlphabets = []alphabet{
	"äåæéöøüß",         // German and Scandinavian
	"áæéíðóöúýþ",       // Icelandic
	"àâæçèéêëîïôùûüÿœ", // French
	"áéíñóúü",          // Spanish
	"àçèéìíïòóùúü",     // Italian and Catalan
	"àáâãçéêíóôõúü",    // Portuguese
	"äõöüšž",           // Estonian and Finnish
	"áéíóúýšž",         // as much of Czech as the page has
}

// western is the default, so it is given the benefit of several languages at once.
var western = locale{charmap.Windows1252, westernAlphabets}

// Of otherLocales that fit alike, the first wins. Greek in capitals passes for
// Russian, and the reverse seldom happens.
var otherLocales = []locale{
	{charmap.Windows1250, []alphabet{"ąćęłńóśźż"}},            // Polish
	{charmap.Windows1250, []alphabet{"áäčďéěíĺľňóôŕřšťúůýž"}}, // Czech and Slovak
	{charmap.Windows1250, []alphabet{"áéíóöőúüű"}},            // Hungarian
	{charmap.Windows1250, []alphabet{"čćđšž"}},                // Croatian, Serbian and Slovene
	{charmap.Windows1250, []alphabet{"ăâîşţ"}},                // Romanian
	{charmap.Windows1254, []alphabet{"âçğıîöşûü"}},            // Turkish
	{charmap.Windows1257, []alphabet{"ąčęėįšųūž"}},            // Lithuanian
	{charmap.Windows1257, []alphabet{"āčēģīķļņšūž"}},          // Latvian
	{charmap.Windows1257, []alphabet{"äõöüšž"}},               // Estonian
	{charmap.Windows1253, []alphabet{"αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐ"}},
	{charmap.Windows1251, []alphabet{"абвгдежзийклмнопрстуфхцчшщъыьэюяёєіїґўђјљњћџѓќѕ"}},
	{charmap.Macintosh, westernAlphabets},
}

func (l locale) decode(raw string) string { return string(convert(l.page, []byte(raw))) }

// misfits counts the encoded words that look wrong when read in l.
func (l locale) misfits(words []string) (n int) {
	for _, raw := range words {
		if !l.fits(l.decode(raw)) {
			n++
		}
	}
	return n
}

func (l locale) fits(word string) bool { return l.spells(word) && !misspelling().MatchString(word) }

func (l locale) spells(word string) bool {
	for part := range strings.FieldsFuncSeq(word, isPunctuation) {
		if !isSymbol(part) && !slices.ContainsFunc(l.alphabets, func(a alphabet) bool { return a.spells(part) }) {
			return false
		}
	}
	return true
}

// doubts reports whether a word of a table read in l is worth a warning. Once
// the other words have pointed to a page, it is enough to be in any of its alphabets.
func (l locale) doubts(word string) bool {
	if l.page == western.page {
		return !l.fits(word)
	}
	return !slices.ContainsFunc(otherLocales, func(other locale) bool { return other.page == l.page && other.spells(word) })
}

// spells reports whether word could be written in a.
func (a alphabet) spells(word string) bool {
	plain, own := 0, 0
	for _, r := range strings.ToLower(word) {
		switch {
		case isASCIILetter(r):
			plain++
		case strings.ContainsRune(string(a), r):
			own++
		default:
			return false
		}
	}
	if first, _ := utf8.DecodeRuneInString(string(a)); !unicode.Is(unicode.Latin, first) {
		return plain == 0
	}
	return plain > 0 || own < 3 // a run of accents is another script, misread
}

func isASCIILetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

// isPunctuation knows the marks that stand within or next to a word.
func isPunctuation(r rune) bool {
	return strings.ContainsRune("‘’´“”«»–—°·€\u00a0", r)
}

// isSymbol knows what tables hold besides words, such as £ and Nº.
func isSymbol(word string) bool {
	last, size := utf8.DecodeLastRuneInString(word)
	if last == 'º' || last == 'ª' {
		return len(word) <= size+1
	}
	return size == len(word) && !unicode.IsLetter(last)
}
