package player

import (
	"context"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/worker"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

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
		imports[i] = importOf(u.Filename, tallies[:len(u.Parts)]...)
		tallies = tallies[len(u.Parts):]
	}
	return imports, nil
}

// publish puts the ledger, and the scores of the tracks that changed, in the head.
func publish(ctx context.Context, g *account.Generation, l *ledger.Ledger, changed []facts.Track) error {
	for _, track := range changed {
		rating, err := l.RateWithHands(ctx, track)
		if err == nil {
			err = g.Head.SaveGzipped(trackSection(track), rating.Track)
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

// importOf reports what the parts of one upload added.
func importOf(filename string, tallies ...ledger.Tally) (result uploads.Import) {
	var added [facts.Tracks]int
	var overLimit int
	tournaments := tournament.Outcomes{} // each counts once, in whichever parts its summaries are
	for _, t := range tallies {
		for track, n := range t.Added {
			added[track] += n
		}
		result.Duplicate += t.Duplicate
		overLimit += t.OverLimit
		for key, outcome := range t.Tournaments {
			tournaments.Note(key, outcome)
		}
	}
	for track := range facts.Track(facts.Tracks) {
		if n := added[track]; n > 0 {
			result.Added += n
			result.Tracks = append(result.Tracks, uploads.TrackImport{Mode: track.Mode(), Game: track.Game(), Play: track.Play(), Added: n})
		}
	}
	result.TournamentsAdded, result.TournamentsDuplicate = tournaments.Count(tournament.Added), tournaments.Count(tournament.Repeated)

	leftOut := func(n int, limit string) {
		if n > 0 {
			const text = "The account is at its limit of %s, so %d were left out. Delete an upload to make room."
			result.Skipped += n
			result.Problems = append(result.Problems, problem.New(problem.TooLarge, text, limit, n).At(filename, 0))
		}
	}
	leftOut(overLimit, "5 million hands")
	leftOut(tournaments.Count(tournament.NoRoom), "200,000 tournament summaries")
	return result
}
