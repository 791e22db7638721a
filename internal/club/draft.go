package club

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

// A log is what the organiser has done.
type log struct {
	Edits   []book.Edit   `json:"edits,omitempty"`
	Seasons []savedSeason `json:"seasons,omitempty"`
	// Dropped are the ids of seasons that came in an export and were deleted.
	Dropped []string `json:"dropped,omitempty"`
	Remarks []remark `json:"remarks,omitempty"`
	// Changes are the ids of the latest changes; see [Clubs.change].
	Changes []string `json:"changes,omitempty"`
}

// A content is what some files hold. Only an export has edits and seasons.
type content struct {
	Uploads []string `json:"uploads,omitempty"` // the ids of those merged
	// Readings says in which upload each file counts, by the sum of its bytes.
	Readings map[string]countedReading `json:"readings,omitempty"`
	Nights   []night.Night             `json:"nights,omitempty"`
	Edits    [][]book.Edit             `json:"edits,omitempty"`
	Seasons  []savedSeason             `json:"seasons,omitempty"`
}

func (c *content) add(more content) {
	c.Uploads, c.Nights = append(c.Uploads, more.Uploads...), append(c.Nights, more.Nights...)
	c.Edits, c.Seasons = append(c.Edits, more.Edits...), append(c.Seasons, more.Seasons...)
}

// A draft is a whole club in memory.
type draft struct {
	// index has the keys of live, log and files. Whoever changes one of those
	// empties its key, so that save stores it anew.
	index index
	live  []night.Night
	log   log
	files content
	zone  *time.Location
	now   time.Time

	site      Site
	published bool // with its standings

	// resolve works these out from the rest.
	copies  []night.Night // the live nights, and then those of the files
	book    *book.Book
	seasons calendar
	view    *view.View // see rated
}

// open loads the objects that x names. The draft has yet to be resolved.
func (c *Clubs) open(ctx context.Context, head *account.Head, x index) (*draft, error) {
	zone, err := time.LoadLocation(head.Timezone)
	if err != nil {
		return nil, err
	}
	site, err := SiteOf(head)
	if err != nil {
		return nil, err
	}
	d := &draft{index: x, zone: zone, now: c.Accounts.Now(), site: site, published: head.Public.Shows(account.Full)}
	return d, parallel.Each(ctx, parallelCalls, d.objects(), func(ctx context.Context, o draftObject) error {
		return c.load(ctx, *o.key, o.value)
	})
}

// parallelCalls is how many objects are loaded or stored at once.
const parallelCalls = 4

// openUnresolved loads the club that head describes.
func (c *Clubs) openUnresolved(ctx context.Context, head *account.Head) (*draft, error) {
	x, err := indexOf(head)
	if err != nil {
		return nil, err
	}
	return c.open(ctx, head, x)
}

// openResolved returns the club that head describes.
func (c *Clubs) openResolved(ctx context.Context, head *account.Head) (*draft, error) {
	d, err := c.openUnresolved(ctx, head)
	if err != nil {
		return nil, err
	}
	d.resolve()
	return d, nil
}

// A draftObject is a part of a draft that is stored as one object.
type draftObject struct {
	key   *string
	value any
}

func (d *draft) objects() []draftObject {
	return []draftObject{{&d.index.Live, &d.live}, {&d.index.Log, &d.log}, {&d.index.Files, &d.files}}
}

func (d *draft) resolve() {
	d.copies = slices.Concat(d.live, d.files.Nights)
	d.adopt(book.Resolve(d.input(d.copies)))
}

// adopt takes the book of d.copies.
func (d *draft) adopt(b *book.Book) {
	d.book, d.view = b, nil
	d.resolveSeasons()
}

func (d *draft) input(nights []night.Night) book.Input {
	return book.Input{Nights: nights, Edits: d.log.Edits, Imported: d.files.Edits, Zone: d.zone, Now: d.now}
}

// rated returns the book with its ratings, which are worked out once.
func (d *draft) rated() *view.View {
	if d.view == nil {
		d.view = view.New(d.book)
	}
	return d.view
}

// findNight returns the night that has id or, if that has gone with its upload,
// one of the other ids that it had.
func (d *draft) findNight(id string, aliases []string) *book.Entry {
	e := d.book.Night(id)
	for _, alias := range aliases {
		e = cmp.Or(e, d.book.Night(alias))
	}
	return e
}

// save stores what has changed in a resolved draft, and its results.
func (d *draft) save(ctx context.Context, g *account.Generation) error {
	changed := slices.DeleteFunc(d.objects(), func(o draftObject) bool { return *o.key != "" })
	err := parallel.Each(ctx, parallelCalls, changed, func(ctx context.Context, o draftObject) error {
		data, err := encode(o.value)
		if err == nil {
			*o.key, err = g.Put(ctx, data)
		}
		return err
	})
	if err != nil {
		return err
	}
	clubIQ, w := d.results()
	data, contents, err := w.Close()
	if err != nil {
		return err
	}
	d.index.Contents = contents
	d.index.Results, err = g.Put(ctx, data)
	if err != nil {
		return err
	}
	return errors.Join(g.Head.Save(indexSection, d.index), g.Head.Save(clubIQSection, clubIQ), g.Head.Save(veilSection, d.veil()))
}
