package club

import (
	"context"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/store"
)

// forgetDeleted drops the corrected results of nights that have gone with a
// deleted upload, since they repeat its names. A mere rebuild drops nothing.
func (c *Clubs) forgetDeleted(ctx context.Context, d *draft, earlierFiles string) error {
	orphaned := func(e book.Edit) bool {
		return (e.Results != nil || e.Correction != nil) && d.findNight(e.Night, e.Aliases) == nil
	}
	if !slices.ContainsFunc(d.log.Edits, orphaned) {
		return nil
	}
	var earlier struct{ Uploads []string }
	// A rebuild is how a club recovers from the loss of that object.
	if err := c.load(ctx, earlierFiles, &earlier); err != nil && !errors.Is(err, store.ErrNotFound) && !errors.Is(err, wire.ErrCorrupt) {
		return err
	}
	kept := slices.Sorted(slices.Values(d.files.Uploads))
	deleted := func(id string) bool {
		_, found := slices.BinarySearch(kept, id)
		return !found
	}
	if slices.ContainsFunc(earlier.Uploads, deleted) {
		d.log.Edits, d.index.Log = slices.DeleteFunc(d.log.Edits, orphaned), ""
		d.resolve()
	}
	return nil
}
