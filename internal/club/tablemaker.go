package club

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/pokeriq/pokeriq/internal/base/memo"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// A tableMaker works out the tables that are not stored. It makes one at a time,
// which bounds its memory, and keeps the latest for their other pages and readers.
type tableMaker struct {
	making sync.Mutex
	tables memo.Memo[wholeTable]
	nights memo.Memo[[]league.Tournament] // decoding them costs more than scoring them
}

// table returns a table that is shared, and so must not be changed.
func (m *tableMaker) table(ctx context.Context, s shelf.Shelf, choice Choice) (wholeTable, error) {
	key, err := json.Marshal([]any{s.Key, choice})
	if err != nil {
		return wholeTable{}, err
	}
	if t, kept := m.tables.Get(string(key)); kept {
		return t, nil
	}
	m.making.Lock()
	defer m.making.Unlock()
	if t, kept := m.tables.Get(string(key)); kept {
		return t, nil
	}
	t, err := m.compute(ctx, s, choice)
	if err == nil {
		m.tables.Put(string(key), t, len(key)+weightOf(t.Standings), maxResults)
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

func (m *tableMaker) compute(ctx context.Context, s shelf.Shelf, choice Choice) (wholeTable, error) {
	chosen, nights, err := m.seasonWithNights(ctx, s, choice.Season)
	if err != nil {
		return wholeTable{}, err
	}
	if choice.Scoring != nil {
		chosen.Now.Scoring = *choice.Scoring
	}
	t := tableOf(chosen, nights)
	if !isUpgraded(s) { // its nights lack their rake
		for i := range t.Rows {
			t.Rows[i].Totals = league.Totals{}
		}
	}
	return t, nil
}

// seasonWithNights reads only the nights within the season's dates, unless it
// needs the others for the name of a player who has nothing but an adjustment.
func (m *tableMaker) seasonWithNights(ctx context.Context, s shelf.Shelf, id string) (season, []league.Tournament, error) {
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
	nights, err := m.scoringNights(ctx, s, first, end)
	if err == nil && len(nights) < len(dates) && adjustsAbsentee(rules, nights) {
		nights, err = m.scoringNights(ctx, s, 0, len(dates))
	}
	return chosen, nights, err
}

// scoringNights returns a stretch of the nights that count, which must not be changed.
func (m *tableMaker) scoringNights(ctx context.Context, s shelf.Shelf, first, end int) ([]league.Tournament, error) {
	key := fmt.Sprintf("%s %d %d", s.Key, first, end)
	if nights, kept := m.nights.Get(key); kept {
		return nights, nil
	}
	stored, err := shelf.Open[league.Tournament](ctx, s, scoringList)
	if err != nil {
		return nil, err
	}
	nights, weight := make([]league.Tournament, end-first), len(key)
	for i := range nights {
		nights[i], _, err = stored.At(ctx, first+i)
		if err != nil {
			return nil, err
		}
		weight += len(nights[i].Results)
	}
	m.nights.Put(key, nights, weight, maxResults)
	return nights, nil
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
