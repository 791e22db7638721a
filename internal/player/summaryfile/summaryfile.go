// Package summaryfile reads the summaries that poker sites write of a
// tournament: what the hero paid, where they finished and what they won.
//
// To add a site, write one file and add a row to formats.
package summaryfile

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// MaxSize is the limit of one summary's text. PokerStars lists every player.
const MaxSize = 16 << 20

// Why a summary is left out, beside the codes of packages problem and poker.
const (
	Unfinished  problem.Code = "unfinished"
	unknownLine problem.Code = "unknown_line"
)

// A format is one site's way of writing a summary.
type format struct {
	site   poker.Site
	sign   string  // in every header
	header pattern // its groups are named number and name
	read   func(d *draft)
}

var formats = [...]format{
	{poker.PokerStars, " Tournament #", pokerStarsHeader, readPokerStars},
	{poker.GGPoker, "Tournament #", ggPokerHeader, readGGPoker},
	{poker.Winamax, winamaxTitle, winamaxHeader, readWinamax},
	{poker.Poker888, "Tournament Summary *****", poker888Header, read888},
}

// A pattern is compiled on first use, as most runs meet no summary.
type pattern func() *regexp.Regexp

func newPattern(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// FindHeader returns where in a line a summary begins, or -1. That is mid-line
// when files were joined and the first had no final line end.
func FindHeader(line string) int {
	_, at := formatOf(line)
	return at
}

func formatOf(line string) (found *format, at int) {
	for i := range formats {
		if f := &formats[i]; strings.Contains(line, f.sign) {
			if span := f.header().FindStringIndex(line); span != nil && !leadsOn(line[:span[0]]) {
				return f, span[0]
			}
		}
	}
	return nil, -1
}

// leadsOn reports whether what follows text is a part of it: of a hand's header, a
// quotation, or another site's name.
func leadsOn(text string) bool { return text != "" && strings.ContainsAny(text[len(text)-1:], ` "'([`) }

// Options are what is known of a summary from outside its text.
type Options struct {
	File string
	Hero string // the uploader's name at the table
}

// Read reads one summary. lines holds a header and everything up to the next one,
// trimmed, without blank lines. It returns how many lines belong to the summary
// or, with a problem, the index of the line at fault.
func Read(lines []string, opts Options) (*tournament.Summary, int, *problem.Problem) {
	f, _ := formatOf(lines[0])
	if f == nil {
		return nil, 0, problem.New(problem.UnknownFormat, "This is not the start of a tournament summary.")
	}
	d := draft{Options: opts, lines: lines, used: 1}
	d.Site, d.Entries = f.site, 1
	header := f.header()
	for i, group := range header.FindStringSubmatch(lines[0]) {
		switch header.SubexpNames()[i] {
		case "number":
			d.Number, _ = strconv.ParseUint(group, 10, 64)
		case "name":
			d.Name = kept(group)
		}
	}
	f.read(&d)
	if d.Number == 0 {
		d.fail(0, problem.New(problem.Malformed, "This summary does not give the tournament's number."))
	}
	if d.fault != nil {
		return nil, d.faultAt, d.fault
	}
	return new(d.Summary), d.used, nil
}

// kept returns a bounded copy of some text, so that the file's can be freed.
func kept(text string) string {
	const longest = 120
	runes := []rune(strings.TrimSpace(text))
	return string(runes[:min(len(runes), longest)])
}
