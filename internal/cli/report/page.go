// Package report writes the results of players and clubs for a terminal of 80
// columns. A report uses escape codes only if it is asked for colour.
package report

import (
	"fmt"
	"io"
	"strings"
)

const (
	width       = 80
	barWidth    = 20
	trendWidth  = 48 // points on a trend line
	maxExamples = 3  // hands shown for one leak or spot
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

func (p *page) writeTo(w io.Writer) error {
	_, err := io.WriteString(w, p.String())
	return err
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

// titles writes the top line of a table.
func (p *page) titles(format string, args ...any) {
	p.linef("%s", p.paint(faint, fmt.Sprintf(format, args...)))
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
