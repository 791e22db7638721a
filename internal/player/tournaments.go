package player

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/stats"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// Tournaments returns the results of a player's tournaments.
func (p *Players) Tournaments(ctx context.Context, head *account.Head) (tournament.Results, error) {
	return ask(ctx, p, head, func(l *ledger.Ledger) (tournament.Results, error) { return l.Tournaments(ctx) })
}

// A TournamentHand is one hand of a tournament, in brief.
type TournamentHand struct {
	Site     string    `json:"site"`
	HandID   string    `json:"hand_id"`
	PlayedAt time.Time `json:"played_at"`
	Position string    `json:"position"`
	Hand     *string   `json:"hand" doc:"The starting hand, such as K4o, or in Omaha the cards; null if not seen."`
	NetBB    float64   `json:"net_bb" doc:"Big blinds won."`
}

// TournamentHands returns a tournament's hands, oldest first. site may be empty.
func (p *Players) TournamentHands(ctx context.Context, head *account.Head, id, site string) ([]TournamentHand, error) {
	filter, err := stats.Query{Tournament: id, Site: site}.Filter()
	if err != nil {
		return nil, err
	}
	found, err := ask(ctx, p, head, func(l *ledger.Ledger) ([]facts.Facts, error) {
		return stats.TournamentHands(l.TournamentRuns(ctx), filter)
	})
	slices.SortFunc(found, func(a, b facts.Facts) int { return facts.Compare(&a, &b) }) // a mixed game is in two tracks
	hands := make([]TournamentHand, len(found))
	for i := range found {
		f := &found[i]
		hands[i] = TournamentHand{
			Site: f.Site.String(), HandID: f.ID, PlayedAt: time.Unix(f.Time, 0).UTC(), Position: f.Position.String(), NetBB: stats.NetBlinds(f),
		}
		if cards := cmp.Or(f.Start.String(), f.Cards.String()); cards != "" {
			hands[i].Hand = &cards
		}
	}
	return hands, err
}

// countTournaments counts each tournament of an upload once, in whichever parts its summaries are.
func countTournaments(result *uploads.Import, filename string, tallies []ledger.Tally) {
	outcomes := tournament.Outcomes{}
	for _, t := range tallies {
		for key, outcome := range t.Tournaments {
			outcomes.Note(key, outcome)
		}
	}
	result.TournamentsAdded, result.TournamentsDuplicate = outcomes.Count(tournament.Added), outcomes.Count(tournament.Repeated)
	if left := outcomes.Count(tournament.NoRoom); left > 0 {
		result.Skipped += left
		result.Problems = append(result.Problems, problem.New(problem.TooLarge,
			"The account is at its limit of 200,000 tournament summaries, so %d were left out. Delete an upload to make room.", left).At(filename, 0))
	}
}
