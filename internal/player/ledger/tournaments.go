package ledger

import (
	"context"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/stats"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// A player has few tournament summaries beside their hands, so one object holds them all.

// Tournaments returns the results of the tournaments that have a summary.
func (l *Ledger) Tournaments(ctx context.Context) (tournament.Results, error) {
	book, err := l.readBook(ctx)
	if err != nil {
		return tournament.Results{}, err
	}
	played, err := stats.Tournaments(l.runs(ctx, l.shardsOf(facts.TournamentTracks()))...)
	return book.Results(played), err
}

// Played returns the tournaments that the set has hands from.
func (s *Set) Played() tournament.Played {
	played := tournament.Played{}
	for _, e := range s.entries {
		played.Note(&e.Facts)
	}
	return played
}

func (l *Ledger) readBook(ctx context.Context) (*tournament.Book, error) {
	book := new(tournament.Book)
	if l.bookKey == "" {
		return book, nil
	}
	return book, load(ctx, l.objects, l.bookKey, book.Read)
}

func (m *Merger) addSummaries(ctx context.Context, summaries []*tournament.Summary) (outcomes tournament.Outcomes, err error) {
	if len(summaries) == 0 {
		return nil, nil
	}
	if m.book == nil {
		m.book, err = m.ledger.readBook(ctx)
		if err != nil {
			return nil, err
		}
	}
	outcomes = tournament.Outcomes{}
	for _, s := range summaries {
		outcome := m.book.Add(s)
		outcomes.Note(s.Key, outcome)
		m.bookChanged = m.bookChanged || outcome == tournament.Added
	}
	return outcomes, nil
}

func (m *Merger) commitBook(ctx context.Context) (err error) {
	if m.bookChanged {
		m.ledger.bookKey, err = m.put(ctx, wire.Pack(nil, m.book.Append([]byte{format})))
	}
	return err
}
