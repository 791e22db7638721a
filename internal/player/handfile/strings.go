package handfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

func containsAny(s string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

func startsWithAny(s string, starts []string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(s, start) })
}

// cutLast is strings.Cut around the last sep.
func cutLast(s, sep string) (before, after string, found bool) {
	if i := strings.LastIndex(s, sep); i >= 0 {
		return s[:i], s[i+len(sep):], true
	}
	return s, "", false
}

// cutWord is strings.Cut around a space, but quicker for a short word.
func cutWord(s string) (word, rest string) {
	for i := range len(s) {
		if s[i] == ' ' {
			return s[:i], s[i+1:]
		}
	}
	return s, ""
}

// trim is strings.TrimSpace, quick for a line that needs none.
func trim(line string) string {
	if line != "" && line[0] > ' ' && line[0] < 0x80 && line[len(line)-1] > ' ' && line[len(line)-1] < 0x80 {
		return line
	}
	return strings.TrimSpace(line)
}

func skipSpace(s string) string {
	i := 0
	for i < len(s) && s[i] <= ' ' {
		i++
	}
	return s[i:]
}

// indexFrom returns where the next c is, or len(s).
func indexFrom(s string, from int, c byte) int {
	if i := strings.IndexByte(s[from:], c); i >= 0 {
		return from + i
	}
	return len(s)
}

const digits = "0123456789"

func isDigit(c byte) bool { return c-'0' < 10 }

func hasDigit(s string) bool {
	for i := range len(s) {
		if isDigit(s[i]) {
			return true
		}
	}
	return false
}

// cutNumber reads the digits that s starts with.
func cutNumber(s string) (n int, rest string, ok bool) {
	const maxDigits = 9
	i := 0
	for ; i < len(s) && i < maxDigits && isDigit(s[i]); i++ {
		n = n*10 + int(s[i]-'0')
	}
	return n, s[i:], i > 0
}

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// leadingNumber reads the digits that s starts with, after any spaces, or returns 0.
func leadingNumber(s string) uint64 {
	s = skipSpace(s)
	end := 0
	for end < len(s) && isDigit(s[end]) {
		end++
	}
	number, err := strconv.ParseUint(s[:end], 10, 63)
	if err != nil {
		return 0
	}
	return number
}
