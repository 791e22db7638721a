package player

import (
	"context"
	"iter"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/scan"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// A part closes at either size. The second lets an upload of mostly skipped
// hands note its progress too.
const (
	handsPerPart  = 65_536
	chunksPerPart = 8_192
)

// Read implements [worker.Domain]. Its cursor counts the chunks of the scan.
func (p *Players) Read(ctx context.Context, file uploads.File, save func([]byte, uploads.Progress) error) error {
	opts := scan.Options{
		Options: handfile.Options{Hero: file.Options.Hero}, Encoding: file.Options.Encoding, Skip: file.From.Cursor, Workers: p.ScanWorkers,
	}
	progress, part := file.From, new(ledger.Part)
	flush := func() error {
		progress.Items += part.Items()
		data := part.Bytes()
		part = new(ledger.Part)
		return save(data, progress)
	}
	for chunk, err := range scan.Hands(unpack.Files(file.Name, file.Content), opts, sealChunk) {
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return err
		}
		part.Add(&chunk.batch)
		progress.SkipAll(chunk.skipped)
		progress.Cursor++
		if part.Items() >= handsPerPart || progress.Cursor%chunksPerPart == 0 {
			if err := flush(); err != nil {
				return err
			}
		}
	}
	progress.Complete = true
	return flush()
}

// A sealedChunk is one chunk of a file, ready for a part.
type sealedChunk struct {
	batch   ledger.Batch
	skipped uploads.Progress
}

func sealChunk(entries iter.Seq[handfile.Entry]) *sealedChunk {
	c := new(sealedChunk)
	c.skipped = collect(entries, &c.batch)
	c.batch.Seal()
	return c
}

// A collector takes what a file holds.
type collector interface {
	Add(*poker.Hand)
	AddStub(ledger.Stub) // for a hand of the hero's that could not be read
	AddSummary(*tournament.Summary)
}

// collect gives the entries to a collector, and returns their problems.
func collect(entries iter.Seq[handfile.Entry], into collector) (skipped uploads.Progress) {
	for e := range entries {
		switch {
		case e.Hand != nil:
			into.Add(e.Hand)
			skipped.PassedOver += e.PassedOver
		case e.Summary != nil:
			into.AddSummary(e.Summary)
		default:
			skipped.Skip(e.Problem.At(e.File, e.Line))
		}
		if e.Missing != nil {
			into.AddStub(ledger.StubOf(e.Missing))
		}
	}
	return skipped
}
