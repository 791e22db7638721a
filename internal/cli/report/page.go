package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	width       = 80
	barWidth    = 20
	maxSessions = 6  // listed; the trend line shows more
	trendWidth  = 48 // sessions on the trend line
	maxExamples = 3
	maxWaiting  = 4
	maxWatched  = 5
	maxReasons  = 2 // for not judging a decision
	maxKinds    = 5
	maxSpots    = 3

	maxForeignText = 40 // of a name or id from a file
)

// A style is an ANSI graphics code.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
)

// A page collects a report's lines.
type page struct {
	strings.Builder
	colour bool
}

func (p *page) paint(s style, text string) string {
	if !p.colour || s == plain || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (p *page) linef(format string, args ...any) {
	p.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

func (p *page) heading(title string) {
	p.linef("\n%s %s", p.paint(bold, title), p.paint(faint, strings.Repeat("─", width-1-length(title))))
}

// paragraph wraps text to the page. The first line starts with lead, and the
// others hang under its end.
func (p *page) paragraph(lead string, s style, text string) {
	room, line := width-length(lead), ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && length(line)+1+length(word) > room {
			p.linef("%s%s", lead, p.paint(s, line))
			lead, line = strings.Repeat(" ", length(lead)), ""
		}
		line = strings.TrimPrefix(line+" "+word, " ")
	}
	p.linef("%s%s", lead, p.paint(s, line))
}

// bar draws a share from 0 to 1.
func (p *page) bar(share float64, cells int) string {
	s := yellow
	switch {
	case share >= 0.7:
		s = green
	case share < 0.4:
		s = red
	}
	full := min(max(int(share*float64(cells)+0.5), 0), cells)
	return p.paint(s, strings.Repeat("█", full)) + p.paint(faint, strings.Repeat("░", cells-full))
}

func length(text string) int { return utf8.RuneCountInString(text) }

// thousands writes 14244 as 14,244.
func thousands(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

func counted(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return thousands(n) + " " + noun + "s"
}

func shortened(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}

// printable keeps a file's text from steering the terminal or breaking a line.
func printable(text string) string {
	runes := []rune(shortened(text, maxForeignText))
	for i, r := range runes {
		if !unicode.IsPrint(r) {
			runes[i] = '?'
		}
	}
	return string(runes)
}

// sparkline draws each value as a bar some columns wide.
func sparkline(values []float64, columns int) string {
	const leastRange = 1 // so that a wobble does not look like a climb
	low, high := slices.Min(values), slices.Max(values)
	levels := []rune("▁▂▃▄▅▆▇█")
	var line strings.Builder
	for _, value := range values {
		level := levels[int((value-low)*float64(len(levels)-1)/max(high-low, leastRange))]
		line.WriteString(strings.Repeat(string(level), columns))
	}
	return line.String()
}
