package club

import (
	"context"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/ingest"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/book"
)

// errUnchanged ends a change that has nothing to do.
var errUnchanged = errors.New("unchanged")

// changesKept is far more than can be committed while one change waits to retry.
const changesKept = 256

// change commits what apply does to the club, and returns the club as it then
// is. apply gets a resolved draft and leaves it resolved.
//
// A commit can land and yet report a conflict. The log therefore keeps the
// change's id, by which the next attempt knows not to apply it twice.
func (c *Clubs) change(ctx context.Context, ref account.Ref, apply func(*draft) error) (d *draft, err error) {
	id := account.NewID()
	_, err = c.Engine.Edit(ctx, ref, func(g *ingest.Generation) (err error) {
		if d, err = c.openResolved(ctx, g.Head); err != nil {
			return err
		}
		if slices.Contains(d.log.Changes, id) {
			return errUnchanged
		}
		if err := apply(d); err != nil {
			return err
		}
		if over := d.overLimit(); over != nil {
			return refusal.New(refusal.Conflict, "club_full", "%s", over.Message)
		}
		d.log.Changes, d.index.Log = append(d.log.Changes[max(0, len(d.log.Changes)-changesKept+1):], id), ""
		return d.save(ctx, g)
	})
	if errors.Is(err, errUnchanged) {
		err = nil
	}
	return d, err
}

// refused turns a problem with a night or an edit into a refusal.
func refused(err error) error {
	p, ok := errors.AsType[*problem.Problem](err)
	if !ok {
		return err
	}
	kind := refusal.Invalid
	switch p.Code {
	case book.NightNotFound, book.PlayerNotFound:
		return refusal.New(refusal.NotFound, "not_found", "%s", p.Message)
	case book.LiveNight, book.NameTaken, book.SamePlayer, book.NotMerged:
		kind = refusal.Conflict
	}
	return refusal.New(kind, string(p.Code), "%s", p.Message)
}
