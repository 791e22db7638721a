package text

import (
	"bytes"
	"regexp"
	"slices"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// westernOrCyrillic decodes each phrase beyond ASCII by itself, so that a
// player's name reads the same on every line of a file of any length.
func westernOrCyrillic(b []byte) []byte {
	text := make([]byte, 0, len(b)+len(b)/8)
	for {
		start := slices.IndexFunc(b, func(c byte) bool { return c >= utf8.RuneSelf })
		if start < 0 {
			return append(text, b...)
		}
		end := start
		for end < len(b) && (b[end] >= utf8.RuneSelf || b[end] == ' ' || b[end] == '-') {
			end++
		}
		text, b = appendPhrase(append(text, b[:start]...), b[start:end]), b[end:]
	}
}

func appendPhrase(text, phrase []byte) []byte {
	cyrillic := false
	for word := range bytes.FieldsSeq(phrase) {
		cyrillic = cyrillic || isCyrillic(word)
	}
	for word := range bytes.SplitAfterSeq(phrase, []byte(" ")) {
		if utf8.Valid(word) {
			text = append(text, word...)
			continue
		}
		for _, c := range word {
			page := charmap.Windows1252
			if cyrillic && c != 0x80 { // a euro sign may follow a name
				page = charmap.Windows1251
			}
			text = utf8.AppendRune(text, page.DecodeByte(c))
		}
	}
	return text
}

// isCyrillic reports whether word has four letters and a vowel in Windows-1251.
// No Western word has four accented letters in a row.
func isCyrillic(word []byte) bool {
	if len(word) < 4 || utf8.Valid(word) {
		return false
	}
	letters := bytes.ToLower(convert(charmap.Windows1251, word))
	return bytes.ContainsAny(letters, "аеёиоу") && fourLetters().Match(letters)
}

var fourLetters = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[а-яёєії]{4}`) })
