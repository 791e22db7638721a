package handfile

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// findHeader returns the format of the header in a trimmed line, and where it
// begins. That is mid-line when files were joined and the first had no final line end.
// hasHash says whether the line holds a '#'.
func findHeader(line string, hasHash bool) (format *textFormat, at int) {
	if !mayHoldHeader(line, hasHash) {
		return nil, 0
	}
	for i := range textFormats {
		for _, start := range textFormats[i].starts {
			if strings.HasPrefix(line, start) && textFormats[i].confirms(line[len(start):]) {
				return &textFormats[i], 0
			}
		}
	}
	if format, at := findJoinedHeader(line); format != nil {
		return format, at
	}
	if isBrandHeader(line) {
		return &brandFormat, 0
	}
	return findSummary(line)
}

func (f *textFormat) confirms(rest string) bool { return f.confirm == nil || f.confirm(rest) }

// mayHoldHeader rules out most lines without looking at each format. It runs on
// every line of every file.
func mayHoldHeader(line string, hasHash bool) bool {
	n := len(line)
	switch {
	case n < len("Hand #1 - "):
		return false
	case line[n-1] == '*' && (strings.HasSuffix(line, " *****") || strings.HasSuffix(line, betclicHeader)),
		line[0] == '*' && strings.HasPrefix(line, "***** "):
		return true
	case line[0] == oldWPNHeader[0] && strings.HasPrefix(line, oldWPNHeader),
		line[0] == winamaxHeader[0] && strings.HasPrefix(line, winamaxHeader):
		return true
	case (line[n-2] == ':' || line[n-3] == ':') && strings.Contains(line, oldWPNHeader): // it ends in a time
		return true
	case !hasHash:
		return false
	}
	for hash := strings.IndexByte(line, '#'); hash >= 0; hash = strings.IndexByte(line, '#') {
		switch line[max(0, hash-len("Hand ")):hash] {
		case "Hand ", "Game ", "HAND ", "GAME ", "dId: ", "ment ":
			return !strings.HasSuffix(line, " starts.") // partypoker announces the next game
		}
		line = line[hash+1:]
	}
	return false
}

func findJoinedHeader(line string) (format *textFormat, at int) {
	at = len(line)
	for i := range textFormats {
		for _, start := range textFormats[i].starts {
			found := strings.Index(line, start)
			if found >= 0 && found < at && textFormats[i].confirms(line[found+len(start):]) {
				format, at = &textFormats[i], found
			}
		}
	}
	if format == nil || isBrand(line[:at]) || strings.Contains(line[:at], chatMark) {
		return nil, 0
	}
	// GGPoker's ids start with letters, so before a bare number "Poker" ends a brand.
	if id, found := strings.CutPrefix(line[at:], ggPokerHeaders[0]); found && id != "" && isDigit(id[0]) {
		return nil, 0
	}
	return format, at
}

// isBrand tells the start of another site's name, as in "PPPoker Hand #" or
// "7up Poker Hand #", from the last line of a file, which holds a number.
func isBrand(s string) bool {
	last, _ := utf8.DecodeLastRuneInString(trim(s))
	_, laterWords := cutWord(s)
	return unicode.IsLetter(last) && (!hasDigit(s) || mayBeBrand(s) && !hasDigit(laterWords))
}

const chatMark = ` said, "`

// firstHeader returns where the first hand written as lines begins, or len(text).
func firstHeader(text string) int {
	for start := 0; start < len(text); {
		end := indexFrom(text, start, '\n')
		if at, found := headerIn(text[start:end]); found {
			return start + at
		}
		start = end + 1
	}
	return len(text)
}

// lastHeader returns where the last header on a complete line begins, or 0.
func lastHeader(text string) int {
	for end := strings.LastIndexByte(text, '\n'); end > 0; {
		start := strings.LastIndexByte(text[:end], '\n') + 1
		if at, found := headerIn(text[start:end]); found {
			return start + at
		}
		end = start - 1
	}
	return 0
}

// headerIn is findHeader for a line that has not been trimmed. Indentation
// counts as part of the header.
func headerIn(line string) (at int, found bool) {
	trimmed := trim(line)
	format, at := findHeader(trimmed, strings.Contains(trimmed, "#"))
	if at > 0 {
		at += strings.Index(line, trimmed)
	}
	return at, format != nil
}
