package handfile

import (
	"html"
	"strings"
)

// An xmlScanner steps through tags. encoding/xml would refuse real files, which
// have bare ampersands and elements left open, and is many times slower.
type xmlScanner struct {
	rest  string
	name  string // with its slash, in a closing tag
	attrs string
}

// next moves to the next tag, and returns the text before it.
func (x *xmlScanner) next() (text string, ok bool) {
	open := indexFrom(x.rest, 0, '<')
	end := indexFrom(x.rest, open, '>')
	// Inside quotes, ">" is just a character.
	for from, quotes := open, 0; end < len(x.rest); from, end = end, indexFrom(x.rest, end+1, '>') {
		if quotes += strings.Count(x.rest[from:end], `"`); quotes%2 == 0 {
			break
		}
	}
	if end == len(x.rest) {
		return x.rest[:open], false
	}
	name := open + 1
	for name < end && x.rest[name] > ' ' {
		name++
	}
	text, x.name, x.attrs, x.rest = x.rest[:open], x.rest[open+1:name], x.rest[name:end], x.rest[end+1:]
	return text, true
}

// content returns the text that follows the tag.
func (x *xmlScanner) content() string {
	end := indexFrom(x.rest, 0, '<')
	text := x.rest[:end]
	x.rest = x.rest[end:]
	return html.UnescapeString(trim(text))
}

// attr returns the tag's next attribute, or an empty key after the last. The
// value is not unescaped.
func (x *xmlScanner) attr() (key, value string) {
	s := skipSpace(x.attrs)
	i := 0
	for i < len(s) && s[i] != '=' && s[i] > ' ' {
		i++
	}
	key = s[:i]
	for i < len(s) && s[i] != '"' && s[i] != '\'' {
		i++
	}
	end := i + 1
	for end < len(s) && s[end] != s[i] {
		end++
	}
	if end >= len(s) {
		return "", ""
	}
	x.attrs = s[end+1:]
	return key, s[i+1 : end]
}

// attrNamed passes over the tag's attributes up to the one wanted.
func (x *xmlScanner) attrNamed(wanted string) string {
	key, value := x.attr()
	for key != wanted && key != "" {
		key, value = x.attr()
	}
	return value
}
