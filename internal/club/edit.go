package club

import (
	"context"
	"reflect"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

// EditNight makes an edit of a night, and returns that night.
func (c *Clubs) EditNight(ctx context.Context, ref account.Ref, e book.Edit) (SeasonNightRow, error) {
	d, err := c.edit(ctx, ref, e)
	if err != nil {
		return SeasonNightRow{}, err
	}
	entry := d.book.Night(e.Night)
	if entry == nil { // its upload was deleted just after
		return SeasonNightRow{}, refusal.Missing("night")
	}
	return d.night(entry), nil
}

// EditPlayer renames, merges or unmerges a player. It returns the page of
// whoever then has the id e.Player.
func (c *Clubs) EditPlayer(ctx context.Context, ref account.Ref, e book.Edit) (view.Profile, error) {
	d, err := c.edit(ctx, ref, e)
	if err != nil {
		return view.Profile{}, err
	}
	player := d.book.Player(e.Player)
	if player == nil { // an unmerge can leave one side with no night
		player = &book.Player{ID: e.Player}
	}
	return d.rated().Profile(player), nil
}

func (c *Clubs) edit(ctx context.Context, ref account.Ref, e book.Edit) (*draft, error) {
	return c.change(ctx, ref, func(d *draft) error {
		logged, err := d.book.Prepare(e)
		if err != nil {
			return err
		}
		if d.hasEffectOf(logged) {
			return errUnchanged
		}
		d.log.Edits = append(d.log.Edits, logged)
		d.resolve()
		return nil
	})
}

// hasEffectOf spots a client's retry, which must not use up the log.
func (d *draft) hasEffectOf(e book.Edit) bool {
	if len(d.log.Edits) == 0 {
		return false
	}
	last := d.log.Edits[len(d.log.Edits)-1]
	last.ID = e.ID
	return reflect.DeepEqual(last, e)
}
