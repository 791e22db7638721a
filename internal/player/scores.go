package player

import (
	"context"
	"encoding/json"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

// Track returns a [score.Track] as JSON, from the head alone.
func Track(head *account.Head, track facts.Track) (json.RawMessage, error) {
	if stored, err := storedTrack(head, track); err != nil || stored != nil {
		return stored, err
	}
	var skipped ledger.Skipped
	if err := head.Load(skippedSection, &skipped); err != nil {
		return nil, err
	}
	blank, err := score.Rate(track, nil, 0, skipped[track])
	if err != nil {
		return nil, err
	}
	for other := range facts.Track(facts.Tracks) {
		var brief score.OtherTrack
		if err := head.Load(trackSection(other), &brief); err != nil {
			return nil, err
		}
		if brief.Hands > 0 {
			blank.Track.OtherTracks = append(blank.Track.OtherTracks, brief)
		}
	}
	return json.Marshal(blank.Track)
}

// GzippedTrack returns what Track would, as it is stored. It is nil for a track
// that has no hands or is of an earlier edition, as Track must work those out.
func GzippedTrack(head *account.Head, track facts.Track) []byte {
	if head.Edition != Edition {
		return nil
	}
	return head.Gzipped(trackSection(track))
}

// Tracks is Track for each track that has hands.
func Tracks(head *account.Head) ([]json.RawMessage, error) {
	var tracks []json.RawMessage
	for track := range facts.Track(facts.Tracks) {
		stored, err := storedTrack(head, track)
		if err != nil {
			return nil, err
		}
		if stored != nil {
			tracks = append(tracks, stored)
		}
	}
	return tracks, nil
}

// storedTrack returns nil for a track without hands. One of an earlier edition
// gains the fields that have come since, as null.
func storedTrack(head *account.Head, track facts.Track) (json.RawMessage, error) {
	stored, err := head.Section(trackSection(track))
	if err != nil || stored == nil || head.Edition == Edition {
		return stored, err
	}
	var earlier score.Track
	if err := json.Unmarshal(stored, &earlier); err != nil {
		return nil, err
	}
	withholdUntilUpgraded(head, &earlier)
	return json.Marshal(earlier)
}

// History returns a track's sessions, and when its leaks opened and closed.
func (p *Players) History(ctx context.Context, head *account.Head, track facts.Track) (*score.Results, error) {
	return ask(ctx, p, head, func(l *ledger.Ledger) (*score.Results, error) { return l.Rate(ctx, track) })
}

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
