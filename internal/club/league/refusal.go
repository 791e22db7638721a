package league

import (
	"fmt"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// The codes of this package's refusals. They are part of the API and never change.
const (
	UnknownFormula = "unknown_formula" // no formula has that name
	InvalidFormula = "invalid_formula" // an expression or table is wrong in itself
	InvalidSeason  = "invalid_season"
	InvalidGame    = "invalid_game"
	InvalidNight   = "invalid_night"  // a night holds a figure that cannot be scored
	FormulaFailed  = "formula_failed" // an expression has no value on one night
)

// FieldError refuses one setting, which it names by its JSON path.
func FieldError(code, field, format string, args ...any) *refusal.Error {
	return &refusal.Error{Code: code, Field: field, Message: field + ": " + fmt.Sprintf(format, args...)}
}

func nightError(code string, n *Tournament, format string, args ...any) *refusal.Error {
	return refusal.New(refusal.Invalid, code, "%s cannot be scored: %s", n.title(), fmt.Sprintf(format, args...))
}

// inItem places a field's error within the i-th item of a list.
func inItem(list string, i int, e *refusal.Error) *refusal.Error {
	prefix := fmt.Sprintf("%s[%d].", list, i)
	e.Field, e.Message = prefix+e.Field, prefix+e.Message
	return e
}
