package player

import (
	"context"
	"encoding/json"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/stats"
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

// ask answers a question from the ledger of head, or of a later head.
func ask[T any](ctx context.Context, p *Players, head *account.Head, answer func(*ledger.Ledger) (T, error)) (T, error) {
	return account.Consistently(ctx, p.Accounts, head, func(head *account.Head) (result T, err error) {
		l, err := p.open(ctx, head)
		if err != nil {
			return result, err
		}
		return answer(l)
	})
}

// History returns a track's sessions, and when its leaks opened and closed.
func (p *Players) History(ctx context.Context, head *account.Head, track facts.Track) (*score.Results, error) {
	return ask(ctx, p, head, func(l *ledger.Ledger) (*score.Results, error) { return l.Rate(ctx, track) })
}

// Query runs one of package stats' queries over a track.
func Query[T any](ctx context.Context, p *Players, head *account.Head, track facts.Track, f stats.Filter, query func([]stats.Run, stats.Filter) (T, error)) (T, error) {
	return ask(ctx, p, head, func(l *ledger.Ledger) (T, error) { return query(l.Runs(ctx, track, f), f) })
}

// Table is the [Query] of [stats.Table].
func (p *Players) Table(ctx context.Context, head *account.Head, track facts.Track, f stats.Filter, by stats.GroupBy) (stats.TableResult, error) {
	table, err := Query(ctx, p, head, track, f, func(runs []stats.Run, f stats.Filter) (stats.TableResult, error) {
		return stats.Table(runs, f, by)
	})
	if readEarlier(head) {
		withholdNewStatistics(table.Stats)
		for _, group := range table.Groups {
			withholdNewStatistics(group.Stats)
		}
	}
	return table, err
}

// Money is the [Query] of [stats.MoneyWon]. Its lists are nil until the account is upgraded.
func (p *Players) Money(ctx context.Context, head *account.Head, track facts.Track, f stats.Filter) (stats.MoneyResult, error) {
	if readEarlier(head) {
		return stats.MoneyResult{}, nil
	}
	return Query(ctx, p, head, track, f, stats.MoneyWon)
}
