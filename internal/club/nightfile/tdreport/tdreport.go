// Package tdreport reads the summary that The Tournament Director exports as
// HTML. Its Action Summary lists every buy-in and bust-out, and so holds the
// whole order, though it ranks only those who were paid.
package tdreport

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/replay"
)

const (
	maxLine = 2000 // bytes in a line that can be an action
	started = "Tournament started"
)

// Read returns the nights of the reports in an HTML file, and whether the file
// is an export of The Tournament Director at all.
func Read(file, text string, order notation.DateOrder) (batch night.Batch, isExport bool) {
	for _, p := range scan(text) {
		r := report{page: p, file: file, batch: &batch, actions: actionsOf(p)}
		switch {
		case slices.ContainsFunc(r.actions, func(a action) bool { return buyIn.MatchString(a.text) }):
			r.read(order)
		case p.signed || slices.ContainsFunc(p.lines, func(l line) bool { return l.cells[0] == "Action Summary" }):
			batch.Skip(problem.New(problem.UnknownFormat,
				"the file is an export of The Tournament Director, but has no Action Summary in English with the players' buy-ins; "+
					"export the Summary tab, or send the tournament's .tdt save").At(file, 0))
		}
		if len(batch.Nights) > night.MaxNights {
			return night.Refuse(night.TooManyNights().At(file, 0)), true
		}
	}
	return batch, len(batch.Nights)+batch.Skipped > 0
}

// An action is a line such as "7:56:17 pm 05/09/2026: Ann rebought".
type action struct {
	line    int
	clock   notation.Clock
	written string
	date    notation.Date
	text    string
}

func actionsOf(p *page) (actions []action) {
	for _, l := range p.lines {
		stamp, text, found := strings.Cut(strings.Join(l.cells, " "), ": ")
		if !found || len(stamp)+len(text) > maxLine {
			continue
		}
		clock, written, timed := notation.CutClock(stamp)
		if date, dated := notation.ScanDate(written, false); timed && dated {
			actions = append(actions, action{l.number, clock, written, date, text})
		}
	}
	return actions
}

func (a *action) time(order notation.DateOrder) (time.Time, bool) {
	day, valid := a.date.In(order)
	return day.Add(a.clock.SinceMidnight), valid
}

var (
	buyIn   = regexp.MustCompile(`^(.+) bought[- ]in$`)
	rebuy   = regexp.MustCompile(`^(.+) (?:rebought|re-entered)$`)
	addOn   = regexp.MustCompile(`^(.+) (?:added[- ]on|(?:purchased|bought) an add-on)$`)
	bustOut = regexp.MustCompile(`^(.+?) (?:was )?busted out(?: by (.+))?$`)
	ranked  = regexp.MustCompile(`^(.+) ranked (\d{1,5})(?:st|nd|rd|th)(?:,? (?:and )?received (.+))?$`)
)

// A report is one page being read.
type report struct {
	*page
	file    string
	batch   *night.Batch
	actions []action

	money    money
	night    night.Night
	play     replay.Tournament
	receipts map[string]float64 // by name key
	busts    []bust
	moment   int // of the last of those
}

type bust struct {
	name string
	by   []string
}

func (r *report) read(given notation.DateOrder) {
	if !r.closed {
		r.batch.Skip(problem.New(problem.Truncated, "the report is cut off; export it again").At(r.file, 0))
		return
	}
	r.money = readMoney(r.lines)
	order, doubt := r.dateOrder(given)
	if order == "" {
		r.batch.Skip(doubt.At(r.file, r.start().line))
		return
	}
	r.night = night.Night{Format: night.Report, Title: r.title, WallClock: true, File: r.file, Line: r.start().line}
	r.night.Start, _ = r.start().time(order)
	r.night.Date, r.receipts = r.night.Start.Format(time.DateOnly), make(map[string]float64)
	for _, a := range r.actions {
		if p := r.apply(a, order); p != nil {
			r.batch.Skip(p.At(r.file, a.line))
			return
		}
	}
	if p := r.play.Fill(&r.night); p != nil {
		r.batch.Skip(p.At(r.file, r.night.Line))
		return
	}
	for _, note := range []*problem.Problem{doubt, r.money.checkCounts(&r.night), r.payPrizes()} {
		if note != nil {
			r.batch.Note(note.At(r.file, r.night.Line))
		}
	}
	r.batch.Add(r.night)
}

// start returns the action that dates the night. Players are entered days
// ahead, and the clock may be started late or never.
func (r *report) start() *action {
	i := slices.IndexFunc(r.actions, func(a action) bool { return a.text == started || bustOut.MatchString(a.text) })
	return &r.actions[max(i, 0)]
}

