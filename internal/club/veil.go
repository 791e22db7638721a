package club

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

// A veil takes out of stored results what the public may not see. A nil veil
// takes out nothing.
type veil struct {
	site Site

	// These follow from the site and the nights, and are saved with the results.
	Hidden       []string `json:"hidden,omitempty"`        // players, by the ids that now hold
	Current      string   `json:"current,omitempty"`       // the season that is shown unasked
	PrizeSeasons []string `json:"prize_seasons,omitempty"` // those whose points are prize money
}

func (d *draft) veil() veil {
	v := veil{Current: d.seasons.current().id()}
	for _, p := range d.hiddenPlayers() {
		v.Hidden = append(v.Hidden, p.ID)
	}
	for _, s := range d.seasons {
		if s.Now.ShowsWinnings() {
			v.PrizeSeasons = append(v.PrizeSeasons, s.Saved.ID)
		}
	}
	return v
}

func (v *veil) hides(player string) bool { return v != nil && slices.Contains(v.Hidden, player) }

func (v *veil) hidesAmounts() bool { return v != nil && !v.site.Shows(MoneySection) }

func (v *veil) hidesSeason(id string) bool {
	return v != nil && id != "" && id != v.Current && !v.site.lists(id)
}

func (v *veil) hidesPoints(season string) bool {
	return v.hidesSeason(season) || v != nil && v.site.MoneyPrivate() && slices.Contains(v.PrizeSeasons, season)
}

// checkChoice refuses a table that the public may not see. Points that only
// weigh the stakes are the league's own business, but nobody else may ask for them.
func (v *veil) checkChoice(choice Choice) error {
	switch {
	case v == nil:
	case v.hidesSeason(choice.Season):
		return refusal.Missing("season")
	case choice.Scoring == nil && v.hidesPoints(cmp.Or(choice.Season, v.Current)),
		choice.Scoring != nil && v.site.MoneyPrivate() && choice.Scoring.WeighsMoney():
		return refusal.New(refusal.Unauthenticated, "money_private", "These points would show money, which the club keeps private.")
	}
	return nil
}

// The methods below change their argument, but not what it points to, which may
// be shared. They report whether it may be shown at all.

func (v *veil) table(t *Table) {
	if v == nil {
		return
	}
	t.HideReasons()
	if v.site.MoneyPrivate() {
		t.HideStakes()
	}
}

func (v *veil) standing(row *league.Standing) bool {
	if v.hidesAmounts() {
		row.HideMoney()
	}
	return !v.hides(row.PlayerID)
}

func (v *veil) profile(p *view.Profile) bool {
	if v == nil {
		return true
	}
	*p = view.Profile{Rated: p.Rated, FormerNames: []string{}, Merged: p.Merged[:0], History: p.History, Career: p.Career}
	if p.Career != nil && v.hidesAmounts() {
		p.Career = new(*p.Career)
		p.Career.HideMoney()
	}
	return p.Nights > 0 && !v.hides(p.ID)
}

// night names what is shown, so that a field added later is private until it is
// named. A title or a note is free text, which may hold a name or an amount.
func (v *veil) night(n *SeasonNightRow) bool {
	if v == nil {
		return true
	}
	shown := SeasonNightRow{NightRow: view.NightRow{
		ID: n.ID, Date: n.Date, Start: n.Start, Label: n.Label, Source: n.Source, Format: n.Format, Counts: n.Counts, Players: n.Players,
		Results: []view.NightResult{}, Copies: []view.NightCopy{}, Notes: []string{},
	}}
	amounts, points := !v.hidesAmounts(), !v.hidesPoints(*cmp.Or(n.Season, new(AllNights)))
	if amounts {
		shown.BuyIn, shown.Rake, shown.PrizePool = n.BuyIn, n.Rake, n.PrizePool
	}
	if points {
		shown.Season = n.Season
	}
	var winners, hidden []string
	for _, r := range n.Results {
		if v.hides(r.PlayerID) {
			hidden = append(hidden, r.Name)
			continue
		}
		line := view.NightResult{PlayerID: r.PlayerID, Name: r.Name, Place: r.Place, Rebuys: r.Rebuys, AddOns: r.AddOns, Knockouts: r.Knockouts}
		if amounts {
			line.Spent, line.Rake, line.Winnings = r.Spent, r.Rake, r.Winnings
		}
		if points {
			line.Points = r.Points
		}
		if r.Place != nil && *r.Place == 1 {
			winners = append(winners, r.Name)
		}
		shown.Results = append(shown.Results, line)
	}
	shown.Winner = jsonval.OrNull(strings.Join(winners, " & "))
	for _, k := range n.KnockedOut {
		if v.site.Shows(RivalsSection) && !slices.Contains(hidden, k.Player) && !slices.Contains(hidden, k.By) {
			shown.KnockedOut = append(shown.KnockedOut, k)
		}
	}
	*n = shown
	return n.Counts
}
