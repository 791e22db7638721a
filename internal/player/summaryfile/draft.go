package summaryfile

import (
	"strconv"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// A draft is a summary being read. It keeps its first fault, so that readers
// need not check each step.
type draft struct {
	tournament.Summary
	Options

	lines []string
	at    int // the line being read
	used  int // how many lines, from the first, are known to be the summary's

	buyInSign string // the currency's sign, as the buy-in has it
	priced    bool   // a buy-in has been read

	fault   *problem.Problem
	faultAt int
}

// A rule reads the lines that match a pattern, from the pattern's groups.
type rule struct {
	pattern pattern
	read    func(groups []string)
}

// follow applies to each line every rule that matches, but for lines that take
// accepts first. A line that none knows must not tell the hero of money.
func (d *draft) follow(take func(line string) bool, rules ...rule) {
	for i := 1; i < len(d.lines) && d.fault == nil; i++ {
		d.at = i
		line := strings.TrimSuffix(d.lines[i], "=20") // a last space, in a saved e-mail
		known := take != nil && take(line)
		if !known {
			known = apply(rules, line)
		}
		if known {
			d.used = i + 1
		} else if moneyNews().MatchString(line) {
			d.fail(i, problem.New(unknownLine,
				"This line of the summary seems to move money, and is not understood: %s.", problem.Excerpt(line)))
		}
	}
}

func apply(rules []rule, line string) (matched bool) {
	for _, r := range rules {
		if groups := r.pattern().FindStringSubmatch(line); groups != nil {
			r.read(groups[1:])
			matched = true
		}
	}
	return matched
}

var moneyNews = newPattern(`^Your? .*(?:\p{Sc}|[A-Z]{3} \d|(?i:re-?ent|rebuy|add-?on|ticket))|^You (?:won|received|made|collected)\b`)

func (d *draft) fail(line int, fault *problem.Problem) {
	if d.fault == nil {
		d.fault, d.faultAt = fault, line
	}
}

// malformed blames the line being read.
func (d *draft) malformed(what string) {
	d.fail(d.at, problem.New(problem.Malformed, "The summary's %s cannot be read: %s.", what, problem.Excerpt(d.lines[d.at])))
}

// require fails unless the summary had a part that every whole one has.
func (d *draft) require(found bool, part string) {
	if !found {
		d.fail(0, problem.New(problem.Truncated,
			"This tournament summary does not give %s. It may be cut off, or in another language than English.", part))
	}
}

// Pieces of patterns. A count of entries has three digits, so that no cost overflows.
const (
	count   = `(\d{1,3})`
	people  = `(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})`
	ordinal = people + `(?:st|nd|rd|th)`
)

// number reads what a pattern has matched as a count or as people. Nothing is 0.
func number(digits string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
	return n
}

// into returns a rule that reads one number.
func into(field *int, p pattern) rule {
	return rule{p, func(groups []string) { *field = number(groups[0]) }}
}

var (
	playersLine = newPattern(`^` + people + ` [Pp]layers$`)
	buyInLine   = newPattern(`^Buy-[Ii]n ?: *(.*)$`)
	poolLine    = newPattern(`^(?:Total Prize Pool|Prizepool) ?: *(.*)$`)

	// Of two times, the second is Eastern Time. The first may be in a zone of the player's own making.
	startLine = newPattern(`^Tournament started.*(\d{4}/\d\d/\d\d)[ -]+(\d\d?:\d\d:\d\d)(?: \(?([A-Z]+))?`)
)

// start reads the time in UTC, unless it is in Eastern Time.
func (d *draft) start(groups []string) {
	zone := time.UTC
	if groups[2] == "ET" {
		zone = easternTime()
	}
	start, err := time.ParseInLocation("2006/01/02 15:04:05", groups[0]+" "+groups[1], zone)
	if err != nil || start.UTC().Year() > 9999 {
		d.malformed("date")
	}
	d.Start = start.UTC()
}
