package player

import (
	"context"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/search"
)

// A HandSearch asks for one page of a track's hands.
type HandSearch struct {
	search.Query
	Track  facts.Track
	Limit  int
	Cursor string
}

// parse returns the search, and the track that it is of. history gives a track's sessions.
func (q *HandSearch) parse(history func(facts.Track) (*score.Results, error)) (*search.Search, facts.Track, error) {
	if q.Session == "" {
		s, err := q.Search(q.Track, q.Limit, q.Cursor)
		return s, q.Track, err
	}
	session, track, err := findSession(q.Session, history)
	if err != nil {
		return nil, 0, err
	}
	s, err := q.Search(track, q.Limit, q.Cursor)
	s.Filter.Narrow(session.Start, session.End.Add(time.Second))
	return s, track, err
}

// Search finds hands.
func (p *Players) Search(ctx context.Context, head *account.Head, q *HandSearch) (search.HandPage, error) {
	return ask(ctx, p, head, func(l *ledger.Ledger) (search.HandPage, error) {
		s, track, err := q.parse(func(track facts.Track) (*score.Results, error) { return l.Rate(ctx, track) })
		if err != nil {
			return search.HandPage{}, err
		}
		return l.Search(ctx, s, track)
	})
}
