package nightfile

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// People send many files that cannot be read. Each kind is told what to send in its place.

// openWorkbook opens an xlsx file, or says what to do with a binary file that
// is none. unpack.Identify has described the file as what.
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
		return problem.New(problem.UnknownFormat,
			"the file is a tournament summary, but only those of PokerStars are read; %s", whatWorks)
	case has("*** hole cards", "*** summary", "hand #", "hand history",
		"** dealing", "winamax poker", "<session sessioncode", "-- starting hand"):
		return handHistory()
	case has("<html", "<!doctype html", "<table", "<?xml"):
		return problem.New(problem.UnknownFormat, "the file is a web page or XML; %s", whatWorks)
	}
	return nil
}

func handHistory() *problem.Problem {
	return problem.New(problem.UnknownFormat,
		"the file is a hand history, which belongs to a player and not a club; for a club, %s", whatWorks)
}
