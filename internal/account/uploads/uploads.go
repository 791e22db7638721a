// Package uploads follows a file from its arrival to its outcome, for players and
// clubs alike, so that it is never lost or counted twice whatever fails.
//
// An upload goes through these states, each brought about in the file named:
//
//	awaited   submit.go   announced through the API; its bytes are on their way to the inbox
//	reading   take.go     copied from the inbox to the account's own files
//	read      read.go     read into parts, with a job queued to merge them
//	merged    outcome.go  part of the account's results
//
// A file put straight into the inbox starts at reading. The other ends are:
//
//	empty     read.go     nothing in it could be used
//	refused   take.go     turned away for a cause outside its content, so it may be sent again
//	deleted   delete.go   a tombstone, which keeps late events from bringing it back
//
// Every step can be repeated, and the object leaves the inbox only after read.
package uploads

import (
	"log/slog"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
)

// Uploads holds every account's uploads.
type Uploads struct {
	Accounts *account.Accounts
	Queue    jobs.Queue
	Log      *slog.Logger
}
