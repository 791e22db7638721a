// Package nightfile is the way in and out for a club's nights: it reads a file
// of any supported format, parses a live post, and writes the export.
package nightfile

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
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

// openWorkbook opens an xlsx file, or says what to do with a binary file that
// is none. upload.Identify has described the file as what.
func openWorkbook(data []byte, what string) (*zip.Reader, *problem.Problem) {
	const saveAs = "save it as xlsx or CSV"
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, problem.New(problem.UnknownFormat, "the file is %s; %s, with no password", what, saveAs)
	}
	if !bytes.HasPrefix(data, []byte("PK")) {
		return nil, problem.New(problem.UnknownFormat, "the file is %s, and results cannot be read from that; %s", what, whatWorks)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, problem.New(problem.Truncated, "the file starts like a workbook but is cut off or damaged; send it again")
	}
	has := func(name string) bool {
		return slices.ContainsFunc(archive.File, func(f *zip.File) bool {
			return strings.EqualFold(strings.ReplaceAll(f.Name, `\`, "/"), name)
		})
	}
	switch {
	case has("xl/workbook.xml"):
		return archive, nil
	case has("xl/workbook.bin"):
		return nil, problem.New(problem.UnknownFormat, "the file is a binary Excel workbook (.xlsb); %s", saveAs)
	case has("content.xml"):
		return nil, problem.New(problem.UnknownFormat, "the file is an OpenDocument file (.ods); %s", saveAs)
	case has("Index/Document.iwa"):
		return nil, problem.New(problem.UnknownFormat, "the file is from Apple Numbers; export it as xlsx or CSV")
	}
	return nil, problem.New(problem.UnknownFormat, "the file is %s, not an xlsx workbook; %s", what, whatWorks)
}

// mistakenFor recognises the text files that people send in place of results.
func mistakenFor(content string) *problem.Problem {
	const enough = 64 << 10
	head := strings.ToLower(content[:min(len(content), enough)])
	has := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(head, mark) })
	}
	switch {
	case has("tournament #") && has("you finished") && !has("*** "):
		return problem.New(problem.UnknownFormat, "the file is a tournament summary, but only those of PokerStars are read; %s", whatWorks)
	case has("*** hole cards", "*** summary", "hand #", "hand history", "** dealing", "winamax poker", "<session sessioncode", "-- starting hand"):
		return handHistory()
	case has("<html", "<!doctype html", "<table", "<?xml"):
		return problem.New(problem.UnknownFormat, "the file is a web page or XML; %s", whatWorks)
	}
	return nil
}

func handHistory() *problem.Problem {
	return problem.New(problem.UnknownFormat, "the file is a hand history, which belongs to a player and not a club; for a club, %s", whatWorks)
}
