// Package ingest takes uploads from arrival to results, for players and clubs
// alike, so that nothing is lost or counted twice whatever fails.
//
// An object in the inbox is copied to the account's own files and read into
// parts, and a job to merge it is queued. Only then does it leave the inbox. One
// worker at a time merges all of an account's queued jobs into a new immutable
// generation, and commits it by replacing the account's head. Every step can be
// repeated, and [Engine.Sweep] repeats those that were cut short.
//
// What a file means is up to a [Domain]. docs/architecture.md has the reasoning.
package ingest

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/store"
)

const (
	// WorkerLifetime is the longest that a worker may run, which is Lambda's
	// limit. What is older than this, with a margin, has nobody working on it.
	WorkerLifetime = 15 * time.Minute
	abandonedAfter = WorkerLifetime + time.Minute

	// handOverMargin is the time left at which a worker starts nothing new.
	handOverMargin = 4 * time.Minute

	leaseTerm     = 5 * time.Minute
	uploadURLTerm = 15 * time.Minute
	exportTerm    = 24 * time.Hour

	jobsPerMerge  = 256
	itemsPerMerge = 2_000_000
	pageSize      = 500
	parallelCalls = 16

	// MaxProblems is how many of an upload's problems are kept.
	MaxProblems = 100
)

// An Engine runs the life of every upload.
type Engine struct {
	Store    store.Store
	Accounts *account.Accounts
	Domains  map[account.Kind]Domain
	Log      *slog.Logger

	impatient bool // gives failing work no rest
	editLocks [64]sync.Mutex
}

func (e *Engine) now() time.Time { return e.Accounts.Now().UTC() }

// errHandOver stops a worker that is short of time. Its progress is stored.
var errHandOver = errors.New("short of time")

func shortOfTime(ctx context.Context) bool {
	deadline, ok := ctx.Deadline()
	return ok && time.Until(deadline) < handOverMargin
}

// A Domain is what an account's files mean: hands, or tournament nights.
type Domain interface {
	// Read parses a file. It calls save with each part as that is ready, and
	// at least once. What is wrong with the file goes into the progress; an
	// error is a passing fault, or one that save returned.
	Read(ctx context.Context, file File, save func(part []byte, progress Progress) error) error

	// Merge adds uploads to g, recomputes its results, and says what each
	// upload changed. The outcome must not depend on order or repeats.
	Merge(ctx context.Context, g *Generation, uploads []Staged) ([]Import, error)

	// Objects lists the keys from Generation.Put that head still needs.
	Objects(ctx context.Context, head *account.Head) ([]string, error)

	// Export writes the account's results, and anything else that is not an
	// uploaded file, to the files that it creates.
	Export(ctx context.Context, head *account.Head, create func(name string) (io.Writer, error)) error
}

// Options are what an uploader knows that a file may not say.
type Options struct {
	Hero      string `json:"hero,omitempty"`
	DateOrder string `json:"date_order,omitempty"`
}

// A File is an upload to be read.
type File struct {
	Name    string
	Content *os.File
	Options Options

	// From is how far an earlier, interrupted Read got.
	From Progress
}

// Progress is how much of a file has been read, from its start.
type Progress struct {
	Cursor   int               `json:"cursor,omitempty"` // the domain's own mark
	Items    int               `json:"items"`            // hands or nights in the parts
	Skipped  int               `json:"skipped"`
	Problems []problem.Problem `json:"problems,omitempty"`
	Complete bool              `json:"complete"`
}

// Skip counts something that was left out.
func (p *Progress) Skip(why problem.Problem) {
	if p.Skipped++; len(p.Problems) < MaxProblems {
		p.Problems = append(p.Problems, why)
	}
}

// SkipAll counts all that a later stretch of the file left out.
func (p *Progress) SkipAll(later Progress) {
	p.Skipped += later.Skipped
	p.Problems = append(p.Problems, later.Problems[:min(len(later.Problems), MaxProblems-len(p.Problems))]...)
}

// Staged is an upload that has been read.
type Staged struct {
	ID       string
	Filename string
	Parts    []string // object keys
}

// An Import is what an upload changed.
type Import struct {
	Added     int               `json:"added" doc:"Hands or nights that the account did not have."`
	Duplicate int               `json:"duplicate" doc:"Those that it had already, or that came twice."`
	Skipped   int               `json:"skipped" doc:"Hands, nights or files that could not be used."`
	Problems  []problem.Problem `json:"problems" doc:"Why, for the first 100."`
	Tracks    []TrackImport     `json:"tracks" doc:"Where a player's new hands went."`
}

// A TrackImport is the hands that an upload added to one track.
type TrackImport struct {
	Mode  string `json:"mode" enum:"cash,tournament"`
	Game  string `json:"game" enum:"holdem,omaha"`
	Play  bool   `json:"play"`
	Added int    `json:"added"`
}

// After returns a merge's outcome together with what reading had left out.
func (i Import) After(read Progress) Import {
	problems := append(append([]problem.Problem{}, read.Problems...), i.Problems...)
	i.Problems = problems[:min(len(problems), MaxProblems)]
	i.Skipped += read.Skipped
	i.Tracks = append([]TrackImport{}, i.Tracks...)
	return i
}
