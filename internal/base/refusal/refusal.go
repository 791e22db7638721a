// Package refusal is the one error for what a caller did wrong, or may not do.
// Its message is safe to show. Any other error is a fault of the system.
package refusal

import (
	"errors"
	"fmt"
	"time"
)

// A Kind is the broad reason for a refusal.
type Kind int

// The kinds.
const (
	Invalid Kind = iota
	Unauthenticated
	Forbidden
	NotFound
	Conflict
	TooLarge
	OverQuota
	Busy
	Incomplete
	WrongMethod
	WrongMediaType
)

// An Error is a refusal.
type Error struct {
	Kind       Kind
	Code       string // stable, for programs
	Message    string // for people
	RetryAfter time.Duration

	// What is at fault may be a parameter, or a field by its JSON path, such as
	// "adjustments[2].reason".
	Parameter, Field string
}

// New returns a refusal.
func New(kind Kind, code, format string, args ...any) *Error {
	return &Error{Kind: kind, Code: code, Message: fmt.Sprintf(format, args...)}
}

// Missing refuses a request for something that does not exist, such as "upload".
func Missing(what string) *Error { return New(NotFound, "not_found", "There is no such %s.", what) }

// ErrBadCursor refuses a cursor that no page gave out.
var ErrBadCursor = New(Invalid, "bad_cursor", "The cursor is not one that this list gave out.")

func (e *Error) Error() string { return e.Message }

// Is reports whether err is a refusal of the given kind.
func Is(err error, kind Kind) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Kind == kind
}
