// Package codepage reads a table that a spreadsheet saved in its locale's code
// page. The file does not say which, so that is told from how its words come out.
package codepage

import (
	"bytes"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// enoughWords bounds the work on a large file.
const enoughWords = 2000

// Decode rewrites in UTF-8 the lines of data that are in another code page than
// Windows-1252. It leaves Unicode and Windows-1252 as they are. doubtful holds
// the words that still fit no language.
func Decode(data []byte) (text []byte, doubtful []string) {
	if utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 { // UTF-16 has zeros
		return data, nil
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	words := accentedWords(data)
	l := likeliest(words)
	for _, raw := range words {
		if word := decode(l.page, raw); l.doubts(word) {
			doubtful = append(doubtful, word)
		}
	}
	if l.page == western.page {
		return data, doubtful
	}
	for line := range lines(data) {
		if !utf8.Valid(line) {
			line = []byte(decode(l.page, string(line)))
		}
		text = append(text, line...)
	}
	return text, doubtful
}

// likeliest returns the locale in which the fewest words look wrong.
func likeliest(words []string) locale {
	westernMisfits := western.misfits(words)
	if westernMisfits == 0 {
		return western
	}
	best, fewest := western, westernMisfits
	for _, l := range otherLocales {
		if n := l.misfits(words); n < fewest {
			best, fewest = l, n
		}
	}
	// One odd nickname, such as Ace³, must not turn Søren into Sřren.
	respelled := func(raw string) bool {
		word := decode(western.page, raw)
		return western.fits(word) && word != decode(best.page, raw)
	}
	if westernMisfits-fewest < 2 && slices.ContainsFunc(words, respelled) {
		return western
	}
	return best
}

// accentedWords returns the different words that are not ASCII, still encoded,
// from the lines that are not UTF-8.
func accentedWords(data []byte) []string {
	words := map[string]bool{}
	for line := range lines(data) {
		if utf8.Valid(line) {
			continue
		}
		for word := range bytes.FieldsFuncSeq(line, func(r rune) bool { return r < utf8.RuneSelf && !isASCIILetter(r) }) {
			if len(words) < enoughWords && slices.Max(word) >= utf8.RuneSelf {
				words[string(word)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(words))
}

// lines is bytes.Lines for any line ending.
func lines(data []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for len(data) > 0 {
			end := bytes.IndexAny(data, "\r\n") + 1
			if end == 0 {
				end = len(data)
			}
			if !yield(data[:end]) {
				return
			}
			data = data[end:]
		}
	}
}

func decode(page *charmap.Charmap, raw string) string {
	var text strings.Builder
	for i := range len(raw) {
		text.WriteRune(page.DecodeByte(raw[i]))
	}
	return text.String()
}
