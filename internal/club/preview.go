package club

import (
	"bytes"
	"cmp"
	"io"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

// A preview is worked out within one request, and fits in one reply.
const (
	maxPreviewedFiles   = 200
	maxPreviewedColumns = 2000
	maxPreviewedNights  = 50
	maxPreviewedResults = 100 // of one night
)

// An UploadPreview is how a file is read, apart from all else that the club has.
type UploadPreview struct {
	Sheets   []PreviewedSheet  `json:"sheets" nullable:"false" doc:"Of the CSV files and workbooks, up to 2,000 columns in all."`
	Counted  int               `json:"counted" doc:"Nights that would count."`
	Skipped  int               `json:"skipped" doc:"Nights or files that could not be used."`
	Nights   []PreviewedNight  `json:"nights" nullable:"false" doc:"The first 50, whether or not they would count."`
	Problems []problem.Problem `json:"problems" nullable:"false" doc:"What was skipped, assumed or left unread; up to 100."`
}

// A PreviewedSheet is a sheet, and the file that it is in.
type PreviewedSheet struct {
	File string `json:"file"`
	table.Sheet
}

// A PreviewedNight is a night as a file has it.
type PreviewedNight struct {
	Date      string         `json:"date" doc:"Empty for a save that never started."`
	Label     string         `json:"night,omitempty"`
	Format    night.Format   `json:"format"`
	Counts    bool           `json:"counts"`
	Players   int            `json:"players" doc:"The size of the field."`
	BuyIn     *float64       `json:"buyin"`
	PrizePool *float64       `json:"prize_pool"`
	Results   []night.Result `json:"results" nullable:"false" doc:"The first 100."`
}

func tooLargeToPreview() error {
	return refusal.New(refusal.TooLarge, string(problem.TooLarge),
		"A preview is limited to %d MiB and %d files, unpacked. Preview one of the files by itself.", night.MaxFileSize>>20, maxPreviewedFiles)
}

// PreviewUpload says how a file would be read, and stores nothing.
func (c *Clubs) PreviewUpload(head *account.Head, filename string, given uploads.Options, content io.Reader) (UploadPreview, error) {
	options, p := readingOptions(given)
	if p != nil {
		return UploadPreview{}, invalid(p)
	}
	zone, err := time.LoadLocation(head.Timezone)
	if err != nil {
		return UploadPreview{}, err
	}
	files, err := readAtOnce(cmp.Or(filename, "upload"), content, options)
	if err != nil {
		return UploadPreview{}, err
	}
	preview := UploadPreview{Sheets: []PreviewedSheet{}, Nights: []PreviewedNight{}}
	var all night.Batch
	columns := 0
	for _, file := range files {
		all.Nights = append(all.Nights, file.Nights...)
		all.Skipped += file.Skipped
		all.Problems = append(all.Problems, file.Problems...)
		all.Notes = append(all.Notes, file.Notes...)
		for _, s := range file.Sheets {
			columns += len(s.Columns)
			if columns <= maxPreviewedColumns {
				preview.Sheets = append(preview.Sheets, PreviewedSheet{file.name, s})
			}
		}
	}
	b := book.Resolve(book.Input{Nights: all.Nights, Zone: zone, Now: c.Accounts.Now()})
	counts := b.Tally(nil).Add(all)
	preview.Counted, preview.Skipped = counts.Added, counts.Skipped
	preview.Problems = append([]problem.Problem{}, problem.Fairly(append(counts.Problems, all.Notes...), uploads.MaxProblems)...)
	for _, e := range b.Nights[:min(len(b.Nights), maxPreviewedNights)] {
		preview.Nights = append(preview.Nights, previewNight(e))
	}
	return preview, nil
}

type namedFile struct {
	nightfile.File
	name string
}

// readAtOnce reads an upload that is small enough for a request.
func readAtOnce(filename string, content io.Reader, options nightfile.Options) (files []namedFile, _ error) {
	data, err := io.ReadAll(io.LimitReader(content, night.MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > night.MaxFileSize {
		return nil, tooLargeToPreview()
	}
	unpacked := io.LimitedReader{N: night.MaxFileSize + 1}
	for source, err := range unpack.Files(filename, bytes.NewReader(data)) {
		if err != nil {
			return nil, err
		}
		if p := options.CheckFiles(len(files) + 1); p != nil {
			return nil, invalid(p)
		}
		unpacked.R, source.Body = source.Body, &unpacked
		file, err := nightfile.ReadUpload(source, options)
		if err != nil {
			return nil, err
		}
		if unpacked.N == 0 || len(files) == maxPreviewedFiles {
			return nil, tooLargeToPreview()
		}
		files = append(files, namedFile{file, source.Name})
	}
	return files, nil
}

func previewNight(e *book.Entry) PreviewedNight {
	n := PreviewedNight{
		Date: e.Date, Label: e.Label, Format: e.Format, Counts: e.Counts, Players: e.Size(),
		BuyIn: e.BuyIn, PrizePool: e.PrizePool, Results: []night.Result{},
	}
	for _, r := range e.Results[:min(len(e.Results), maxPreviewedResults)] {
		n.Results = append(n.Results, r.Result)
	}
	return n
}
