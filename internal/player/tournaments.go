package player

import (
	"context"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/search"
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
	q := search.Query{Query: stats.Query{Tournament: id, Site: site}, Sort: "time"}
	tracks := facts.TournamentTracks()                 // a mixed game is in two
	s, err := q.Search(tracks[0], ledger.MaxHands, "") // the track matters only to a search by cards
	if err != nil {
		return nil, err
	}
	page, err := ask(ctx, p, head, func(l *ledger.Ledger) (search.HandPage, error) { return l.Search(ctx, s, tracks...) })
	hands := make([]TournamentHand, len(page.Items))
	for i, h := range page.Items {
		hands[i] = TournamentHand{Site: h.Site, HandID: h.HandID, PlayedAt: h.PlayedAt, Position: h.Position, Hand: h.Hand, NetBB: h.NetBB}
	}
	return hands, err
}
