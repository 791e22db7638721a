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
	"context"
	"log/slog"
	"os"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/text"
)

// MaxProblems is how many of an upload's problems are kept.
const MaxProblems = 100

// Uploads holds every account's uploads.
type Uploads struct {
	Accounts *account.Accounts
	Queue    jobs.Queue
	Log      *slog.Logger
}

// A Reader knows what one kind of account's files mean.
type Reader interface {
	// Read parses a file. It calls save with each part as that is ready, and
	// at least once. What is wrong with the file goes into the progress; an
	// error is a passing fault, or one that save returned. A Forbidden refusal
	// turns the file away until someone with more rights sends it.
	Read(ctx context.Context, file File, save func(part []byte, progress Progress) error) error
}

// Options are what an uploader knows that a file may not say.
type Options struct {
	Hero      string        `json:"hero,omitempty"`
	DateOrder string        `json:"date_order,omitempty"`
	Encoding  text.Encoding `json:"encoding,omitempty"`
	Columns   string        `json:"columns,omitempty"`
	Date      string        `json:"date,omitempty"`
}

// A File is an upload to be read.
type File struct {
	Name    string
	Content *os.File
	Options Options
	Sender  account.Scope

	// From is how far an earlier, interrupted Read got.
	From Progress
}

// Progress is how much of a file has been read, from its start.
type Progress struct {
	Cursor   int               `json:"cursor,omitempty"` // the reader's own mark
	Items    int               `json:"items"`            // hands, stubs of hands, summaries or nights in the parts
	Skipped  int               `json:"skipped"`
	Problems []problem.Problem `json:"problems,omitempty"`
	Complete bool              `json:"complete"`

	PassedOver int `json:"passed_over,omitempty"` // lines, in hands that were read
}

// Skip counts something that was left out.
func (p *Progress) Skip(why problem.Problem) {
	p.Skipped++
	p.Problems = append(p.Problems, why)
	if len(p.Problems) > 2*MaxProblems { // trimming each time would cost more than reading
		p.Problems = problem.Fairly(p.Problems, MaxProblems)
	}
}

// SkipAll counts all that a later stretch of the file left out.
func (p *Progress) SkipAll(later Progress) {
	p.Skipped += later.Skipped
	p.PassedOver += later.PassedOver
	p.Problems = problem.Fairly(append(p.Problems, later.Problems...), MaxProblems)
}
