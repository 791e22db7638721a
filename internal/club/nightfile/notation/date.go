package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// months holds each month's names without accents, in English, German, the
// Nordic languages, Dutch, French, Spanish, Portuguese and Italian.
var months = [12]string{
	"january januar janner januari janvier enero janeiro gennaio",
	"february februar februari fevrier febrero fevereiro febbraio",
	"march marz maerz mrz mars marts maart mrt marzo marco",
	"april avril abril aprile",
	"may mai maj mei mayo maio maggio",
	"june juni juin junio junho giugno",
	"july juli juillet julio julho luglio",
	"august augusti augustus aout agosto",
	"september septembre septiembre setembro settembre",
	"october oktober octobre octubre outubro ottobre",
	"november novembre noviembre novembro",
	"december dezember desember decembre diciembre dezembro dicembre", //nolint:misspell // French
}

// A Date is a cell taken apart, before its order is known.
type Date struct {
	serial int // a spreadsheet's count of days, in place of the rest
	parts  [3]int
	order  DateOrder // if the cell itself shows it
	dashed bool      // only 25-03-14 is ever year first without being asked
}

// ScanDate takes a date apart, ignoring the weekday and the time of day.
func ScanDate(text string, numeric bool) (Date, bool) {
	if d, ok := scanSerial(text, numeric); ok {
		return d, true
	}
	text = withoutTime(norm.NFKC.String(text))
	numbers := strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	if len(numbers) == 1 && len(numbers[0]) == len("20250314") {
		numbers = []string{numbers[0][:4], numbers[0][4:6], numbers[0][6:]}
	}
	if day, clock, found := strings.Cut(text, " "); found && len(numbers) >= 5 && strings.Contains(clock, ".") {
		return ScanDate(day, false) // 14.3.2025 19.30, as in Finland and Denmark
	}
	d := Date{dashed: strings.Count(text, "-") == 2}
	if len(numbers) == 2 {
		month := monthIn(text)
		if month == 0 {
			return d, false
		}
		numbers, d.order = []string{numbers[0], strconv.Itoa(month), numbers[1]}, DMY
	}
	if len(numbers) != 3 {
		return d, false
	}
	if len(numbers[0]) == len("2025") {
		d.order = YMD
	} else if len(numbers[2]) == 1 {
		return d, false
	}
	for i, number := range numbers {
		if len(number) > len("2025") || len(number) == 3 {
			return d, false
		}
		d.parts[i], _ = strconv.Atoi(number) // at most four digits
	}
	return d, true
}

// scanSerial reads a count of days, which is also what a date turns into in a
// CSV file when its cell has lost its format.
func scanSerial(text string, numeric bool) (Date, bool) {
	const fewest, most = 10_000, 100_000
	if !numeric && strings.IndexAny(text+".", ".,") != len("45000") {
		return Date{}, false
	}
	days, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || !(fewest <= days && days < most) {
		return Date{}, false
	}
	const rounding = 1e-7 // midnight can be stored a hair early
	return Date{serial: int(days + rounding)}, true
}

func withoutTime(text string) string {
	if toHour, _, found := strings.Cut(text, ":"); found {
		return strings.TrimRight(toHour, "0123456789")
	}
	lower := strings.ToLower(text)
	if hour := strings.TrimSuffix(strings.TrimSuffix(lower, "pm"), "am"); hour != lower {
		return strings.TrimRight(strings.TrimSpace(hour), "0123456789.")
	}
	return text
}

// monthIn returns the month that text names, or 0. The last such word wins,
// because in French and Spanish a Tuesday is "mar." too.
func monthIn(text string) int {
	const shortest = 3
	words := strings.FieldsFunc(strings.Join(night.Words(text), " "), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range slices.Backward(words) {
		if len(word) < shortest || word == "jui" { // juin or juillet
			continue
		}
		for i, names := range months {
			if strings.Contains(" "+names, " "+word) {
				return i + 1
			}
		}
	}
	return 0
}

// In returns the day that d is when read in order, unless d has its own.
func (d Date) In(order DateOrder) (time.Time, bool) {
	day, month, year := d.parts[0], d.parts[1], d.parts[2]
	switch cmp.Or(d.order, order) {
	case MDY:
		day, month = month, day
	case YMD:
		day, year = year, day
	}
	const pivot = 70
	if year < pivot {
		year += 2000
	} else if year < 100 {
		year += 1900
	}
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	return t, t.Day() == day && int(t.Month()) == month && night.InRange(t)
}

// Orders returns the orders in which d is a real day.
func (d Date) Orders() []DateOrder {
	return slices.DeleteFunc([]DateOrder{DMY, MDY, YMD}, func(order DateOrder) bool {
		_, ok := d.In(order)
		return !ok || order == YMD && !d.dashed
	})
}

// NeedsOrder reports whether d is only numbers, with no full year first.
func (d Date) NeedsOrder() bool { return d.order == "" && d.serial == 0 }

// Serial returns a spreadsheet's count of days, or 0 if d is not one.
func (d Date) Serial() int { return d.serial }
