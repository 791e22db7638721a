package club

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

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

// An EditedPlayer is a player's page after an edit.
type EditedPlayer struct {
	view.Profile
	Warnings []string `json:"warnings" nullable:"false" doc:"Why the edit may have been a mistake. It is made all the same."`
}

// EditPlayer renames, merges or unmerges a player. It returns the page of
// whoever then has the id e.Player.
func (c *Clubs) EditPlayer(ctx context.Context, ref account.Ref, e book.Edit) (EditedPlayer, error) {
	d, err := c.edit(ctx, ref, e)
	if err != nil {
		return EditedPlayer{}, err
	}
	player := d.book.Player(e.Player)
	if player == nil { // an unmerge can leave one side with no night
		player = &book.Player{ID: e.Player}
	}
	edited := EditedPlayer{d.rated().Profile(player), []string{}}
	if e.Op == book.Merge && player.Doubled > 0 {
		edited.Warnings = append(edited.Warnings, fmt.Sprintf(
			"The players merged as %s met in %d of the club's nights, where only the better place now counts. If they are two people, undo the merge.",
			player.Name, player.Doubled))
	}
	return edited, nil
}

func (c *Clubs) edit(ctx context.Context, ref account.Ref, e book.Edit) (*draft, error) {
	return c.change(ctx, ref, func(d *draft) error {
		d.copies = slices.Concat(d.live, d.files.Nights)
		index := book.NewIndex(d.input(d.copies))
		e.Signature = d.sign(ctx)
		logged, err := index.Prepare(e)
		switch {
		case errors.Is(err, book.ErrUnchanged), err == nil && d.hasEffectOf(logged):
			return errUnchanged
		case err != nil:
			return err
		}
		d.log.Edits = append(d.log.Edits, logged)
		d.adopt(index.With(logged).Resolve())
		return nil
	})
}

// hasEffectOf spots a client's retry, which must not use up the log.
func (d *draft) hasEffectOf(e book.Edit) bool {
	if len(d.log.Edits) == 0 {
		return false
	}
	last := d.log.Edits[len(d.log.Edits)-1]
	last.ID, last.Signature = e.ID, e.Signature
	return reflect.DeepEqual(last, e)
}
