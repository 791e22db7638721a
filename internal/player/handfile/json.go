package handfile

import (
	"encoding/json"
	"iter"
	"strings"
)

// A jsonCursor reads JSON values in place, with no allocation: encoding/json
// would cost several times what the rest of a hand does. After a fault of
// syntax, every value is empty.
type jsonCursor struct {
	text   string
	at     int
	failed bool
}

func (j *jsonCursor) rest() string { return j.text[j.at:] }

// peek returns the next character that is not space, or 0.
func (j *jsonCursor) peek() byte {
	for i := j.at; i < len(j.text) && !j.failed; i++ {
		if c := j.text[i]; c > ' ' {
			j.at = i
			return c
		}
	}
	return 0
}

func (j *jsonCursor) take(c byte) bool {
	if j.peek() != c {
		return false
	}
	j.at++
	return true
}

// more reports whether another element comes before the closing bracket.
func (j *jsonCursor) more(first bool, closing byte) bool {
	if j.take(closing) {
		return false
	}
	if !first && !j.take(',') || j.peek() == 0 {
		j.failed = true
	}
	return !j.failed && !j.take(closing) // after a comma left by an edit
}

// members yields an object's keys, and the caller reads or skips each value.
// Any other value counts as an empty object.
func (j *jsonCursor) members() iter.Seq[string] {
	return func(yield func(string) bool) {
		if !j.take('{') {
			j.skip()
			return
		}
		for first := true; j.more(first, '}'); first = false {
			key := j.quoted()
			if j.failed = !j.take(':'); j.failed || !yield(key) {
				return
			}
		}
	}
}

// elements is members for an array.
func (j *jsonCursor) elements() func(func() bool) {
	return func(yield func() bool) {
		if !j.take('[') {
			j.skip()
			return
		}
		for first := true; j.more(first, ']'); first = false {
			if !yield() {
				return
			}
		}
	}
}

// scalar returns a string, or the text of a number or a boolean: writers
// disagree on which to quote. It is empty for any other value.
func (j *jsonCursor) scalar() string {
	switch j.peek() {
	case '"':
		return j.quoted()
	case '{', '[':
		j.skip()
		return ""
	}
	end := j.at
	for !j.failed && end < len(j.text) && isJSONWord(j.text[end]) {
		end++
	}
	word := j.text[j.at:end]
	if j.at, j.failed = end, word == ""; word == "null" {
		return ""
	}
	return word
}

func isJSONWord(c byte) bool {
	return isDigit(c) || c|0x20-'a' < 26 || c == '.' || c == '-' || c == '+'
}

func (j *jsonCursor) quoted() string {
	if j.peek() != '"' {
		j.failed = true
		return ""
	}
	s, escaped := j.rest(), false
	for i := 1; i < len(s) && s[i] != '\n'; i++ {
		switch s[i] {
		case '\\':
			i, escaped = i+1, true
		case '"':
			if j.at += i + 1; escaped {
				return j.unescape(s[:i+1])
			}
			return s[1:i]
		}
	}
	j.failed = true
	return ""
}

func (j *jsonCursor) unescape(quoted string) (text string) {
	j.failed = json.Unmarshal([]byte(quoted), &text) != nil
	return text
}

// skip passes over a value of any depth.
func (j *jsonCursor) skip() {
	for depth := 0; !j.failed; {
		switch c := j.peek(); {
		case c == '{' || c == '[':
			j.at, depth = j.at+1, depth+1
		case depth > 0 && (c == '}' || c == ']'):
			j.at, depth = j.at+1, depth-1
		case depth > 0 && (c == ',' || c == ':'):
			j.at++
		default:
			j.scalar()
		}
		if depth == 0 {
			return
		}
	}
}

// cutOff reports whether the fault was that the text ended.
func (j *jsonCursor) cutOff() bool {
	rest := trim(j.rest())
	return rest == "" || rest[0] == '"' && strings.Count(rest, `"`)-strings.Count(rest, `\"`) == 1
}
