package player

import (
	"context"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// Query runs one of package stats' queries over a track.
func Query[T any](
	ctx context.Context, p *Players, head *account.Head, track facts.Track, f stats.Filter, query func([]stats.Run, stats.Filter) (T, error),
) (T, error) {
	return ask(ctx, p, head, func(l *ledger.Ledger) (T, error) { return query(l.Runs(ctx, track, f), f) })
}

// Table is the [Query] of [stats.Table].
func (p *Players) Table(
	ctx context.Context, head *account.Head, track facts.Track, f stats.Filter, by stats.GroupBy,
) (stats.TableResult, error) {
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
