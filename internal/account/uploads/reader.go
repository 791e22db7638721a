package uploads

import (
	"context"
	"os"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/text"
)

// MaxProblems is how many of an upload's problems are kept.
const MaxProblems = 100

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
