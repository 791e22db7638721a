package table

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// ReadXLSX returns the nights on every visible sheet that has a header.
//
// It streams the few parts that hold values. A spreadsheet library would load
// styles and drawings too, at a cost in memory that the file decides, and would
// not say which cells are numbers and so free of any locale.
func ReadXLSX(file string, archive *zip.Reader, order DateOrder) night.Batch {
	w := workbook{parts: newParts(archive)}
	if err := w.load(); err != nil {
		p, ok := errors.AsType[*problem.Problem](err)
		if !ok {
			p = problem.New(problem.Corrupt, "the workbook is damaged; open it and save it again, as xlsx or CSV")
		}
		return night.Refuse(p.At(file, 0))
	}
	r := reading{file: file, dates: dates{order: order, since1904: w.since1904}}
	batch := r.read(w.visible)
	for _, s := range w.hidden {
		if len(s.rows) > 0 {
			batch.Skip(s.locate(problem.New(HiddenSheet, "the results are left out because the sheet is hidden; unhide it to count them"), file, 0))
		}
	}
	return batch
}

type workbook struct {
	parts
	since1904       bool
	shared          []string
	visible, hidden []*sheet
	rows, text      int
}

func (w *workbook) load() error {
	targets, sharedPart := make(map[string]string), ""
	err := w.walk("xl/_rels/workbook.xml.rels", func(e *xml.StartElement) error {
		target := attribute(e, "Target")
		if !path.IsAbs(target) {
			target = path.Join("/xl", target)
		}
		switch path.Base(attribute(e, "Type")) {
		case "worksheet":
			targets[attribute(e, "Id")] = target[1:]
		case "sharedStrings":
			sharedPart = target[1:]
		}
		return within(len(targets), maxSheets, "sheets")
	}, nil)
	if err == nil && sharedPart != "" && w.find(sharedPart) != nil {
		err = w.loadStrings(sharedPart)
	}
	if err != nil {
		return err
	}
	return w.walk("xl/workbook.xml", func(e *xml.StartElement) error {
		switch id := attribute(e, "id"); {
		case e.Name.Local == "workbookPr" && attribute(e, "date1904") != "":
			w.since1904, _ = strconv.ParseBool(attribute(e, "date1904"))
		case e.Name.Local == "sheet" && targets[id] != "":
			s, part := &sheet{name: attribute(e, "name")}, targets[id]
			delete(targets, id)
			if state := attribute(e, "state"); state == "" || state == "visible" {
				w.visible = append(w.visible, s)
			} else {
				w.hidden = append(w.hidden, s)
			}
			return w.loadSheet(s, part)
		}
		return nil
	}, nil)
}

func (w *workbook) loadStrings(part string) error {
	return w.walk(part, nil, func(name, text string) error {
		if name == "si" {
			w.shared = append(w.shared, text)
		}
		return within(len(w.shared), maxStrings, "different texts")
	})
}

func (w *workbook) loadSheet(s *sheet, part string) error {
	var (
		cells        []cell
		line, column int
		kind         string
	)
	return w.walk(part, func(e *xml.StartElement) error {
		switch e.Name.Local {
		case "row":
			line, column, cells = line+1, 0, cells[:0]
			if given, err := strconv.Atoi(attribute(e, "r")); err == nil && given > 0 {
				line = given
			}
		case "c":
			column, kind = max(column+1, columnNumber(attribute(e, "r"))), attribute(e, "t")
		}
		return nil
	}, func(name, text string) error {
		switch {
		case name == "c" && text != "" && 0 < column && column <= maxColumns:
			c, err := w.cell(kind, text)
			for len(cells) < column {
				cells = append(cells, cell{})
			}
			cells[column-1] = c
			w.text += len(c.text)
			return cmp.Or(err, within(w.text, maxText, "bytes of text"))
		case name == "row" && len(cells) > 0:
			s.add(line, cells)
			if w.rows++; w.rows > maxRows {
				return tooManyRows()
			}
		}
		return nil
	})
}

func (w *workbook) cell(kind, text string) (cell, error) {
	if kind != "s" {
		return newCell(text, kind == "" || kind == "n"), nil
	}
	i, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || i < 0 || i >= len(w.shared) {
		return cell{}, fmt.Errorf("no shared string %q", text)
	}
	return newCell(w.shared[i], false), nil
}

// columnNumber returns 28 for "AB7".
func columnNumber(reference string) int {
	number := 0
	for _, letter := range reference {
		if letter < 'A' || letter > 'Z' || number > maxColumns {
			break
		}
		number = number*26 + int(letter-'A') + 1
	}
	return number
}

func within(count, limit int, what string) error {
	if count > limit {
		return problem.New(problem.TooLarge, "the workbook has more than the limit of %d %s", limit, what)
	}
	return nil
}
