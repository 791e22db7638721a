package api

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

type correction struct {
	Revision  string         `json:"revision,omitempty" maxLength:"100" doc:"The night's, as you read it. If it has another now, the reply is 409 stale_revision."`
	Date      string         `json:"date,omitempty" doc:"The local date, as 2026-01-31."`
	Changes   []resultChange `json:"changes,omitempty" doc:"The results that change. An empty list vouches for the order as it is."`
	Results   []givenResult  `json:"results,omitempty" doc:"Instead of changes, the whole finishing order. With only names and places, what a player spent stays with the player, and a prize with its place."`
	BuyIn     *float64       `json:"buyin,omitempty"`
	PrizePool *float64       `json:"prize_pool,omitempty"`
	Clear     []string       `json:"clear,omitempty" maxItems:"2" enum:"buyin,prize_pool" doc:"The amounts to empty. The pool then follows what the players put in."`
}

type resultChange struct {
	PlayerID  string   `json:"player_id,omitempty" doc:"Whose result changes. Leave it out to add a player, with a name and a place."`
	Name      string   `json:"name,omitempty" doc:"With player_id: who really had this result."`
	Remove    bool     `json:"remove,omitempty" doc:"The player was not there."`
	Place     *int     `json:"place,omitempty" minimum:"1" doc:"Equal places tie, so give one to everybody who moves. A prize stays with its place."`
	Rebuys    *int     `json:"rebuys,omitempty"`
	AddOns    *int     `json:"addons,omitempty"`
	Knockouts *float64 `json:"knockouts,omitempty"`
	Spent     *float64 `json:"spent,omitempty"`
	Rake      *float64 `json:"rake,omitempty"`
	Winnings  *float64 `json:"winnings,omitempty"`
	Clear     []string `json:"clear,omitempty" maxItems:"2" enum:"spent,winnings" doc:"The amounts to empty, unless they are given."`
}

func (c correction) edit() book.Edit {
	e := book.Edit{Op: book.Correct, Date: c.Date, BuyIn: c.BuyIn, PrizePool: c.PrizePool, Request: book.Request{
		Revision: c.Revision, NoBuyIn: slices.Contains(c.Clear, "buyin"), NoPrizePool: slices.Contains(c.Clear, "prize_pool"),
	}}
	if c.Results != nil {
		e.Results = []night.Result{}
	}
	for _, r := range c.Results {
		e.Results = append(e.Results, night.Result{
			Name: r.Name, Place: r.Place, Rebuys: r.Rebuys, AddOns: r.AddOns, Knockouts: r.Knockouts,
			Spent: r.Spent, Rake: r.Rake, Winnings: r.Winnings,
		})
	}
	if c.Changes != nil {
		e.Changes = []book.Change{}
	}
	for _, r := range c.Changes {
		e.Changes = append(e.Changes, r.change())
	}
	return e
}

func (r resultChange) change() book.Change {
	amount := func(name string, value *float64) book.Amount {
		return book.Amount{Given: value != nil || slices.Contains(r.Clear, name), Value: value}
	}
	c := book.Change{Player: r.PlayerID, Remove: r.Remove, Winnings: amount("winnings", r.Winnings), Details: book.Details{
		Name: r.Name, Spent: amount("spent", r.Spent), Rake: r.Rake, Rebuys: r.Rebuys, AddOns: r.AddOns, Knockouts: r.Knockouts,
	}}
	if r.Place != nil {
		c.Place = *r.Place
	}
	return c
}
