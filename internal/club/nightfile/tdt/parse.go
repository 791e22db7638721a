package tdt

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A parser reads the subset of JavaScript that a save is written in:
//
//	value  = string | number | name | array | object | call
//	call   = ["new"] name "(" [value {"," value}] ")"
//	object = "{" [key ":" value {"," key ":" value}] "}"
//	array  = "[" [value {"," value}] "]"
//
// A call stands for its first argument: every class in a save only wraps data.
type parser struct {
	src string

	pos    int
	depth  int
	values int
	fault  *problem.Problem // the first one; it ends every loop
}

func (p *parser) value() value {
	p.values++
	if p.values > maxValues {
		p.fail(problem.New(problem.TooLarge, "the .tdt file holds more than the limit of %d values", maxValues))
		return value{}
	}
	switch c := p.peek(); {
	case c == '{':
		return p.object()
	case c == '[':
		return value{p.list(']')}
	case c == '"' || c == '\'':
		return value{p.quoted()}
	case c == '-' || isDigit(c):
		return p.number()
	case isNamePart(c):
		return p.nameOrCall()
	}
	p.expected("a value")
	return value{}
}

func (p *parser) object() value {
	var members []member
	p.sequence('}', func() {
		key := p.key()
		if !p.accept(':') {
			p.expected(`":"`)
			return
		}
		members = append(members, member{key, p.value()})
	})
	return value{members}
}

func (p *parser) key() string {
	if c := p.peek(); c == '"' || c == '\'' {
		return p.quoted()
	}
	key := p.name()
	if key == "" {
		p.expected("a name")
	}
	return key
}

func (p *parser) list(closer byte) []value {
	var items []value
	p.sequence(closer, func() { items = append(items, p.value()) })
	return items
}

// sequence reads from an opening bracket to closer, calling item between commas.
func (p *parser) sequence(closer byte, item func()) {
	p.pos++
	p.depth++
	if p.depth > night.MaxNesting {
		p.fail(problem.New(problem.TooLarge, "the .tdt file is nested deeper than the limit of %d", night.MaxNesting))
	}
	for p.fault == nil && !p.accept(closer) {
		item()
		if p.fault == nil && !p.accept(',') && p.peek() != closer {
			p.expected(`"," or "` + string(closer) + `"`)
		}
	}
	p.depth--
}

func (p *parser) nameOrCall() value {
	name := p.name()
	if name == "new" {
		name = p.name()
	}
	if p.peek() == '(' {
		if arguments := p.list(')'); len(arguments) > 0 {
			return arguments[0]
		}
		return value{}
	}
	switch name {
	case "true", "false":
		return value{name == "true"}
	case "null", "undefined", "NaN", "Infinity":
		return value{}
	}
	p.expected(`"(" after a name`)
	return value{}
}

func (p *parser) name() string {
	p.peek()
	start := p.pos
	for p.pos < len(p.src) && isNamePart(p.src[p.pos]) {
		p.pos++
	}
	return p.src[start:p.pos]
}

func (p *parser) number() value {
	start := p.pos
	for p.pos < len(p.src) && (isNamePart(p.src[p.pos]) || p.src[p.pos] == '-' || p.src[p.pos] == '+') {
		p.pos++
	}
	number, err := strconv.ParseFloat(p.src[start:p.pos], 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		p.expected("a number")
	}
	return value{number}
}

func (p *parser) quoted() string {
	quote, start := p.src[p.pos], p.pos+1
	for p.pos = start; p.pos < len(p.src); p.pos++ {
		switch p.src[p.pos] {
		case '\\':
			p.pos++
		case quote:
			p.pos++
			return unescape(p.src[start : p.pos-1])
		}
	}
	p.pos = len(p.src)
	p.expected("the end of a string")
	return ""
}

func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for {
		plain, rest, found := strings.Cut(text, `\`)
		out.WriteString(plain)
		if !found || rest == "" {
			return out.String()
		}
		if units, after := codeUnits(text[len(plain):]); len(units) > 0 {
			out.WriteString(string(utf16.Decode(units)))
			text = after
			continue
		}
		c := rest[0]
		if i := strings.IndexByte("nrt", c); i >= 0 {
			c = "\n\r\t"[i]
		}
		out.WriteByte(c)
		text = rest[1:]
	}
}

// codeUnits reads a run of \uXXXX escapes, which may hold surrogate pairs.
func codeUnits(text string) (units []uint16, rest string) {
	const width = len(`\u0000`)
	for len(text) >= width && strings.HasPrefix(text, `\u`) {
		unit, err := strconv.ParseUint(text[2:width], 16, 16)
		if err != nil {
			break
		}
		units, text = append(units, uint16(unit)), text[width:]
	}
	return units, text
}

// peek skips white space and returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	for ; p.pos < len(p.src); p.pos++ {
		if c := p.src[p.pos]; c != ' ' && c != '\t' && c != '\r' && c != '\n' {
			return c
		}
	}
	return 0
}

func (p *parser) accept(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.pos++
	return true
}

// expected never quotes what it found, which could be part of an address.
func (p *parser) expected(what string) {
	if p.pos >= len(p.src) {
		p.fail(problem.New(problem.Truncated, "the .tdt file is cut off; copy it from the tournament PC again, or use an autosave"))
		return
	}
	p.fail(problem.New(problem.Malformed, "the .tdt file is damaged: expected %s near byte %d", what, p.pos+1))
}

func (p *parser) fail(fault *problem.Problem) {
	if p.fault == nil {
		p.fault = fault
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNamePart(c byte) bool {
	return isDigit(c) || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_' || c == '$' || c == '.'
}
