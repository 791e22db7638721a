package server

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"
)

// deliverWebhooks sends messages until ctx ends, apart from the workers that take
// uploads. Each account has its own turn, so a slow receiver delays no other's.
func (s *Server) deliverWebhooks(ctx context.Context) {
	const accountsAtOnce = 64
	var turns errgroup.Group
	turns.SetLimit(accountsAtOnce)
	defer turns.Wait() //nolint:errcheck // each turn has logged its own fault
	s.repeat(ctx, 500*time.Millisecond, "webhooks", func(listing context.Context) error {
		due, err := s.App.Webhooks.Due(listing)
		for _, ref := range due {
			turns.Go(func() error {
				s.run(ctx, "webhooks", func(ctx context.Context) error { return s.App.Webhooks.Deliver(ctx, ref) })
				return nil
			})
		}
		return err
	})
}