// dateOrder goes by the report's own dates and its file's name, and only then by
// the caller.
func (r *report) dateOrder(given notation.DateOrder) (notation.DateOrder, *problem.Problem) {
	const near = 10 * 24 * time.Hour // swapping day and month moves a date much further
	start, last := r.start(), r.actions[len(r.actions)-1]
	named, _ := notation.ScanDate(notation.DateInName(r.file), false)
	allAreDays := func(order notation.DateOrder) bool {
		return !slices.ContainsFunc(r.actions, func(a action) bool {
			_, valid := a.time(order)
			return !valid
		})
	}
	endsSoon := func(order notation.DateOrder) bool {
		from, _ := start.time(order)
		to, _ := last.time(order)
		return to.Sub(from).Abs() < near
	}
	matchesName := func(order notation.DateOrder) bool {
		from, _ := start.time(order)
		day, valid := named.In(order)
		return valid && from.Sub(day).Abs() < near
	}
	for _, fits := range []func(notation.DateOrder) bool{allAreDays, endsSoon, matchesName} {
		switch dayFirst, monthFirst := fits(notation.DMY), fits(notation.MDY); {
		case dayFirst && !monthFirst:
			return notation.DMY, nil
		case monthFirst && !dayFirst:
			return notation.MDY, nil
		}
	}
	return notation.Settle(start.written, given, start.clock.TwelveHour && r.money.dollars)
}

func (r *report) apply(a action, order notation.DateOrder) *problem.Problem {
	at, valid := a.time(order)
	if !valid {
		return problem.New(night.Invalid, "the date %s does not fit the date order %s", problem.Excerpt(a.written), order)
	}
	if pot, found := strings.CutPrefix(a.text, "Total pot: "); found {
		var p *problem.Problem
		r.night.PrizePool, p = r.money.read(pot)
		return p
	}
	for _, pattern := range []*regexp.Regexp{buyIn, rebuy, addOn, bustOut, ranked} {
		if parts := pattern.FindStringSubmatch(a.text); parts != nil {
			return r.applyToPlayer(pattern, parts[1], parts[2:], at)
		}
	}
	if !strings.HasPrefix(a.text, "Tournament ") {
		p := problem.New(replay.UnreadLine, "the action %s is not known, and was left unread", problem.Excerpt(a.text))
		r.batch.Note(p.At(r.file, a.line))
	}
	return nil
}

// applyToPlayer takes an action by the pattern that it matched, and that pattern's groups after the name.
func (r *report) applyToPlayer(pattern *regexp.Regexp, name string, details []string, at time.Time) *problem.Problem {
	if pattern != buyIn && !r.play.Has(name) {
		return neverEntered(name)
	}
	switch pattern {
	case buyIn:
		return r.buyIn(name)
	case bustOut:
		return r.bustOut(name, details[0], at)
	case rebuy:
		r.play.Rebuy(name, r.money.rebuys.each())
	case addOn:
		r.play.AddOn(name, r.money.addOns.each())
	case ranked:
		r.rank(name, details[0], details[1])
	}
	return nil
}

func neverEntered(name string) *problem.Problem {
	return problem.New(night.Invalid,
		"%s has not bought in, so the Action Summary is not whole; send the tournament's .tdt save", problem.Excerpt(name))
}

func (r *report) buyIn(name string) *problem.Problem {
	if r.play.IsIn(name) {
		return problem.New(night.DuplicatePlayer,
			"two players are called %s; send the tournament's .tdt save, which tells them apart", problem.Excerpt(name))
	}
	r.play.BuyIn(name, r.money.buyIns.each())
	return nil
}

func (r *report) bustOut(name, hitmen string, at time.Time) *problem.Problem {
	by := r.names(hitmen)
	if i := slices.IndexFunc(by, func(name string) bool { return !r.play.Has(name) }); i >= 0 {
		return neverEntered(by[i])
	}
	// The lines are in order of time, even on the night that the clocks go back.
	moment := len(r.busts) + 1
	if at.Equal(r.night.End) {
		moment = r.moment
	}
	r.play.BustOut(name, by, moment)
	r.busts, r.night.End, r.moment = append(r.busts, bust{name, by}), at, moment
	return nil
}

// names splits a list of players, one of whom may be "Lee, Cy".
func (r *report) names(list string) (names []string) {
	if r.play.Has(list) {
		return []string{list}
	}
	if list == "" {
		return nil
	}
	parts := strings.Split(strings.ReplaceAll(list, " and ", ", "), ", ")
	for i := 0; i < len(parts); i++ {
		name := parts[i]
		if i+1 < len(parts) && r.play.Has(name+", "+parts[i+1]) {
			name, i = name+", "+parts[i+1], i+1
		}
		names = append(names, name)
	}
	return names
}

func (r *report) rank(name, rank, prize string) {
	place, _ := strconv.Atoi(rank) // at most five digits
	r.play.Rank(name, place)
	// A prize may be a thing, alone or after the money.
	cash, _, _ := strings.Cut(strings.ReplaceAll(prize, " and ", ", "), ", ")
	amount, _ := r.money.read(cash)
	if amount == nil && prize != "" {
		p := problem.New(replay.UnreadLine, "the prize %s is not an amount, and was left unread", problem.Excerpt(prize))
		r.batch.Note(p.At(r.file, 0))
	}
	r.receipts[night.NameKey(name)] += *cmp.Or(amount, new(0.0))
}
