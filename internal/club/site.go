package club

import (
	"context"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// A Section is something more that a club at full may publish.
type Section string

// The sections.
const (
	NightsSection   Section = "nights"
	ProfilesSection Section = "profiles"
	RivalsSection   Section = "rivals"
	RecordsSection  Section = "records"
	MoneySection    Section = "money"
)

const maxHidden = 200 // their ids are in the head

// A Site is what an organiser has chosen to show, and how.
type Site struct {
	// Sections is nil until they are chosen.
	Sections []Section `json:"sections"`
	// Season is shown unasked: an id, AllNights, or empty for the latest.
	Season string `json:"season,omitempty"`
	// Seasons are those that the public may choose among, or nil for all.
	Seasons []string `json:"seasons"`
	// Hidden are the players' ids as they were given, so that undoing a merge
	// leaves the right one hidden.
	Hidden []string `json:"hidden,omitempty"`

	Locale   string `json:"locale,omitempty"`
	Currency string `json:"currency,omitempty"`
}

// SiteOf returns a club's choices, from the head alone.
func SiteOf(head *account.Head) (site Site, err error) {
	err = head.Load(siteSection, &site)
	return site, err
}

// Shows reports whether a section is chosen.
func (s Site) Shows(section Section) bool { return slices.Contains(s.Sections, section) }

// MoneyPrivate reports whether money must not even show through a formula. The
// first release let anyone ask for "cash", and so it stays until sections are chosen.
func (s Site) MoneyPrivate() bool { return s.Sections != nil && !s.Shows(MoneySection) }

func (s Site) lists(season string) bool {
	return s.Seasons == nil || season == s.Season || slices.Contains(s.Seasons, season)
}

// A HiddenPlayer is left out of all that is public.
type HiddenPlayer struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Hide takes a player out of all that is public, or puts them back.
func (c *Clubs) Hide(ctx context.Context, ref account.Ref, id string, hide bool) error {
	_, err := c.commit(ctx, ref, func(g *account.Generation) error {
		d, err := c.openResolved(ctx, g.Head)
		if err != nil {
			return err
		}
		player := d.book.Player(id)
		switch {
		case player == nil:
			return refusal.Missing("player")
		case !hide:
			d.site.Hidden = slices.DeleteFunc(d.site.Hidden, func(id string) bool { return d.book.Player(id) == player })
		case slices.Contains(d.site.Hidden, player.ID):
		case len(d.site.Hidden) == maxHidden:
			return refusal.New(refusal.Conflict, "club_full", "A club may hide at most %d players.", maxHidden)
		default:
			d.site.Hidden = append(d.site.Hidden, player.ID)
		}
		return d.saveSite(ctx, g)
	})
	return err
}

// saveSite stores the draft's choices, and the results that follow from them.
func (d *draft) saveSite(ctx context.Context, g *account.Generation) error {
	if err := g.Head.Save(siteSection, d.site); err != nil {
		return err
	}
	d.resolveSeasons()
	return d.save(ctx, g)
}

// hiddenPlayers returns whoever now has one of the hidden ids, by name.
func (d *draft) hiddenPlayers() (hidden []HiddenPlayer) {
	now := make(map[string]bool)
	for _, id := range d.site.Hidden {
		if p := d.book.Player(id); p != nil {
			now[p.ID] = true
		}
	}
	for _, p := range d.book.Players {
		if now[p.ID] {
			hidden = append(hidden, HiddenPlayer{p.ID, p.Name})
		}
	}
	return hidden
}

// HiddenPlayers returns a page of the hidden players, by name.
func (c *Clubs) HiddenPlayers(ctx context.Context, head *account.Head, w Window) (Page[HiddenPlayer], error) {
	return askUpgradedPage[HiddenPlayer](ctx, c, head, hiddenList, w)
}

// A PublicSeason is a table that the public may choose.
type PublicSeason struct {
	ID      string  `json:"id" doc:"What to give as season; all stands for every night."`
	Name    string  `json:"name"`
	From    *string `json:"from"`
	To      *string `json:"to"`
	Current bool    `json:"current" doc:"Standings show it unless asked for another."`
}

func (d *draft) publicSeasons() (public []PublicSeason) {
	current := d.seasons.current().id()
	for _, s := range slices.Backward(d.seasons.withAllNights()) {
		if s.id() == current || d.site.lists(s.id()) {
			public = append(public, PublicSeason{s.id(), s.Now.Name, s.Now.From, s.Now.To, s.id() == current})
		}
	}
	return public
}

// PublicSeasons returns a page of those seasons, the latest first. The first release
// told the public of only the current one, and so it stays until the organiser chooses.
func (c *Clubs) PublicSeasons(ctx context.Context, r Reader, w Window) (Page[PublicSeason], error) {
	return show(ctx, c, r, func(s shelf.Shelf, v *veil) (Page[PublicSeason], error) {
		chosen := v == nil || v.site.Sections != nil || v.site.Seasons != nil
		return storedPageWhere(ctx, upgradedOrEmpty(s), publicSeasonList, w, func(s *PublicSeason) bool { return chosen || s.Current })
	})
}
