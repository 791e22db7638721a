package handfile

import (
	"iter"
	"strings"
)

// XML and JSON have no use for lines, so their hands are found by how they
// open, wherever that is. Nothing is asked of the document around a hand: it is
// often unfinished, or joined to others.

type recordKind uint8

const (
	proseRecord   recordKind = iota // whatever comes before the first of the others
	sessionRecord                   // the head of an iPoker file
	gameRecord                      // an iPoker hand
	ohhRecord                       // an Open Hand History hand
)

// A record runs from its opening to the next record's, so it may end in hands
// that are written as lines.
type record struct {
	kind, next    recordKind // next is proseRecord at the end of the text
	start         int
	text          string
	closesSession bool
}

// records yields the whole of text, in order.
func records(text string) iter.Seq[record] {
	return func(yield func(record) bool) {
		var r record
		tag, brace := indexFrom(text, 0, '<'), indexFrom(text, 0, '{')
		for at := min(tag, brace); at < len(text); at = min(tag, brace) {
			start, kind := at, openingAt(text[at:])
			if at == tag {
				tag = indexFrom(text, at+1, '<')
				r.closesSession = r.closesSession || strings.HasPrefix(text[at:], "</session>")
			} else {
				brace = indexFrom(text, at+1, '{')
				if length := laterOHHKeyLength(text[r.start:at]); length > 0 {
					start, kind = at-length, ohhRecord
				}
			}
			if kind == proseRecord || inChat(text[r.start:at]) {
				continue
			}
			if kind == sessionRecord {
				start -= declarationLength(text[r.start:at])
			}
			r.text, r.next = text[r.start:start], kind
			if r.text != "" && !yield(r) {
				return
			}
			r = record{kind: kind, start: start}
		}
		r.text = text[r.start:]
		if r.text != "" {
			yield(r)
		}
	}
}

// openingAt returns the kind of record that s starts with.
func openingAt(s string) recordKind {
	switch {
	case s[0] == '{' && strings.HasPrefix(skipSpace(s[1:]), `"ohh"`):
		return ohhRecord
	case strings.HasPrefix(s, "<game ") && strings.HasPrefix(skipSpace(s[len("<game "):]), "gamecode"):
		return gameRecord
	case strings.HasPrefix(s, "<session ") && strings.HasPrefix(skipSpace(s[len("<session "):]), "sessioncode"):
		return sessionRecord
	}
	return proseRecord
}

// laterOHHKeyLength measures the `"ohh":` that text ends with, if that is not the
// first key of its object. The hand then opens there, whatever came before.
func laterOHHKeyLength(text string) int {
	before, found := strings.CutSuffix(strings.TrimRight(text, ": \t\n"), `"ohh"`)
	if !found || strings.HasSuffix(strings.TrimRight(before, " \t\n"), "{") {
		return 0
	}
	return len(text) - len(before)
}

// inChat reports whether text ends within something that a player typed.
func inChat(text string) bool {
	return strings.Contains(text[strings.LastIndexByte(text, '\n')+1:], chatMark)
}

// declarationLength measures the XML declaration that text ends with, if any.
// What it says is ignored, since the text has been decoded already.
func declarationLength(text string) int {
	if open := strings.LastIndexByte(text, '<'); open >= 0 && strings.HasPrefix(text[open:], "<?xml") {
		if _, after, closed := strings.Cut(text[open:], "?>"); closed && skipSpace(after) == "" {
			return len(text) - open
		}
	}
	return 0
}

// sessionAfter returns the iPoker session that is open at the end of text,
// given the one open at its start.
func sessionAfter(text, session string) string {
	for r := range records(text) {
		session = r.sessionAfter(session)
	}
	return session
}

func (r *record) sessionAfter(before string) string {
	switch {
	case r.closesSession:
		return ""
	case r.kind == sessionRecord:
		return r.text
	}
	return before
}
