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

// ReadCSV returns the nights in separated text, whose lines end in "\n". The
// separator is the one that reveals a header, or failing that another layout.
func ReadCSV(file, text string, options Options) Result {
	if line := overlongLine(text); line > 0 {
		return Result{Batch: night.Refuse(problem.New(problem.UnknownFormat,
			"the file is not a .tdt save, a JSON night or a results table: a line is over %d bytes long", maxToken).At(file, line))}
	}
	const separators = ",;\t|"
	read := func(s *sheet, separator rune, fault *problem.Problem) Result {
		r := newReading(file, options)
		r.amounts.Separator = separator
		result := r.read([]*sheet{s})
		if s.hasLayout() && fault != nil {
			return Result{Batch: night.Refuse(fault.At(file, fault.Line))}
		}
		return result
	}
	for _, separator := range separators {
		if s, fault := scanSheet(text, separator, options.Columns, false); s.header != nil {
			return read(s, separator, fault)
		}
	}
	var closest Result
	for _, separator := range separators {
		if separator != ',' && !strings.ContainsRune(text, separator) {
			continue
		}
		s, fault := scanSheet(text, separator, options.Columns, true)
		result := read(s, separator, fault)
		if s.hasLayout() {
			return result
		}
		if result.closeness() > closest.closeness() {
			closest = result
		}
	}
	return closest
}

// closeness ranks the refusals of one file under different separators.
func (r Result) closeness() int {
	if len(r.Problems) == 0 {
		return 0
	}
	score := 1
	if r.Problems[0].Code != problem.UnknownFormat {
		score += maxColumns
	}
	for _, s := range r.Sheets {
		score += len(s.Columns)
	}
	return score
}

// scanSheet tries strict quoting first. With asGrid, it keeps the rows that come before any header.
func scanSheet(text string, separator rune, said Columns, asGrid bool) (s *sheet, fault *problem.Problem) {
	for _, strayQuotes := range []bool{false, true} {
		s = &sheet{said: said}
		if asGrid {
			s.grid = &grid{room: new(maxGrid)}
		}
		fault = scanCSV(s, text, separator, strayQuotes)
		if fault == nil || fault.Code != problem.Malformed {
			break
		}
	}
	return s, fault
}

func overlongLine(text string) int {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if len(line) > maxToken {
			return number
		}
	}
	return 0
}

// scanCSV collects the rows. With strayQuotes it accepts Joe "Ace" Bloggs as
// people type it, but then no cell may span lines: a quote that is never closed
// would swallow the rest of the file.
func scanCSV(s *sheet, text string, separator rune, strayQuotes bool) *problem.Problem {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = separator, -1, true
	records.LazyQuotes, records.TrimLeadingSpace = strayQuotes, separator != '\t'
	var cells []cell
	ragged := false
	for !s.gaveUp() {
		record, err := records.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return problem.New(problem.Malformed, "%v", err)
		}
		line, _ := records.FieldPos(0)
		if strayQuotes && slices.ContainsFunc(record, func(text string) bool { return strings.Contains(text, "\n") }) {
			return onLine(line, problem.New(problem.Malformed, "a quotation mark on this line is not closed"))
		}
		widthAbove := len(cells)
		cells = cells[:0]
		for _, text := range record[:min(len(record), maxColumns)] {
			cells = append(cells, newCell(text, false))
		}
		lacksLineEnd := records.InputOffset() == int64(len(text)) && !strings.HasSuffix(text, "\n")
		stopsShort := lacksLineEnd && len(cells) < widthAbove
		if r := s.add(line, cells); r != nil {
			r.fault = checkWidth(cells, len(s.header.titles), stopsShort)
		} else if s.header == nil && stopsShort && !ragged && filled(cells) > 0 {
			return onLine(line, cutOff())
		}
		ragged = ragged || widthAbove > 0 && len(cells) != widthAbove
		if len(s.rows) > maxRows {
			return tooManyRows()
		}
	}
	return nil
}

func checkWidth(cells []cell, width int, stopsShort bool) *problem.Problem {
	switch {
	case stopsShort && len(cells) < width:
		return cutOff()
	case len(cells) > width && filled(cells[width:]) > 0:
		return problem.New(problem.Malformed,
			"the row has %d cells and the header %d; put quotation marks around a value that holds the separator", len(cells), width)
	}
	return nil
}

func cutOff() *problem.Problem {
	return problem.New(problem.Truncated, "the file is cut off in the middle of this row")
}
