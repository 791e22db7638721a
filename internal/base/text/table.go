package text

import (
	"bytes"
	"maps"
	"slices"
	"unicode/utf8"
)

// enoughWords bounds the work on a large file.
const enoughWords = 2000

// DecodeTable is [Decode] for a table, which a spreadsheet saves in its locale's
// code page. Unless that is named, it is the one in which the words look best,
// and doubtful holds those that still fit no language. chardet has no model for
// most of these pages, and needs more text than a few names.
func DecodeTable(data []byte, named Encoding) (text string, doubtful []string) {
	if named == "" && !utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 { // UTF-16 has zeros
		data, doubtful = recode(bytes.TrimPrefix(data, []byte(utf8Mark)))
	}
	return string(DecodeAll(data, named)), doubtful
}

// recode rewrites in UTF-8 the lines that are in another page than Windows-1252.
func recode(data []byte) (text []byte, doubtful []string) {
	data = unixLines(bytes.Clone(data))
	words := accentedWords(data)
	l := likeliest(words)
	for _, raw := range words {
		if word := l.decode(raw); l.doubts(word) {
			doubtful = append(doubtful, word)
		}
	}
	if l.page == western.page {
		return data, doubtful
	}
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			line = convert(l.page, line)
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
		word := western.decode(raw)
		return western.fits(word) && word != best.decode(raw)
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
	for line := range bytes.Lines(data) {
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
