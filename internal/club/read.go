package club

import (
	"context"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/club/nightfile"
)

// Read implements [worker.Domain]. A whole club is small enough to be one part,
// so an interrupted read starts again.
func (c *Clubs) Read(ctx context.Context, file uploads.File, save func([]byte, uploads.Progress) error) error {
	refuse := func(p *problem.Problem) error {
		progress := uploads.Progress{Complete: true}
		progress.Skip(p.At(file.Name, 0))
		return save(nil, progress)
	}
	options, p := readingOptions(file.Options)
	if p != nil {
		return refuse(p)
	}
	var r reading
	files := 0
	for source, err := range unpack.Files(file.Name, file.Content) {
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return err
		}
		files++
		if p := options.CheckFiles(files); p != nil {
			return refuse(p)
		}
		read, err := nightfile.ReadUpload(source, options)
		if err != nil {
			return err
		}
		if added := r.add(source.Name, read); added.overrules() && file.Sender != account.FullScope {
			return needsFullToken()
		}
		// Waiting until it is well over keeps the cost of dropping repeats linear.
		if !r.held.within(2) && !r.shrink() {
			return refuse(tooManyNights())
		}
		if !r.read.within(maxRepetition) {
			return refuse(tooRepetitive())
		}
	}
	r.progress.SkipAll(uploads.Progress{Problems: r.notes})
	r.progress.Items, r.progress.Complete = r.read.nights+len(r.part.Edits)+len(r.part.Seasons), true
	switch {
	case !r.held.within(1) && !r.shrink():
		return refuse(tooManyNights())
	case r.progress.Items+r.progress.Skipped == 0:
		return refuse(problem.New(problem.Empty, "The upload holds no nights."))
	case r.progress.Items == 0:
		return save(nil, r.progress)
	}
	data, err := encode(r.part)
	if err != nil {
		return err
	}
	return save(data, r.progress)
}

func readingOptions(o uploads.Options) (nightfile.Options, *problem.Problem) {
	return nightfile.ParseOptions(o.DateOrder, o.Columns, o.Date, o.Encoding)
}

// A part is an upload that has been read.
type part struct {
	content
	// Repeats counts the nights left out for being equal to one that is in.
	Repeats int `json:"repeats,omitempty"`
	// Zones are the time zones of the clubs that its exports came from.
	Zones []string `json:"zones,omitempty"`
}

// A reading is a part that is being filled.
type reading struct {
	part       part
	read, held size
	progress   uploads.Progress
	notes      []problem.Problem // they come after the problems that cost a night
}

func (r *reading) add(name string, file nightfile.File) (more content) {
	if len(file.Nights) == 0 && isExportReport(name) {
		return more
	}
	more.Nights = file.Nights
	if len(file.Edits) > 0 {
		more.Edits = append(more.Edits, file.Edits)
	}
	if file.Club != nil {
		var p *problem.Problem
		more.Seasons, p = exportedSeasons(file.Club)
		if p != nil {
			r.progress.Skip(p.At(name, 0))
		}
		if !slices.Contains(r.part.Zones, file.Club.Timezone) {
			r.part.Zones = append(r.part.Zones, file.Club.Timezone)
		}
	}
	r.part.add(more)
	r.read, r.held = r.read.plus(more.size()), r.held.plus(more.size())
	r.progress.SkipAll(uploads.Progress{Skipped: file.Skipped, Problems: file.Problems})
	r.notes = problem.Fairly(append(r.notes, file.Notes...), uploads.MaxProblems)
	return more
}

// shrink drops repeats, such as those of a table that was saved anew each week,
// and reports whether the rest can fit in a club.
func (r *reading) shrink() bool {
	d := draft{files: r.part.content}
	d.resolve()
	d.dropRepeats()
	r.part.Repeats += len(r.part.Nights) - len(d.files.Nights)
	r.part.content, r.held = d.files, d.files.size()
	return r.held.within(1)
}

// CheckOptions returns an upload's options as they are stored, or a refusal.
func CheckOptions(o uploads.Options) (uploads.Options, error) {
	parsed, p := readingOptions(o)
	if p != nil {
		return o, invalid(p)
	}
	o.DateOrder, o.Columns = string(parsed.DateOrder), parsed.Columns.String()
	return o, nil
}

func invalid(p *problem.Problem) error {
	return refusal.New(refusal.Invalid, string(p.Code), "%s", p.Message)
}
