package table

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// orderInTitle finds the order in a column title such as "Datum (TT.MM.JJJJ)".
func orderInTitle(title string) notation.DateOrder {
	words := night.Words(title)
	if len(words) < 4 {
		return ""
	}
	switch parts := words[len(words)-3:]; {
	case strings.Trim(parts[0], "m") == "":
		return notation.MDY
	case strings.Trim(parts[1], "m") != "":
		return ""
	case strings.Trim(parts[0], "ya") == "":
		return notation.YMD
	}
	return notation.DMY
}

// dates reads the dates of one file.
type dates struct {
	order     notation.DateOrder
	since1904 bool // the workbook counts days as old Macs did
}

// settle finds the one order that fits every date in the file, unless the
// caller or a column title gave it.
func (d *dates) settle(file string, tables []*sheet) *problem.Problem {
	for _, s := range tables {
		d.order = cmp.Or(d.order, s.order)
	}
	if d.order != "" {
		return nil
	}
	const remedy = "set the date order to dmy, mdy or ymd, or write the dates as YYYY-MM-DD"
	possible := []notation.DateOrder{notation.DMY, notation.MDY, notation.YMD}
	for s, r := range datedRows(tables) {
		fits := r.date.Orders()
		if len(fits) == 0 {
			continue // no date in any order: reported with its night
		}
		possible = slices.DeleteFunc(possible, func(o notation.DateOrder) bool { return !slices.Contains(fits, o) })
		if len(possible) == 0 {
			p := problem.New(notation.AmbiguousDate, "the date %s has day and month in another order than the dates above it; %s",
				problem.Excerpt(r.cells[colDate]), remedy)
			return new(s.locate(p, file, r.line))
		}
	}
	for s, r := range datedRows(tables) {
		one, _ := r.date.In(possible[0])
		for _, order := range possible[1:] {
			if other, ok := r.date.In(order); ok && !other.Equal(one) && len(r.date.Orders()) > 0 {
				const spelled = "2 January 2006"
				p := problem.New(notation.AmbiguousDate, "the date %s could be %s or %s, and no date in the file shows which; %s",
					problem.Excerpt(r.cells[colDate]), one.Format(spelled), other.Format(spelled), remedy)
				return new(s.locate(p, file, r.line))
			}
		}
	}
	d.order = possible[0]
	return nil
}

type datedRow struct {
	*row
	date notation.Date
}

// datedRows yields the rows whose date depends on the order, once for each run
// of equal dates.
func datedRows(tables []*sheet) iter.Seq2[*sheet, datedRow] {
	return func(yield func(*sheet, datedRow) bool) {
		for _, s := range tables {
			for i, r := range s.rows {
				if i > 0 && r.cells[colDate] == s.rows[i-1].cells[colDate] {
					continue
				}
				date, ok := notation.ScanDate(r.cells[colDate], r.numeric[colDate])
				if ok && date.NeedsOrder() && !yield(s, datedRow{r, date}) {
					return
				}
			}
		}
	}
}

// read returns a row's date as YYYY-MM-DD.
func (d *dates) read(r *row) (string, *problem.Problem) {
	text := r.cells[colDate]
	if text == "" {
		return "", problem.New(night.Invalid, "the row has no date")
	}
	date, ok := notation.ScanDate(text, r.numeric[colDate])
	day, valid := date.In(d.order)
	if date.Serial() != 0 {
		day = time.Date(1899, time.December, 30+date.Serial(), 0, 0, 0, 0, time.UTC)
		if d.since1904 {
			day = time.Date(1904, time.January, 1+date.Serial(), 0, 0, 0, 0, time.UTC)
		}
		valid = night.InRange(day)
	}
	switch {
	case ok && valid:
		return day.Format(time.DateOnly), nil
	case ok && date.NeedsOrder() && len(date.Orders()) > 0:
		return "", problem.New(night.Invalid, "the date %s does not fit the date order %s", problem.Excerpt(text), d.order)
	}
	return "", problem.New(night.Invalid,
		"the date %s is not a day with its year, such as 2025-03-14 or 14 March 2025", problem.Excerpt(text))
}

// dateIn returns a cell that is a date, or just the date of one such as
// "Week 3, 9 Jan 2026".
func dateIn(c cell) (cell, bool) {
	const shortest = len("1.1.26") - 1 // or a count of days
	if len(c.text) < shortest || len(c.text) > maxTitle || !hasDigit(c.text) {
		return c, false
	}
	if date, ok := notation.ScanDate(c.text, c.numeric); ok && (date.Serial() != 0 || len(date.Orders()) > 0) {
		return c, true
	}
	found := notation.FindDate(c.text)
	return cell{text: found}, found != ""
}
