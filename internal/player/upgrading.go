package player

import (
	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// readEarlier reports whether some of an account's hands were read before
// prices, decisions and skipped hands were recorded.
func readEarlier(head *account.Head) bool { return head.Edition.Reader < Edition.Reader }

// withholdUntilUpgraded nulls the fields that the first release lacked. An upload
// during an upgrade would fill them from its own hands alone.
func withholdUntilUpgraded(head *account.Head, t *score.Track) {
	if !readEarlier(head) {
		return
	}
	t.Focus, t.Coverage, t.Decisions, t.Watch, t.Money = nil, nil, nil, nil, nil
	withholdNewStatistics(t.Stats)
	for i := range t.Leaks {
		l := &t.Leaks[i]
		l.Lately, l.LossPer100 = nil, nil
		for j := range l.ExampleHands {
			l.ExampleHands[j].Better, l.ExampleHands[j].Loss = nil, nil
		}
	}
}

func withholdNewStatistics(summary stats.Summary) {
	for name, s := range summary {
		s.Range = nil
		summary[name] = s
	}
	for d := range stats.Definitions() {
		if d.Spots()&^facts.FirstReleaseSpots != 0 {
			summary[d.Name] = stats.Statistic{}
		}
	}
}
