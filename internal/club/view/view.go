// Package view gives a club's book, ratings and league points the shapes
// that the API and the command line both show.
package view

import (
	"sync"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/rating"
)

// A View is a book with its ratings. It is safe for concurrent use.
type View struct {
	book    *book.Book
	ratings *rating.Ratings
	careers func() map[string]*career
}

// New rates the nights of a book.
func New(b *book.Book) *View {
	return &View{b, rating.Rate(rating.Orders(b)), sync.OnceValue(func() map[string]*career { return careersOf(b) })}
}

// ClubIQ returns the strength of the field.
func (v *View) ClubIQ() rating.ClubIQ { return v.ratings.Club }

// Standings returns a season's table. The error is a *refusal.Error.
func (v *View) Standings(s league.Season) (league.Standings, error) {
	return Season(v.book, s).Standings(LeagueNights(v.book))
}

// Season returns s with the ids that its players and nights have now, after
// merges and newer copies.
func Season(b *book.Book, s league.Season) league.Season {
	return s.MapPlayers(func(id string) string {
		if player := b.Player(id); player != nil {
			return player.ID
		}
		return id
	}).MapNights(func(id string) string {
		if e := b.Night(id); e != nil {
			return e.ID
		}
		return id
	})
}

// LeagueNights returns the nights that count, oldest first, as formulas see
// them: without rake.
func LeagueNights(b *book.Book) []league.Tournament {
	counted := b.Counted()
	nights := make([]league.Tournament, len(counted))
	for i, e := range counted {
		nights[i] = leagueNight(e)
	}
	return nights
}

func leagueNight(e *book.Entry) league.Tournament {
	n := league.Tournament{ID: e.ID, Date: e.Date, Pool: e.PrizePool, Field: e.Field, Results: make([]league.Result, len(e.Results))}
	if e.BuyIn != nil {
		n.BuyIn, n.Rake = new(e.NetBuyIn), night.Cents(*e.BuyIn-e.NetBuyIn)
	}
	for i := range e.Results {
		r := &e.Results[i]
		n.Results[i] = league.Result{
			PlayerID: r.PlayerID, Name: r.Name, Place: r.Place, Spent: r.Spent, Winnings: r.Winnings,
			Rebuys: r.Rebuys, AddOns: r.AddOns, Knockouts: r.Knockouts,
		}
		if r.Spent != nil && r.Rake > 0 {
			n.Results[i].Spent, n.Results[i].Rake = new(r.NetSpent()), min(r.Rake, *r.Spent)
		}
	}
	return n
}
