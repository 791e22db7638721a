package stats_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

func TestAQueryBecomesAFilter(t *testing.T) {
	got, err := stats.Query{
		Position: "BTN, sb", Stake: "USD-0.25,2", Site: "888", Players: "2,7-9", Depth: "under_15",
		From: "2026-01-31T20:00:00 02:00", To: "2026-02",
	}.Filter()
	want := stats.Filter{
		Positions: []poker.Position{poker.BTN, poker.SB}, Sites: []poker.Site{poker.Poker888},
		Stakes:  []stats.Stake{{BigBlind: poker.Unit / 4, Currency: poker.NewCurrency("USD")}, {BigBlind: 2 * poker.Unit}},
		Players: []int{2, 7, 8, 9}, Depths: []stats.Depth{stats.Under15},
		From: time.Date(2026, time.January, 31, 18, 0, 0, 0, time.UTC), To: time.Date(2026, time.March, 1, 0, 0, 0, 0, time.UTC),
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestABadQueryNamesItsParameter(t *testing.T) {
	for parameter, queries := range map[string][]stats.Query{
		"position": {{Position: "btn,mp"}},
		"site":     {{Site: "stars"}},
		"depth":    {{Depth: "20"}},
		"stake":    {{Stake: "0"}, {Stake: "-1"}, {Stake: "nan"}, {Stake: "inf"}, {Stake: "$1"}, {Stake: "dollars-1"}, {Stake: "0.05/0.10"}},
		"players":  {{Players: "1"}, {Players: "9-7"}, {Players: "2-99999999999"}, {Players: "six"}},
		"from":     {{From: "31/01/2026"}, {From: "2026-02-30"}},
		"to":       {{To: "today"}, {From: "2026-02-01", To: "2026-01-31"}},
	} {
		for _, q := range queries {
			_, err := q.Filter()
			if bad, ok := errors.AsType[*refusal.Error](err); !ok || bad.Parameter != parameter {
				t.Errorf("%+v: got %v, want a fault in %s", q, err, parameter)
			}
		}
	}
	if _, err := stats.ParseGroupBy("seat"); err == nil || !strings.Contains(err.Error(), "Use one of none, position, stake") {
		t.Errorf("an unknown grouping: %v", err)
	}
}
