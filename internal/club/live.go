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
func (c *Clubs) Post(ctx context.Context, ref account.Ref, sender account.Scope, body []byte) (_ SeasonNightRow, isNew bool, _ error) {
	n, err := nightfile.ParseLive(body)
	if err != nil {
		return SeasonNightRow{}, false, err
	}
	charged := false
	d, err := c.change(ctx, ref, func(d *draft) error {
		isNew = len(versionsOf(n.ID, d.live, d.files.Nights)) == 0
		if err := d.post(n); err != nil {
			return err
		}
		if sender == account.UploadScope {
			if err := d.book.Find(&n).CheckOverruling(); err != nil {
				return err
			}
		}
		if charged {
			return nil
		}
		charged = true
		return c.Accounts.Charge(ctx, ref, store.Usage{Count: 1, Bytes: int64(len(body))})
	})
	if err != nil {
		return SeasonNightRow{}, false, err
	}
	entry := d.book.Find(&n)
	if sender != account.UploadScope {
		return d.night(entry), isNew, nil
	}
	row := d.echo(n)
	row.Disputed = entry.Disputed
	return row, isNew, nil
}

// Preview returns a live night as [Clubs.Post] would, and stores nothing.
func (c *Clubs) Preview(ctx context.Context, head *account.Head, sender account.Scope, body []byte) (SeasonNightRow, error) {
	n, err := nightfile.ParseLive(body)
	if err != nil {
		return SeasonNightRow{}, err
	}
	return account.Consistently(ctx, c.Accounts, head, func(head *account.Head) (SeasonNightRow, error) {
		d, err := c.openUnresolved(ctx, head)
		if err != nil {
			return SeasonNightRow{}, err
		}
		if sender == account.UploadScope {
			return d.echo(n), nil
		}
		if err := d.post(n); errors.Is(err, errUnchanged) {
			d.resolve()
		} else if err != nil {
			return SeasonNightRow{}, err
		}
		return d.night(d.book.Find(&n)), nil
	})
}

// post adds a live night and resolves the draft. Whether it may be added follows
// from the versions with its id alone.
func (d *draft) post(n night.Night) error {
	if err := d.bookOf(versionsOf(n.ID, d.live, d.files.Nights)).CheckLive(&n); err != nil {
		return err
	}
	versions := versionsOf(n.ID, d.live)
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
	d.index.Live = ""
	d.live = slices.DeleteFunc(d.live, func(posted night.Night) bool { return posted.ID == n.ID })
	for _, c := range after {
		d.live = append(d.live, *c.Night)
	}
	d.resolve()
	return nil
}

// versionsOf returns the live nights that were posted with an id.
func versionsOf(id string, lists ...[]night.Night) (versions []night.Night) {
	for _, nights := range lists {
		for i := range nights {
			if nights[i].Format == night.Live && nights[i].ID == id {
				versions = append(versions, nights[i])
			}
		}
	}
	return versions
}

// bookOf returns a book of just some nights, with the club's edits.
func (d *draft) bookOf(nights []night.Night) *book.Book { return book.Resolve(d.input(nights)) }

// worthKeeping returns the distinct versions of one live night. Software may
// post after every bust-out, so an unfinished one gives way to any that is
// further on. Practice is kept apart, for [book.Book.CheckLive].
func (d *draft) worthKeeping(versions []night.Night) (kept []*book.Copy) {
	for _, entry := range d.bookOf(versions).Nights {
		for _, c := range entry.Copies {
			replaces := func(better *book.Copy) bool { return better.Night.Practice == c.Night.Practice }
			if c.Night.Finished || !slices.ContainsFunc(kept, replaces) {
				kept = append(kept, c)
			}
		}
	}
	return kept
}
