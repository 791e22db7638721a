package club

import (
	"context"
	"encoding/json"
	"slices"
	"sync"

	"github.com/pokeriq/pokeriq/internal/base/memo"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// A workshop works out the tables that are not stored. It makes one at a time,
// which bounds its memory, and keeps the latest for their other pages and readers.
type workshop struct {
	bench  sync.Mutex
	tables memo.Memo[wholeTable]
}

// table returns a table that is shared, and so must not be changed.
func (w *workshop) table(ctx context.Context, s shelf.Shelf, choice Choice) (wholeTable, error) {
	key, err := json.Marshal([]any{s.Key, choice})
	if err != nil {
		return wholeTable{}, err
	}
	if t, kept := w.tables.Get(string(key)); kept {
		return t, nil
	}
	w.bench.Lock()
	defer w.bench.Unlock()
	if t, kept := w.tables.Get(string(key)); kept {
		return t, nil
	}
	t, err := computedTable(ctx, s, choice)
	if err == nil {
		w.tables.Put(string(key), t, len(key)+weightOf(t.Standings), maxResults)
	}
	return t, err
}

// weightOf measures a table's memory in results.
func weightOf(t league.Standings) int {
	const resultsPerRow = 4
	weight := len(t.Nights) + resultsPerRow*(len(t.Rows)+len(t.Season.Adjustments))
	for i := range t.Rows {
		weight += len(t.Rows[i].Results)
	}
	return weight
}

func computedTable(ctx context.Context, s shelf.Shelf, choice Choice) (wholeTable, error) {
	chosen, nights, err := seasonWithNights(ctx, s, choice.Season)
	if err != nil {
		return wholeTable{}, err
	}
	if choice.Scoring != nil {
		chosen.Now.Scoring = *choice.Scoring
	}
	t := tableOf(chosen, nights)
	if !hasSite(s) { // its nights lack their rake
		for i := range t.Rows {
			t.Rows[i].Totals = league.Totals{}
		}
	}
	return t, nil
}

// seasonWithNights reads only the nights within the season's dates, unless it
// needs the others for the name of a player who has nothing but an adjustment.
func seasonWithNights(ctx context.Context, s shelf.Shelf, id string) (season, []league.Tournament, error) {
	chosen, err := storedSeason(ctx, s, id)
	if err != nil {
		return chosen, nil, err
	}
	dates, err := shelf.Value[[]string](ctx, s, scoringDates)
	if err != nil {
		return chosen, nil, err
	}
	rules := chosen.Now
	first, end := within(dates, rules)
	nights, err := scoringNights(ctx, s, first, end)
	if err == nil && len(nights) < len(dates) && adjustsAbsentee(rules, nights) {
		nights, err = scoringNights(ctx, s, 0, len(dates))
	}
	return chosen, nights, err
}

func scoringNights(ctx context.Context, s shelf.Shelf, first, end int) ([]league.Tournament, error) {
	l, err := shelf.Open[league.Tournament](ctx, s, scoringList)
	nights := make([]league.Tournament, end-first)
	for i := 0; i < len(nights) && err == nil; i++ {
		nights[i], _, err = l.At(ctx, first+i)
	}
	return nights, err
}

func adjustsAbsentee(rules Rules, nights []league.Tournament) bool {
	played := make(map[string]bool)
	for _, n := range nights {
		for _, r := range n.Results {
			played[r.PlayerID] = true
		}
	}
	return slices.ContainsFunc(rules.Adjustments, func(a league.Adjustment) bool { return !played[a.PlayerID] })
}
