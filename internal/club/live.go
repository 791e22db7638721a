package club

import (
	"context"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Post adds a live night, given as JSON, and reports whether its id is new.
// A post that says nothing new stores nothing, and is free of the quota.
func (c *Clubs) Post(ctx context.Context, ref account.Ref, body []byte) (_ SeasonNightRow, isNew bool, _ error) {
	n, err := nightfile.ParseLive(body)
	if err != nil {
		return SeasonNightRow{}, false, err
	}
	charged := false
	d, err := c.change(ctx, ref, func(d *draft) error {
		isNew = d.book.Find(&n) == nil
		if err := d.post(n); err != nil || charged {
			return err
		}
		charged = true
		return c.Accounts.Charge(ctx, ref, store.Usage{Count: 1, Bytes: int64(len(body))})
	})
	if err != nil {
		return SeasonNightRow{}, false, err
	}
	return d.night(d.book.Find(&n)), isNew, nil
}

// Preview returns a live night as [Clubs.Post] would, and stores nothing.
func (c *Clubs) Preview(ctx context.Context, head *account.Head, body []byte) (SeasonNightRow, error) {
	n, err := nightfile.ParseLive(body)
	if err != nil {
		return SeasonNightRow{}, err
	}
	return account.Consistently(ctx, c.Accounts, head, func(head *account.Head) (SeasonNightRow, error) {
		d, err := c.openResolved(ctx, head)
		if err != nil {
			return SeasonNightRow{}, err
		}
		if err := d.post(n); err != nil && !errors.Is(err, errUnchanged) {
			return SeasonNightRow{}, err
		}
		return d.night(d.book.Find(&n)), nil
	})
}

func (d *draft) post(n night.Night) error {
	if err := d.book.CheckLive(&n); err != nil {
		return err
	}
	var others, versions []night.Night
	for _, posted := range d.live {
		if posted.ID == n.ID {
			versions = append(versions, posted)
		} else {
			others = append(others, posted)
		}
	}
	before, after := d.worthKeeping(versions), d.worthKeeping(append(versions, n))
	if slices.EqualFunc(before, after, func(x, y *book.Copy) bool {
		return x.ID == y.ID && slices.Equal(x.Night.KnockedOut, y.Night.KnockedOut)
	}) {
		return errUnchanged
	}
	if len(after) > maxCopies {
		return refusal.New(refusal.Conflict, "too_many_copies",
			"This night has been posted in %d different versions. Correct it instead, or give another night an id of its own.", maxCopies)
	}
	for _, c := range after {
		others = append(others, *c.Night)
	}
	d.live, d.index.Live = others, ""
	d.resolve()
	return nil
}

// worthKeeping returns the distinct versions of one live night. Software may
// post after every bust-out, so an unfinished one gives way to any that is
// further on. Practice is kept apart, for [book.Book.CheckLive].
func (d *draft) worthKeeping(versions []night.Night) (kept []*book.Copy) {
	for _, entry := range book.Resolve(book.Input{Nights: versions, Edits: d.book.Edits(), Zone: d.zone}).Nights {
		for _, c := range entry.Copies {
			if c.Night.Finished || !slices.ContainsFunc(kept, func(better *book.Copy) bool { return better.Night.Practice == c.Night.Practice }) {
				kept = append(kept, c)
			}
		}
	}
	return kept
}
