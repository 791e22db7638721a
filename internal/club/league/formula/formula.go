// Package formula is the small language in which league points are written:
// arithmetic, conditions and a few functions over one player's result.
//
// expr-lang parses the text. Its tree is then translated node by node into a
// form that holds only what this package allows, so nothing else of that
// language can run. There are no loops, every number is a float64, and the
// first step without a finite value stops the evaluation and is pointed at.
package formula

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
)

const (
	maxLength = 1000 // characters
	maxSteps  = 200  // numbers, inputs, operators and calls, and so the cost of one evaluation
)

// A Formula is a checked expression. It is safe for concurrent use.
type Formula struct {
	source string
	root   *step
	reads  InputSet
}

// Parse checks an expression. Its error is an [*Error].
func Parse(source string) (*Formula, error) {
	f, err := parse(source)
	if err != nil {
		return nil, err.in(source)
	}
	return f, nil
}

// Reads returns the inputs that the expression mentions.
func (f *Formula) Reads() InputSet { return f.reads }

// Eval returns the expression's value, which is finite if the inputs are.
// Its error is an [*Error].
func (f *Formula) Eval(in *Values) (float64, error) {
	value, err := f.root.eval(in)
	if err != nil {
		return 0, err.in(f.source)
	}
	return value, nil
}

func parse(source string) (*Formula, *Error) {
	if err := checkText(source); err != nil {
		return nil, err
	}
	config := conf.CreateNew()
	// Without braces, "if" is the function that spreadsheets have.
	config.DisableIfOperator = !strings.Contains(source, "{")
	tree, err := parser.ParseWithConfig(source, config)
	if err != nil {
		return nil, syntaxError(source, err)
	}
	var t translator
	root, fault := t.expect(number, tree.Node)
	if fault != nil {
		return nil, fault
	}
	return &Formula{source: source, root: root, reads: t.reads}, nil
}

func checkText(source string) *Error {
	if strings.TrimSpace(source) == "" {
		return errorAt(0, "the expression is empty")
	}
	if utf8.RuneCountInString(source) > maxLength {
		return errorAt(maxLength, "the expression is longer than %d characters", maxLength)
	}
	// expr-lang would read "players // 2" as players and a comment.
	for _, comment := range []string{"//", "/*"} {
		if before, _, found := strings.Cut(source, comment); found {
			return errorAt(utf8.RuneCountInString(before), "%s is not an operator; to divide and round down, write floor(a / b)", comment)
		}
	}
	return nil
}

// syntaxError rewords the parser's complaints about the commonest slips.
func syntaxError(source string, err error) *Error {
	var cause *file.Error
	if !errors.As(err, &cause) {
		return errorAt(0, "%v", err)
	}
	switch {
	case strings.Contains(cause.Message, "token EOF"):
		end := utf8.RuneCountInString(strings.TrimRight(source, " \t\r\n"))
		return errorAt(end, "the expression ends too soon; a value or a closing bracket is missing")
	case strings.Contains(cause.Message, `Operator("=")`):
		return errorAt(cause.From, "unexpected =; write only what comes after \"points =\", and compare with ==")
	case strings.Contains(cause.Message, `Operator("in")`):
		return errorAt(cause.From, "unexpected \"in\"; the buy-in is written buyin")
	case strings.HasPrefix(cause.Message, "unexpected token"):
		text := []rune(source)
		to := min(cause.To, len(text))
		return errorAt(cause.From, "unexpected %q", string(text[min(cause.From, to):to]))
	}
	return errorAt(cause.From, "%s", cause.Message)
}
