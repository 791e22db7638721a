// Package nightfile is the way in and out for a club's nights: it reads a file
// of any supported format, parses a live post, and writes the export.
package nightfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/stars"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/tdreport"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/tdt"
)

// UnsupportedFormat is the code for a .felt file, and for an export from a
// later version.
const UnsupportedFormat problem.Code = "unsupported_format"

const (
	whatWorks = "send The Tournament Director's .tdt saves or HTML summaries, results as CSV or xlsx, PokerStars summaries, or JSON nights"
	// sniffLength is how much of a file tells what it is.
	sniffLength = 4096
	// exportVersion rises when an older reader would misread an export.
	exportVersion = 1
)

// A File is what was read from one file. It can be stored as JSON.
type File struct {
	night.Batch
	// Club and Edits come from an export. Edits belongs in book.Input.Imported.
	Club  *Club       `json:"club,omitempty"`
	Edits []book.Edit `json:"edits,omitempty"`
	// Sheets say how a table was read, whether or not that gave nights.
	Sheets []table.Sheet `json:"-"`
}

func fromTable(r table.Result) File { return File{Batch: r.Batch, Sheets: r.Sheets} }

// Club is the club that an export came from.
type Club struct {
	Name     string `json:"name"`
	Timezone string `json:"timezone"`
	// Settings is whatever else the caller keeps about a club, such as its seasons.
	Settings json.RawMessage `json:"settings,omitempty"`
}

// ReadUpload is Read for one file of an upload. A bad file is a result with
// problems; the error is a passing fault of the disk or the network.
func ReadUpload(f unpack.File, options Options) (File, error) {
	data, err := contentOf(f)
	if p, ok := errors.AsType[*problem.Problem](err); ok {
		return File{Batch: night.Refuse(p.At(f.Name, 0))}, nil
	}
	if err != nil {
		return File{}, fmt.Errorf("read %s: %w", f.Name, err)
	}
	return Read(f.Name, data, options), nil
}

// contentOf reads no more than it takes to see that a file is too large.
func contentOf(f unpack.File) ([]byte, error) {
	if f.Problem != nil {
		return nil, f.Problem
	}
	return io.ReadAll(io.LimitReader(f.Body, night.MaxFileSize+1))
}

// Read returns the nights in one file, which is not an archive. The format goes
// by content. The name is for messages, and dates a file that has no dates. A
// bad file is a result with problems.
func Read(name string, data []byte, options Options) File {
	file := readByFormat(name, data, options)
	if p := options.unused(&file); p != nil {
		file.Note(p.At(name, 0))
	}
	return file
}

func readByFormat(name string, data []byte, options Options) File {
	refuse := func(p *problem.Problem) File { return File{Batch: night.Refuse(p.At(name, 0))} }
	switch {
	case strings.EqualFold(path.Ext(name), ".felt"):
		return refuse(problem.New(UnsupportedFormat, "FeltTD's .felt format is not public, so it cannot be read; %s", whatWorks))
	case len(data) > night.MaxFileSize:
		return refuse(problem.New(problem.TooLarge, "the file is over the limit of %d MiB for a night file", night.MaxFileSize>>20))
	}
	if what, binary := unpack.Identify(data[:min(len(data), sniffLength)]); binary {
		workbook, p := openWorkbook(data, what)
		if p != nil {
			return refuse(p)
		}
		return fromTable(table.ReadXLSX(name, workbook, options.Options))
	}
	content := decode(data, options.Encoding)
	switch {
	case strings.TrimSpace(content) == "":
		return refuse(problem.New(problem.Empty, "the file is empty"))
	case tdt.Detect(content):
		return File{Batch: tdt.Read(name, decodeWestern(data, options))}
	case isJSON(content):
		return readJSON(name, content)
	case stars.Detect(content):
		return File{Batch: stars.Read(name, content)}
	case strings.HasPrefix(strings.TrimSpace(content), "<"):
		if batch, isExport := tdreport.Read(name, decodeWestern(data, options), options.DateOrder); isExport {
			return File{Batch: batch}
		}
	}
	file := readCSV(name, data, options)
	if p := mistakenFor(content); p != nil && len(file.Nights) == 0 && hasNoHeader(file.Problems[0].Code) {
		return refuse(p)
	}
	return file
}

func hasNoHeader(code problem.Code) bool {
	return code == problem.UnknownFormat || code == table.MissingColumn
}
