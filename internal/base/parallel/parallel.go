// Package parallel runs a few slow calls at once.
package parallel

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// Each calls do with every item, at most limit at a time. The first error
// cancels the others' context, and is returned once all have ended.
func Each[T any](ctx context.Context, limit int, items []T, do func(context.Context, T) error) error {
	_, err := Map(ctx, limit, items, func(ctx context.Context, item T) (struct{}, error) {
		return struct{}{}, do(ctx, item)
	})
	return err
}

// Map is Each for calls that have results, which it returns in the items' order.
func Map[T, R any](ctx context.Context, limit int, items []T, do func(context.Context, T) (R, error)) ([]R, error) {
	results := make([]R, len(items))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(limit)
	for i, item := range items {
		group.Go(func() (err error) {
			results[i], err = do(ctx, item)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return results, nil
}
