package view

import (
	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/rating"
)

// Rated is a player with their rating after the club's latest night.
type Rated struct {
	ID   string `json:"id" doc:"The player's id, which survives a rename."`
	Name string `json:"name" doc:"The player's name now."`
	rating.FeltIQ
	Active     bool    `json:"active" doc:"The player is part of the ClubIQ."`
	LastPlayed *string `json:"last_played" doc:"The date of the player's latest night that counts."`
}

// A Profile is a player's page.
type Profile struct {
	Rated
	FormerNames []string      `json:"former_names" nullable:"false" doc:"The other names that match this player."`
	Merged      []book.Merged `json:"merged" nullable:"false" doc:"The players merged into this one, the latest last."`
	History     []rating.Step `json:"history" nullable:"false" doc:"Each night that counts, oldest first, with the FeltIQ after it."`
	Career      *Career       `json:"career" doc:"Those nights summed up. Null without one."`
}

// A Duplicate is two players who may be one person.
type Duplicate struct {
	Player Rated  `json:"player" doc:"The one with the fewer nights."`
	Into   Rated  `json:"into" doc:"The one to merge them into."`
	Reason string `json:"reason" doc:"How their names are alike. They never played the same night."`
}

// Players returns everybody with a night that counts: the highest FeltIQ
// first, then those with no number yet.
func (v *View) Players() []Rated {
	players := make([]Rated, len(v.ratings.Players))
	for i, p := range v.ratings.Players {
		players[i] = v.rated(v.book.Player(p.ID))
	}
	return players
}

// Profile returns the page of one of the book's players, who need not have a
// night that counts.
func (v *View) Profile(p *book.Player) Profile {
	profile := Profile{
		Rated: v.rated(p), FormerNames: jsonval.List(p.FormerNames), Merged: jsonval.List(p.Merged), History: jsonval.List(v.ratings.History(p.ID)),
	}
	if c := v.careers()[p.ID]; c != nil {
		profile.Career = new(c.Career)
	}
	return profile
}

// Duplicates returns the likely duplicates among the players, the likeliest first.
func (v *View) Duplicates() []Duplicate {
	duplicates := []Duplicate{}
	for _, s := range v.book.Suggestions() {
		duplicates = append(duplicates, Duplicate{v.rated(s.Player), v.rated(s.Into), s.Reason})
	}
	return duplicates
}

func (v *View) rated(p *book.Player) Rated {
	r := v.ratings.Player(p.ID)
	return Rated{p.ID, p.Name, r.FeltIQ, r.Active, jsonval.OrNull(r.LastPlayed)}
}
