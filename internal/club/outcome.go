package club

import (
	"context"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// Outcomes brings what some uploads say of their nights up to date, and makes it
// fit to show to a token of some scope.
func (c *Clubs) Outcomes(ctx context.Context, head *account.Head, scope account.Scope, shown []uploads.Upload) (err error) {
	var revived book.Revived
	if slices.ContainsFunc(shown, namesANight) {
		revived, err = c.revived(ctx, head.Ref)
	}
	for i := range shown {
		u := &shown[i]
		var rescued int
		u.Problems, rescued = revived.Update(u.Problems)
		if rescued > 0 {
			u.Status, u.Added, u.Skipped = uploads.Done, new(*u.Added+rescued), new(*u.Skipped-rescued)
		}
		if scope == account.UploadScope {
			withhold(u)
		}
	}
	return err
}

// revived reads the head anew, as the caller may have waited for an upload since.
func (c *Clubs) revived(ctx context.Context, ref account.Ref) (book.Revived, error) {
	head, err := c.Accounts.Get(ctx, ref)
	if err != nil {
		return nil, err
	}
	return ask(ctx, c, head, func(s shelf.Shelf) (book.Revived, error) {
		return shelf.Value[book.Revived](ctx, upgradedOrEmpty(s), revivedValue)
	})
}

func namesANight(u uploads.Upload) bool {
	return slices.ContainsFunc(u.Problems, func(p problem.Problem) bool { return p.Night != "" })
}
