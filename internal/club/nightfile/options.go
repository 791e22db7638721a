package nightfile

import (
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/text"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

// Codes for what is wrong with the date option.
const (
	InvalidDate  problem.Code = "invalid_date"
	OptionUnused problem.Code = "option_unused" // a note
)

// Options settle what a file may leave open.
type Options struct {
	table.Options
	Encoding text.Encoding
}

// ParseOptions reads options as an organiser types them. Any may be empty.
func ParseOptions(dateOrder, columns, date string, encoding text.Encoding) (Options, *problem.Problem) {
	order, badOrder := notation.ParseDateOrder(dateOrder)
	said, badColumns := table.ParseColumns(columns)
	if p, bad := errors.AsType[*problem.Problem](errors.Join(badOrder, badColumns)); bad {
		return Options{}, night.InFull(p)
	}
	if p := night.CheckDate(date); p != nil && date != "" {
		return Options{}, night.InFull(problem.New(InvalidDate, "%s", p.Message))
	}
	return Options{table.Options{DateOrder: order, Columns: said, Date: date}, encoding}, nil
}

// CheckFiles says whether the options can hold for so many files.
func (o Options) CheckFiles(count int) *problem.Problem {
	if o.Date != "" && count > 1 {
		return DateForMany()
	}
	return nil
}

// DateForMany is the problem of one date that is given for several files.
func DateForMany() *problem.Problem {
	return problem.New(InvalidDate, "The date option is for one file, and here are several. "+
		"Put each date in its file's name, or send them one by one.")
}

// unused returns a note if a file was given a date that it did not take.
func (o Options) unused(file *File) *problem.Problem {
	if o.Date == "" || len(file.Nights) == 0 || slices.ContainsFunc(file.Nights, func(n night.Night) bool { return n.Date == o.Date }) {
		return nil
	}
	return problem.New(OptionUnused, "the file has dates of its own, so the date %s is not used; to move a night, correct it", o.Date)
}
