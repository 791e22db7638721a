package club

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/worker"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/store"
)

// An arrival is an upload that is being merged.
type arrival struct {
	part
	filename, sum string
	refusal       *problem.Problem // why none of it is taken
}

// refuse empties a, and counts its nights among those left out.
func (a *arrival) refuse(why *problem.Problem) {
	a.part = part{content: content{Uploads: a.Uploads}, Repeats: len(a.Nights) + a.Repeats}
	a.refusal = why
}

func (a *arrival) refused() uploads.Import {
	return uploads.Import{Skipped: a.Repeats, Problems: []problem.Problem{a.refusal.At(a.filename, 0)}}
}

// Merge implements [worker.Domain].
func (c *Clubs) Merge(ctx context.Context, g *account.Generation, batch worker.Batch) ([]uploads.Import, error) {
	x, err := indexOf(g.Head)
	if err != nil {
		return nil, err
	}
	earlierFiles := x.Files
	if batch.Whole {
		x.Files = ""
	}
	d, err := c.open(ctx, g.Head, x)
	if err != nil {
		return nil, err
	}
	if err := c.admitSuccessors(ctx, d, batch.Uploads); err != nil {
		return nil, err
	}
	imports, err := c.takeAll(ctx, d, batch.Uploads)
	if err == nil && batch.Whole {
		err = c.forgetDeleted(ctx, d, earlierFiles)
	}
	if err != nil {
		return nil, err
	}
	return imports, d.save(ctx, g)
}

// takeAll resolves the club once for as many uploads as are sure to fit.
func (c *Clubs) takeAll(ctx context.Context, d *draft, all []*uploads.Record) (imports []uploads.Import, err error) {
	var batch []arrival
	total := d.size()
	for few := range slices.Chunk(all, parallelCalls) {
		arrivals, err := parallel.Map(ctx, parallelCalls, few, c.loadArrival)
		if err != nil {
			return nil, err
		}
		for _, a := range arrivals {
			d.files.admit(&a)
			if len(batch) > 0 && !total.plus(a.size()).within(1) {
				imports = append(imports, d.take(batch)...)
				batch, total = nil, d.size()
			}
			batch = append(batch, a)
			total = total.plus(a.size())
		}
	}
	return append(imports, d.take(batch)...), nil
}

func (c *Clubs) loadArrival(ctx context.Context, u *uploads.Record) (arrival, error) {
	a := arrival{filename: u.Filename, sum: u.SHA256}
	err := c.load(ctx, u.Parts[0], &a.part)
	a.Uploads = []string{u.ID}
	return a, err
}

// take adds uploads to the draft, and leaves it resolved. An upload that would
// take the club over a limit is left out whole.
func (d *draft) take(batch []arrival) []uploads.Import {
	before := d.files
	d.files, d.index.Files = content{Readings: before.Readings}, ""
	d.files.add(before)
	for _, a := range batch {
		d.files.add(a.content)
	}
	d.resolve()
	d.dropRepeats()

	over := d.overLimit()
	if over == nil || len(batch) == 0 {
		return d.tally(before, batch)
	}
	d.files = before
	if len(batch) > 1 {
		return append(d.take(batch[:len(batch)/2]), d.take(batch[len(batch)/2:])...)
	}
	d.resolve()
	a := &batch[0]
	d.files.withdraw(a)
	over.Message += " Nothing in this upload was added."
	a.refuse(over)
	return []uploads.Import{a.refused()}
}

// dropRepeats keeps, of equal copies, the one that the book shows.
func (d *draft) dropRepeats() {
	shown := make(map[*night.Night]bool)
	for _, e := range d.book.Nights {
		for _, c := range e.Copies {
			shown[c.Night] = true
		}
	}
	d.files.Nights = nil
	for i := len(d.live); i < len(d.copies); i++ {
		if shown[&d.copies[i]] {
			d.files.Nights = append(d.files.Nights, d.copies[i])
		}
	}
	var logs [][]book.Edit
	for _, edits := range d.files.Edits {
		if !slices.ContainsFunc(logs, func(kept []book.Edit) bool { return reflect.DeepEqual(kept, edits) }) {
			logs = append(logs, edits)
		}
	}
	d.files.Edits, d.files.Seasons = logs, latestRevisions(d.files.Seasons)
}

// ZoneDiffers warns that an export came from a club in another time zone.
const ZoneDiffers problem.Code = "timezone_differs"

func (d *draft) tally(before content, batch []arrival) []uploads.Import {
	tally := d.book.Tally(slices.Concat(d.live, before.Nights))
	imports := make([]uploads.Import, len(batch))
	for i, a := range batch {
		if a.refusal != nil {
			imports[i] = a.refused()
			continue
		}
		counts := tally.Add(night.Batch{Nights: a.Nights})
		if len(a.Edits) > 0 { // an export brings its removals along
			counts.Problems = slices.DeleteFunc(counts.Problems, func(p problem.Problem) bool { return p.Code == book.Removed })
		}
		if j := slices.IndexFunc(a.Zones, func(zone string) bool { return cmp.Or(zone, "UTC") != d.zone.String() }); j >= 0 {
			counts.Problems = slices.Insert(counts.Problems, 0, problem.New(ZoneDiffers,
				"The export is of a club in the time zone %s, and this club is in %s. Set the same zone, or some nights may have another date.",
				problem.Excerpt(a.Zones[j]), d.zone).At(a.filename, 0))
		}
		imports[i] = uploads.Import{
			Added: counts.Added, Duplicate: counts.Duplicate + a.Repeats, Skipped: counts.Skipped, Applied: a.overrules(),
			Problems: problem.Fairly(counts.Problems, uploads.MaxProblems),
		}
	}
	return imports
}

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
	err := c.load(ctx, earlierFiles, &earlier)
	if err != nil && !errors.Is(err, store.ErrNotFound) && !errors.Is(err, wire.ErrCorrupt) {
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
