package club

import (
	"context"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/worker"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// errUnchanged ends a change that has nothing to do.
var errUnchanged = errors.New("unchanged")

// changesKept is far more than can be committed while one change waits to retry.
const changesKept = 256

// change commits what apply does to the club, and returns the club as it then is.
// apply gets a draft that is not resolved, and resolves it unless it returns an error.
//
// A commit can land and yet report a conflict. The log therefore keeps the
// change's id, by which the next attempt knows not to apply it twice.
func (c *Clubs) change(ctx context.Context, ref account.Ref, apply func(*draft) error) (d *draft, err error) {
	id := account.NewID()
	_, err = c.commit(ctx, ref, func(g *account.Generation) (err error) {
		d, err = c.openUnresolved(ctx, g.Head)
		if err != nil {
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
		d.log.Changes = keepLast(append(d.log.Changes, id), changesKept)
		d.index.Log = ""
		return d.save(ctx, g)
	})
	if !errors.Is(err, errUnchanged) {
		return d, err
	}
	if d.book == nil {
		d.resolve()
	}
	return d, nil
}

// commit is [account.Accounts.Edit], and sees to the garbage that it leaves.
func (c *Clubs) commit(ctx context.Context, ref account.Ref, change func(*account.Generation) error) (*account.Head, error) {
	if err := c.Queue.MarkUntidy(ctx, ref); err != nil {
		return nil, err
	}
	var head *account.Head
	err := c.Webhooks.AroundEdit(ctx, ref, func() (err error) {
		head, err = c.Accounts.Edit(ctx, ref, change)
		return err
	})
	if err != nil || !worker.TidyIsDue(head) {
		return head, err
	}
	keys, err := c.Objects(ctx, head)
	if err == nil {
		err = worker.TidyGenerations(ctx, c.Accounts.Objects, head, keys)
	}
	if err != nil {
		c.Log.WarnContext(ctx, "tidying left to the sweep", "account", ref.String(), "error", err)
	}
	return head, nil
}

func keepLast[T any](items []T, most int) []T { return items[max(0, len(items)-most):] }
