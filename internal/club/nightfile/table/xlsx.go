package table

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

var errDamaged = problem.New(problem.Corrupt, "the workbook is damaged; open it and save it again, as xlsx or CSV")

// ReadXLSX returns the nights on every visible sheet that holds results.
func ReadXLSX(file string, archive *zip.Reader, options Options) Result {
	w := workbook{said: options.Columns, room: maxGrid}
	if err := w.load(archive); err != nil {
		p, _ := errors.AsType[*problem.Problem](err)
		return Result{Batch: night.Refuse(cmp.Or(p, errDamaged).At(file, 0))}
	}
	r := newReading(file, options)
	r.dates.since1904 = w.since1904
	result := r.read(w.visible)
	for _, s := range w.hidden {
		if len(s.rows) > 0 {
			p := problem.New(HiddenSheet, "the results are left out because the sheet is hidden; unhide it to count them")
			result.Skip(s.locate(p, file, 0))
		}
	}
	return result
}

type workbook struct {
	checker
	since1904       bool
	visible, hidden []*sheet
	rows, area      int
	said            Columns
	room            int // for the sheets' grids
}

func (w *workbook) load(archive *zip.Reader) (err error) {
	defer func() { // excelize panics on some damaged files
		if recover() != nil {
			err = errDamaged
		}
	}()
	checked, err := w.check(archive)
	if err != nil {
		return err
	}
	book, names, err := openBook(checked)
	if err != nil {
		return err
	}
	w.since1904 = book.WorkBook.WorkbookPr != nil && book.WorkBook.WorkbookPr.Date1904
	for i, entry := range book.WorkBook.Sheets.Sheet {
		s := &sheet{name: names[i], said: w.said}
		switch {
		case entry.ID == "": // a macro
			continue
		case entry.State == "" || entry.State == "visible":
			s.grid = &grid{room: &w.room}
			w.visible = append(w.visible, s)
		default:
			w.hidden = append(w.hidden, s)
		}
		if err := w.loadSheet(book, entry.Name, s); err != nil {
			return err
		}
	}
	return nil
}

// openBook returns a workbook and its sheets' names. Some programs write names
// that excelize will not look up, such as long ones; those sheets are numbered.
func openBook(r io.Reader) (*excelize.File, []string, error) {
	// With the two limits equal there is no temporary file, and so nothing to close.
	options := excelize.Options{RawCellValue: true, UnzipSizeLimit: 2 * maxUnpacked, UnzipXMLSizeLimit: 2 * maxUnpacked}
	book, err := excelize.OpenReader(r, options)
	if err != nil {
		return nil, nil, err
	}
	names := book.GetSheetList()
	refused := func(name string) bool {
		_, err := book.GetSheetIndex(name)
		return err != nil
	}
	if !slices.ContainsFunc(names, refused) {
		return book, names, nil
	}
	for i := range names {
		book.WorkBook.Sheets.Sheet[i].Name = strconv.Itoa(i)
	}
	numbered, err := book.WriteToBuffer()
	if err == nil {
		book, err = excelize.OpenReader(numbered, options)
	}
	return book, names, err
}

func (w *workbook) loadSheet(book *excelize.File, name string, s *sheet) error {
	rows, err := book.Rows(name)
	if err != nil {
		return err
	}
	var cells []cell
	for line := 1; rows.Next(); line++ {
		values, err := rows.Columns()
		w.area += 1 + len(values)
		if err != nil || w.area > maxArea {
			return cmp.Or(err, within(w.area, maxArea, "cells, counting the empty ones before each"))
		}
		cells = cells[:0]
		for _, value := range values[:min(len(values), maxColumns)] {
			cells = append(cells, newCell(strings.ReplaceAll(value, "\r", ""), w.isNumber(value)))
		}
		if s.add(line, cells) != nil {
			w.rows++
		}
		if w.rows > maxRows {
			return tooManyRows()
		}
	}
	return rows.Close()
}

func within(count, limit int, what string) error {
	if count > limit {
		return problem.New(problem.TooLarge, "the workbook has more than the limit of %d %s", limit, what)
	}
	return nil
}
