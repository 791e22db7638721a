package notation

import (
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// datePatterns match a date among other words, the surest first.
var datePatterns = func() (patterns []*regexp.Regexp) {
	const day, year, ordinal, month = `\d\d?`, `(?:19|20)\d\d`, `(?:st|nd|rd|th|\.)?`, `\pL{3,10}\.?`
	for _, date := range []string{
		year + `[-._/ ]` + day + `[-._/ ]` + day,
		day + `[-._/]` + day + `[-._/](?:` + year + `|\d\d)`,
		year + `[01]\d[0-3]\d`,
		day + ordinal + `[-_ ]?` + month + `,?[-_ ]?` + year,
		month + `[-_ ]?` + day + ordinal + `,?[-_ ]` + year,
		day + ` ` + day + ` ` + year,
	} {
		patterns = append(patterns, regexp.MustCompile(`(?:^|\D)(`+date+`)(?:\D|$)`))
	}
	return patterns
}()

// FindDate returns the date in a name or a heading such as "Poker 9 Jan 2026",
// as it is written. Text with two dates, which is a period, has none.
func FindDate(text string) string {
	date, rest := cutDate(text)
	if second, _ := cutDate(rest); second != "" {
		return ""
	}
	return date
}

func cutDate(text string) (date, rest string) {
	if !strings.ContainsAny(text, "0123456789") {
		return "", ""
	}
	for _, pattern := range datePatterns {
		if at := pattern.FindStringSubmatchIndex(text); at != nil {
			date = text[at[2]:at[3]]
			if d, ok := ScanDate(date, false); ok && len(d.Orders()) > 0 {
				return date, text[at[3]:]
			}
		}
	}
	return "", ""
}

// DateInName is FindDate for a file. The folders and archives around it are
// named for the day of a backup as often as for a night.
func DateInName(file string) string {
	return FindDate(path.Base(strings.ReplaceAll(file, `\`, "/")))
}

var clockPattern = regexp.MustCompile(`(?i)(\d\d?):(\d\d)(?::(\d\d))?[\s\pZ]*(?:([ap])\.?m\b\.?)?`)

// A Clock is a time of day.
type Clock struct {
	SinceMidnight time.Duration
	TwelveHour    bool // it was written with am or pm
}

// CutClock finds a time such as 7:03pm or 19:03:12, and returns the text without it.
func CutClock(text string) (c Clock, rest string, found bool) {
	parts := clockPattern.FindStringSubmatch(text)
	if parts == nil {
		return c, text, false
	}
	var numbers [3]int
	for i := range numbers {
		numbers[i], _ = strconv.Atoi(parts[i+1]) // the seconds may be missing
	}
	hour, minute, second := numbers[0], numbers[1], numbers[2]
	c.TwelveHour = parts[4] != ""
	if c.TwelveHour {
		hour %= 12
	}
	if strings.EqualFold(parts[4], "p") {
		hour += 12
	}
	c.SinceMidnight = time.Duration((hour*60+minute)*60+second) * time.Second
	return c, strings.TrimSpace(strings.Replace(text, parts[0], " ", 1)), hour < 24 && minute < 60 && second < 60
}
