package league

import (
	"errors"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/league/formula"
)

// The codes of an [Error]. They are part of the API and never change.
const (
	UnknownFormula problem.Code = "unknown_formula" // no formula has that name
	InvalidFormula problem.Code = "invalid_formula" // an expression or table is wrong in itself
	InvalidSeason  problem.Code = "invalid_season"
	InvalidGame    problem.Code = "invalid_game"
	InvalidNight   problem.Code = "invalid_night"  // a night holds a figure that cannot be scored
	FormulaFailed  problem.Code = "formula_failed" // an expression has no value on one night
)

// An Error is a fault in what the caller passed, worded for the organiser.
type Error struct {
	Code    problem.Code
	Message string // complete in itself
	Field   string // the setting at fault by its JSON path, such as "adjustments[2].reason"; may be empty
	NightID string // the night at fault; may be empty
	// Line and Column, both from 1, point into an expression. They are 0
	// when the fault is elsewhere.
	Line, Column int
}

func (e *Error) Error() string { return e.Message }

func fieldError(code problem.Code, field, format string, args ...any) *Error {
	return &Error{Code: code, Field: field, Message: field + ": " + fmt.Sprintf(format, args...)}
}

func nightError(code problem.Code, n *Tournament, format string, args ...any) *Error {
	return &Error{Code: code, NightID: n.ID, Message: n.title() + " cannot be scored: " + fmt.Sprintf(format, args...)}
}

// pointingAt takes over the place in an expression that cause names, if any.
func (e *Error) pointingAt(cause error) *Error {
	if at, ok := errors.AsType[*formula.Error](cause); ok {
		e.Line, e.Column = at.Line, at.Column
	}
	return e
}

// under places a field's error within the i-th item of a list.
func (e *Error) under(list string, i int) *Error {
	prefix := fmt.Sprintf("%s[%d].", list, i)
	e.Field, e.Message = prefix+e.Field, prefix+e.Message
	return e
}
