// Package worker is what runs on an inbox object's event, and on a schedule.
//
// [Worker.Ingest] takes the object in, which queues a job. One worker at a time
// then does all of the account's jobs: it builds a new generation of results, and
// commits that by replacing the head. Every step can be repeated, and
// [Worker.Sweep] repeats those that were cut short. docs/architecture.md has the
// reasoning.
package worker

import (
	"context"
	"log/slog"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/export"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/webhooks"
)

// A Worker takes in uploads and does jobs, for every account.
type Worker struct {
	Accounts *account.Accounts
	Queue    jobs.Queue
	Uploads  *uploads.Uploads
	Exports  *export.Exports
	Webhooks *webhooks.Webhooks
	Domains  map[account.Kind]Domain
	Log      *slog.Logger
}

// A Domain is what an account's files mean: hands, or tournament nights.
type Domain interface {
	uploads.Reader
	export.Source

	// Merge adds uploads to g, works out its results, and says what each upload
	// changed. The results must not depend on order or repeats.
	Merge(ctx context.Context, g *account.Generation, batch Batch) ([]uploads.Import, error)

	// Objects lists the keys from Generation.Put that head still needs.
	Objects(ctx context.Context, head *account.Head) ([]string, error)
}

// A Scorer is a [Domain] that can say how a commit moved its scores.
type Scorer interface {
	Changes(before, after *account.Head) ([]uploads.Change, error)
}

// A Batch is the uploads of one merge.
type Batch struct {
	Uploads []*uploads.Record

	// Whole means that these are all that the account has, so what earlier
	// merges added must be forgotten.
	Whole bool
}
