package table

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// ReadCSV returns the nights in separated text. The separator is the one that
// reveals a header.
func ReadCSV(file, text string, order DateOrder) night.Batch {
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(text, "\x00\x1a"))
	if line := overlongLine(text); line > 0 {
		return night.Refuse(problem.New(problem.UnknownFormat,
			"the file is not a .tdt save, a JSON night or a results table: a line is over %d bytes long", maxToken).At(file, line))
	}
	r := reading{file: file, dates: dates{order: order}}
	var tried []*sheet
	for _, separator := range ",;\t|" {
		s, fault := scanCSV(text, separator, false)
		if fault != nil && fault.Code == problem.Malformed {
			s, fault = scanCSV(text, separator, true)
		}
		if s.header == nil {
			tried = append(tried, s)
			continue
		}
		if fault != nil {
			return night.Refuse(fault.At(file, fault.Line))
		}
		r.amounts.separator = separator
		return r.read([]*sheet{s})
	}
	return r.read(tried)
}

func overlongLine(text string) int {
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(line) > maxToken {
			return number
		}
	}
	return 0
}

// scanCSV collects the rows. With strayQuotes it accepts Joe "Ace" Bloggs as
// people type it, but then no cell may span lines: a quote that is never closed
// would swallow the rest of the file.
func scanCSV(text string, separator rune, strayQuotes bool) (*sheet, *problem.Problem) {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = separator, -1, true
	records.LazyQuotes, records.TrimLeadingSpace = strayQuotes, separator != '\t'
	s := &sheet{}
	var cells []cell
	for !s.gaveUp() {
		record, err := records.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return s, problem.New(problem.Malformed, "%v", err)
		}
		line, _ := records.FieldPos(0)
		if strayQuotes && slices.ContainsFunc(record, func(text string) bool { return strings.Contains(text, "\n") }) {
			return s, &problem.Problem{Line: line, Code: problem.Malformed, Message: "a quotation mark on this line is not closed"}
		}
		widthAbove := len(cells)
		cells = cells[:0]
		for _, text := range record[:min(len(record), maxColumns)] {
			cells = append(cells, newCell(text, false))
		}
		if r := s.add(line, cells); r != nil {
			unended := records.InputOffset() == int64(len(text)) && !strings.HasSuffix(text, "\n")
			r.fault = checkWidth(cells, s.header.width, unended && len(cells) < widthAbove)
		}
		if len(s.rows) > maxRows {
			return s, tooManyRows()
		}
	}
	return s, nil
}

func checkWidth(cells []cell, width int, stopsShort bool) *problem.Problem {
	switch {
	case stopsShort && len(cells) < width:
		return problem.New(problem.Truncated, "the file is cut off in the middle of this row")
	case len(cells) > width && slices.ContainsFunc(cells[width:], func(c cell) bool { return c.text != "" }):
		return problem.New(problem.Malformed,
			"the row has %d cells and the header %d; put quotation marks around a value that holds the separator", len(cells), width)
	}
	return nil
}
