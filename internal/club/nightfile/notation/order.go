// Package notation reads dates, times and amounts as people and programs in any
// locale write them.
package notation

import (
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// Codes for a date that could be two days.
const (
	AmbiguousDate problem.Code = "ambiguous_date"
	DateAssumed   problem.Code = "date_assumed" // a note: the night counts
)

// A DateOrder says how to read a date such as 03/04/25. The zero value leaves
// it to the file, which is refused if it does not show.
type DateOrder string

// The orders of day, month and year.
const (
	DMY DateOrder = "dmy"
	MDY DateOrder = "mdy"
	YMD DateOrder = "ymd"
)

// ParseDateOrder reads the date-order option. It may be empty.
func ParseDateOrder(text string) (DateOrder, error) {
	order := DateOrder(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains([]DateOrder{"", DMY, MDY, YMD}, order) {
		return "", problem.New("invalid_date_order", "the date order %s is not dmy, mdy or ymd", problem.Excerpt(text))
	}
	return order, nil
}

// Settle returns the order of a file's only date, written as text. Where neither
// the date nor the caller gives it, a file that looks American has the month
// first, and doubt is a note that says so. For any other the order is empty, and
// doubt is why the file is refused.
func Settle(text string, given DateOrder, american bool) (order DateOrder, doubt *problem.Problem) {
	d, _ := ScanDate(text, false)
	if _, fits := d.In(given); fits && given != "" {
		return given, nil
	}
	orders := d.Orders()
	if len(orders) == 0 {
		return "", problem.New(problem.Malformed, "there is no such day as %s", problem.Excerpt(text))
	}
	one, _ := d.In(orders[0])
	i := slices.IndexFunc(orders, func(order DateOrder) bool {
		day, _ := d.In(order)
		return !day.Equal(one)
	})
	if i < 0 {
		return orders[0], nil
	}
	other, _ := d.In(orders[i])
	if american && orders[i] == MDY {
		return MDY, problem.New(DateAssumed,
			"the date %s is taken as %s, since the file has dollars and a 12-hour clock; if it is %s, set the date order to dmy",
			problem.Excerpt(text), spell(other), spell(one))
	}
	return "", problem.New(AmbiguousDate, "the date %s could be %s or %s; set the date order to dmy, mdy or ymd",
		problem.Excerpt(text), spell(one), spell(other))
}

func spell(day time.Time) string { return day.Format("2 January 2006") }
