package club

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

// A SavedSeason is a season as it is shown, and as it is sent back to change it.
type SavedSeason struct {
	ID       string `json:"id" required:"false" doc:"The season's id. It is ignored in a request."`
	Revision int    `json:"revision" required:"false" doc:"Rises with each change. Send it back, and a change that someone else made since is not overwritten."`
	Current  bool   `json:"current" required:"false" doc:"Standings show this season unless asked for another. It is ignored in a request."`
	Rules
}

// shown gives nights the ids that they have in the history now.
func (s season) shown() SavedSeason {
	rules := s.Saved.Rules
	rules.DoubleNights, rules.ExcludedNights = s.Now.DoubleNights, s.Now.ExcludedNights
	return SavedSeason{ID: s.Saved.ID, Revision: s.Saved.Revision, Current: s.Current, Rules: rules}
}

// AddSeason saves a new season.
func (c *Clubs) AddSeason(ctx context.Context, ref account.Ref, rules Rules) (SavedSeason, error) {
	id := account.NewID()
	return c.changeSeason(ctx, ref, id, func(d *draft) error { return d.revise(savedSeason{ID: id}, rules) })
}

// ReplaceSeason gives a season new rules, unless s has a revision that is no
// longer the latest.
func (c *Clubs) ReplaceSeason(ctx context.Context, ref account.Ref, s SavedSeason) (SavedSeason, error) {
	return c.changeSeason(ctx, ref, s.ID, func(d *draft) error {
		old := d.seasons.find(s.ID)
		switch {
		case old == nil:
			return refusal.Missing("season")
		case s.Revision != 0 && s.Revision != old.Saved.Revision:
			return refusal.New(refusal.Conflict, string(book.StaleRevision),
				"The season has been changed since you read it. Read it again, and make your change to that.")
		}
		return d.revise(old.Saved, s.Rules)
	})
}

// Adjust adds one adjustment to a season.
func (c *Clubs) Adjust(ctx context.Context, ref account.Ref, id string, a league.Adjustment) (SavedSeason, error) {
	return c.changeSeason(ctx, ref, id, func(d *draft) error {
		old := d.seasons.find(id)
		if old == nil {
			return refusal.Missing("season")
		}
		rules := old.Saved.Rules
		rules.Adjustments = append(slices.Clone(rules.Adjustments), a)
		return d.revise(old.Saved, rules)
	})
}

// DeleteSeason removes a season. Its nights stay.
func (c *Clubs) DeleteSeason(ctx context.Context, ref account.Ref, id string) error {
	_, err := c.changeSeasons(ctx, ref, func(d *draft) error {
		if d.seasons.find(id) == nil {
			return refusal.Missing("season")
		}
		d.log.dropSeason(id)
		if indexOfSeason(d.files.Seasons, id) >= 0 {
			d.log.Dropped = append(d.log.Dropped, id)
		}
		d.resolveSeasons()
		return nil
	})
	return err
}

func (l *log) dropSeason(id string) {
	l.Seasons = slices.DeleteFunc(l.Seasons, func(s savedSeason) bool { return s.ID == id })
}

// changeSeasons is [Clubs.change] for what needs a resolved draft, and alters only its seasons.
func (c *Clubs) changeSeasons(ctx context.Context, ref account.Ref, apply func(*draft) error) (*draft, error) {
	return c.change(ctx, ref, func(d *draft) error {
		d.resolve()
		before := d.seasons
		err := apply(d)
		d.remarkOnSeasons(ctx, before)
		return err
	})
}

// changeSeason also returns the season with an id, as it then is.
func (c *Clubs) changeSeason(ctx context.Context, ref account.Ref, id string, apply func(*draft) error) (SavedSeason, error) {
	d, err := c.changeSeasons(ctx, ref, apply)
	if err != nil {
		return SavedSeason{}, err
	}
	s := d.seasons.find(id)
	if s == nil { // someone deleted it just after
		return SavedSeason{}, refusal.Missing("season")
	}
	return s.shown(), nil
}

// revise saves the next revision of old, if the club's nights can be scored by it.
func (d *draft) revise(old savedSeason, rules Rules) (err error) {
	next := savedSeason{ID: old.ID, Revision: old.Revision + 1, Aliases: make(map[string][]string)}
	next.Rules, err = rules.Check()
	if err != nil {
		return err
	}
	if err := cmp.Or(checkMeant(old, next), d.checkName(old, next), d.checkIDs(old, next)); err != nil {
		return err
	}
	for _, id := range nightsOf(next.Rules) {
		if e := d.findNight(id, old.Aliases[id]); e != nil && (e.ID != id || len(e.Aliases) > 0) {
			next.Aliases[id] = append([]string{e.ID}, e.Aliases...)
		}
	}
	if _, err := d.rulesNow(next).Standings(view.LeagueNights(d.book)); err != nil {
		return err
	}
	d.log.dropSeason(next.ID)
	d.log.Seasons = append(d.log.Seasons, next)
	d.resolveSeasons()
	return nil
}

func nightsOf(r Rules) []string { return slices.Concat(r.DoubleNights, r.ExcludedNights) }

// checkMeant lets an expression stay that was saved before such were refused.
func checkMeant(old, next savedSeason) error {
	if next.Expression == old.Expression {
		return nil
	}
	return next.CheckMeant()
}

func (d *draft) checkName(old, next savedSeason) error {
	key := night.NameKey(next.Name)
	taken := func(s season) bool { return night.NameKey(s.Saved.Name) == key }
	if key != "" && key != night.NameKey(old.Name) && slices.ContainsFunc(d.seasons, taken) {
		return refusal.New(refusal.Conflict, string(book.NameTaken), "There is a season named %s already.", problem.Excerpt(next.Name))
	}
	return nil
}

// checkIDs lets an id stay that was good when it was given, so that a deleted
// upload does not stand in the way of every later change.
func (d *draft) checkIDs(old, next savedSeason) error {
	for i, a := range next.Adjustments {
		given := slices.ContainsFunc(old.Adjustments, func(b league.Adjustment) bool { return b.PlayerID == a.PlayerID })
		if !given && d.book.Player(a.PlayerID) == nil {
			return league.FieldError(league.InvalidSeason, fmt.Sprintf("adjustments[%d].player_id", i),
				"the club has no such player; their nights may have been deleted or corrected")
		}
	}
	given := nightsOf(old.Rules)
	checkNights := func(field string, ids []string) error {
		for i, id := range ids {
			if !slices.Contains(given, id) && d.book.Night(id) == nil {
				return league.FieldError(league.InvalidSeason, fmt.Sprintf("%s[%d]", field, i),
					"the club has no such night; its upload may have been deleted")
			}
		}
		return nil
	}
	return cmp.Or(checkNights("double_nights", next.DoubleNights), checkNights("excluded_nights", next.ExcludedNights))
}
