package uploads

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/pokeriq/pokeriq/internal/account"
)

// Await is Get once an upload is no longer pending, or patience has run out.
// Another process does the work, so only the store can tell.
func (s *Uploads) Await(ctx context.Context, ref account.Ref, id string, patience time.Duration) (Upload, error) {
	timeUp := time.After(patience)
	pauses := &backoff.ExponentialBackOff{InitialInterval: 20 * time.Millisecond, Multiplier: 1.5, MaxInterval: 500 * time.Millisecond}
	for {
		u, err := s.Get(ctx, ref, id)
		if err != nil || u.Status != Pending {
			return u, err
		}
		select {
		case <-time.After(pauses.NextBackOff()):
		case <-timeUp:
			return u, nil
		case <-ctx.Done():
			return u, nil
		}
	}
}
