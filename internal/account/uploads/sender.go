package uploads

import (
	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// A file is read with the widest rights that it was sent with, however often it
// is read. Whoever can write to the inbox is the operator, and has them all.

// unknownScope stands for a sender whom format 1 did not note.
const unknownScope account.Scope = "unknown"

// sender returns the scope that u is read with.
func (u *Record) sender() account.Scope {
	if u.Limit == "" {
		return account.FullScope
	}
	return u.Limit
}

// sentBy notes another sender of the same bytes, and reports whether that
// gives the upload full rights.
func (u *Record) sentBy(scope account.Scope) (widened bool) {
	if scope != account.FullScope || u.Limit == "" {
		return false
	}
	u.Limit = ""
	return true
}

// MayExceedRights reports whether u's file may hold what its sender may not
// send. It stays out of exports, or the owner would import it with full rights.
func (u *Record) MayExceedRights() bool { return u.Limit != "" && u.is(awaited, reading, refused) }

// checkRereading keeps an upload token from replacing what another's file gave.
func (u *Record) checkRereading(scope account.Scope, options Options) error {
	if scope == account.UploadScope && u.sender() != scope && u.Options != options && !u.is(empty) {
		return refusal.New(refusal.Conflict, "options_differ",
			"This file was sent before with other options, as upload %s. It takes a full token to read it again.", u.ID)
	}
	return nil
}
