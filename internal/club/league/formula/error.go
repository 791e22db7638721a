package formula

import (
	"fmt"
	"strings"
)

// An Error is a fault at one place in an expression.
type Error struct {
	Reason string
	Offset int // characters before the fault
	Line   int // from 1
	Column int // in characters, from 1
}

func (e *Error) Error() string {
	if e.Line > 1 {
		return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Reason)
	}
	return fmt.Sprintf("column %d: %s", e.Column, e.Reason)
}

func errorAt(offset int, format string, args ...any) *Error {
	return &Error{Reason: fmt.Sprintf(format, args...), Offset: offset}
}

// in works out the line and column that the offset has in source.
func (e *Error) in(source string) *Error {
	text := []rune(source)
	e.Offset = min(max(e.Offset, 0), len(text))
	before := string(text[:e.Offset])
	e.Line = 1 + strings.Count(before, "\n")
	e.Column = 1 + len([]rune(before[strings.LastIndexByte(before, '\n')+1:]))
	return e
}
