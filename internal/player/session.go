package player

import (
	"context"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

// Session returns the session with an id, and the track that it is in.
func (p *Players) Session(ctx context.Context, head *account.Head, id string) (score.Session, facts.Track, error) {
	return findSession(id, func(track facts.Track) (*score.Results, error) { return p.History(ctx, head, track) })
}

func findSession(id string, historyOf func(facts.Track) (*score.Results, error)) (score.Session, facts.Track, error) {
	key, ok := score.ParseSessionID(id)
	if !ok {
		return score.Session{}, 0, refusal.Missing("session")
	}
	history, err := historyOf(key.Track)
	if err != nil {
		return score.Session{}, 0, err
	}
	session, ok := key.Find(history.Sessions)
	if !ok {
		return score.Session{}, 0, refusal.Missing("session")
	}
	return session, key.Track, nil
}
