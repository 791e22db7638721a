package player

import (
	"context"
	"iter"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/worker"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/facts"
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
	type digest struct {
		ledger.Batch
		skipped uploads.Progress
	}
	digestChunk := func(entries iter.Seq[handfile.Entry]) *digest {
		d := new(digest)
		sortEntries(entries, d.Add, d.AddStub, d.AddSummary, &d.skipped)
		d.Seal()
		return d
	}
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
	for d, err := range scan.Hands(unpack.Files(file.Name, file.Content), opts, digestChunk) {
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return err
		}
		part.Add(&d.Batch)
		progress.SkipAll(d.skipped)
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

// sortEntries gives each hand to use, each of the hero's that was not read to miss,
// and each tournament's summary to keep. It notes each problem in skipped.
func sortEntries(entries iter.Seq[handfile.Entry], use func(*poker.Hand), miss func(ledger.Stub), keep func(*tournament.Summary), skipped *uploads.Progress) {
	for e := range entries {
		switch {
		case e.Hand != nil:
			use(e.Hand)
			skipped.PassedOver += e.PassedOver
		case e.Summary != nil:
			keep(e.Summary)
		default:
			skipped.Skip(e.Problem.At(e.File, e.Line))
		}
		if e.Missing != nil {
			miss(ledger.StubOf(e.Missing))
		}
	}
}

// Merge implements [worker.Domain].
func (p *Players) Merge(ctx context.Context, g *account.Generation, batch worker.Batch) ([]uploads.Import, error) {
	if batch.Whole {
		g.Head.Drop(ledgerSection)
	}
	l, err := p.open(ctx, g.Head)
	if err != nil {
		return nil, err
	}
	var parts []string
	for _, u := range batch.Uploads {
		parts = append(parts, u.Parts...)
	}
	merger := l.Merger(g.Put)
	tallies, err := merger.Add(ctx, parts)
	if err != nil {
		return nil, err
	}
	changed, err := merger.Commit(ctx)
	if err != nil {
		return nil, err
	}
	if err := publish(ctx, g, l, changed); err != nil {
		return nil, err
	}
	imports := make([]uploads.Import, len(batch.Uploads))
	for i, u := range batch.Uploads {
		imports[i], tallies = importOf(u.Filename, tallies[:len(u.Parts)]...), tallies[len(u.Parts):]
	}
	return imports, nil
}

// publish puts the ledger, and the scores of the tracks that changed, in the head.
func publish(ctx context.Context, g *account.Generation, l *ledger.Ledger, changed []facts.Track) error {
	for _, track := range changed {
		rating, err := l.RateWithHands(ctx, track)
		if err == nil {
			err = g.Head.Save(trackSection(track), rating.Track)
		}
		if err != nil {
			return err
		}
	}
	for track := range facts.Track(facts.Tracks) {
		if !l.Has(track) {
			g.Head.Drop(trackSection(track))
		}
	}
	if err := g.Head.Save(skippedSection, l.Skipped()); err != nil {
		return err
	}
	return g.Head.Save(ledgerSection, l.Key())
}

func importOf(filename string, tallies ...ledger.Tally) (result uploads.Import) {
	for track := range facts.Track(facts.Tracks) {
		added := 0
		for _, t := range tallies {
			added += t.Added[track]
		}
		result.Added += added
		if added > 0 {
			result.Tracks = append(result.Tracks, uploads.TrackImport{Mode: track.Mode(), Game: track.Game(), Play: track.Play(), Added: added})
		}
	}
	for _, t := range tallies {
		result.Duplicate += t.Duplicate
		result.Skipped += t.OverLimit
	}
	if result.Skipped > 0 {
		result.Problems = append(result.Problems, problem.New(problem.TooLarge,
			"The account is at its limit of 5 million hands, so %d were left out. Delete an upload to make room.", result.Skipped).At(filename, 0))
	}
	countTournaments(&result, filename, tallies)
	return result
}
