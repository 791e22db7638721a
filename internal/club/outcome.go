package club

import (
	"context"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
)

// Outcomes makes a club's uploads fit to show to a token of some scope.
func (c *Clubs) Outcomes(_ context.Context, _ *account.Head, scope account.Scope, shown []uploads.Upload) error {
	for i := range shown {
		if scope == account.UploadScope {
			withhold(&shown[i])
		}
	}
	return nil
}
