package handfile

import (
	"cmp"
	"strings"
)

// A PokerNow log runs newest first, and who the hero is and whether it is a
// tournament may show only at its far end. So each log is a chunk of its own.

// maxLog is some 2,000 hands. A longer log is read in parts of at least half that.
const maxLog = 4 << 20

const (
	handStarts = "-- starting hand #"
	handEnds   = "-- ending hand #"
)

// handRow finds the words that start or end a hand in a line. step rises by one
// with each such row, in the order of play: it is even at a start.
func handRow(line string) (at, step int, ok bool) {
	hash := strings.IndexByte(line, '#') + 1
	switch {
	case strings.HasSuffix(line[:hash], handEnds):
		at, step = hash-len(handEnds), 1
	case strings.HasSuffix(line[:hash], handStarts):
		at = hash - len(handStarts)
	default:
		return 0, 0, false
	}
	number, _, ok := cutNumber(line[hash:])
	return at, 2*number + step, ok
}

// findLog returns where the first log in text begins. whole says that text's
// last line is complete.
func findLog(text string, whole bool) (start int, found bool) {
	for hash := indexFrom(text, 0, '#'); hash < len(text); hash = indexFrom(text, hash+1, '#') {
		if !strings.HasSuffix(text[:hash], "ing hand ") {
			continue
		}
		start, end := strings.LastIndexByte(text[:hash], '\n')+1, indexFrom(text, hash, '\n')
		if end == len(text) && !whole {
			break
		}
		line := text[start:end]
		if at, _, ok := handRow(line); ok && otherFormatIn(line) > at && !inChat(line[:at]) {
			return start - rowsAbove(text[:start]), true
		}
		hash = end - 1
	}
	return 0, false
}

// rowsAbove measures the rows that text ends with, where cards may be shown
// after the last hand. They go up to the heading or, if there is none, as far
// as they name players.
func rowsAbove(text string) int {
	top, aboutPlayers := len(text), true
	for end := len(text) - 1; end >= 0; {
		start := strings.LastIndexByte(text[:end], '\n') + 1
		line := text[start:end]
		switch {
		case otherFormatIn(line) < len(line):
			return len(text) - top
		case isLogHeading(line):
			return len(text) - start
		case aboutPlayers && strings.Contains(line, idMark) && strings.Contains(line, `"`):
			top = start
		case strings.Trim(line, " \t,;") != "":
			aboutPlayers = false
		}
		end = start - 1
	}
	return len(text) - top
}

// otherFormatIn returns where a hand of another format begins, or len(line).
func otherFormatIn(line string) int {
	end := len(line)
	if at, found := headerIn(line); found {
		end = at
	}
	if strings.IndexByte(line, '<') < 0 && strings.IndexByte(line, '{') < 0 {
		return end
	}
	if strings.HasSuffix(trim(line), "{") { // JSON that goes on in the next line
		end = min(end, strings.LastIndexByte(line, '{'))
	}
	for r := range records(line) {
		if r.kind != proseRecord {
			return min(end, r.start)
		}
	}
	return end
}

// logLength measures the log that text starts with, or returns 0 if it must see
// more first. The log ends where another file begins, or its numbers start again.
func logLength(text string, ended bool) (length int, oversize bool) {
	view, whole := text[:min(len(text), maxLog)], ended && len(text) <= maxLog
	var (
		last, direction = -1, 0 // of the steps so far
		afterLast       int     // the end of the last hand row
		part            int     // a place between hands, for cutting a log that is too long
		start           int
	)
	for ; start < len(view); start++ {
		end := indexFrom(view, start, '\n')
		if end == len(view) && !whole {
			break
		}
		line := view[start:end]
		other := otherFormatIn(line)
		if last >= 0 && isLogHeading(line) {
			return start, false
		}
		if _, step, ok := handRow(line[:other]); ok {
			turn := cmp.Compare(step, last)
			switch {
			case last < 0:
			case turn == -direction && direction > 0: // a log's set-up comes before its first hand
				return afterLast, false
			case turn == -direction && direction < 0:
				return start, false
			default:
				direction = cmp.Or(direction, turn)
			}
			last, afterLast = step, end+1
			if step%2 == 0 && end < maxLog/2 && direction > 0 {
				part = start
			} else if step%2 == 0 && end < maxLog/2 && direction < 0 {
				part = afterLast
			}
		}
		if other < len(line) {
			return start + other, false
		}
		start = end
	}
	switch {
	case whole:
		return len(text), false
	case len(text) <= maxLog:
		return 0, false
	case part > 0:
		return part, false
	}
	return start, true
}

func isLogHeading(line string) bool {
	const first = "entry"
	line = strings.TrimPrefix(line, `"`)
	return len(line) >= len(first) && strings.EqualFold(line[:len(first)], first)
}
