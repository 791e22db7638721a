package table

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/replay"
)

// The columns of a tournament clock's log.
const (
	logTime    Role = "time"
	logEvent   Role = "event"
	logPlayers Role = "player"
	logHitmen  Role = "knocked_out_by"
	logAmount  Role = "amount"
)

var logTitles = map[string]Role{
	"time": logTime, "timestamp": logTime, "event": logEvent, "action": logEvent, "players": logPlayers, "player": logPlayers,
	"eliminatedby": logHitmen, "knockedoutby": logHitmen, "bustedby": logHitmen, "by": logHitmen, "amount": logAmount,
	"level": ignore, "chips": ignore, "table": ignore, "seat": ignore, "position": ignore, // a seat
}

// maxInLog bounds the players and knockouts of one night.
const maxInLog = 10 * night.MaxPlayers

type eventKind int

const (
	unknownEvent eventKind = iota
	harmless
	clockRuns
	buyIn
	rebuy
	addOn
	bustOut
	payout
	ended
)

var eventKinds = map[string]eventKind{
	"buyin": buyIn, "rebuy": rebuy, "reentry": rebuy, "addon": addOn, "payout": payout, "prize": payout,
	"eliminated": bustOut, "elimination": bustOut, "knockout": bustOut, "knockedout": bustOut, "bustout": bustOut, "busted": bustOut,
	"tournamentstart": clockRuns, "tournamentstarted": clockRuns, "timerstart": clockRuns, "timerstarted": clockRuns, "blinds": clockRuns,
	"tournamentend": ended, "tournamentended": ended, "event": ended, // the titles of a second log
	"seating": harmless, "seat": harmless, "seated": harmless, "move": harmless, "moved": harmless,
}

// A clockLog has a row for everything that happened, and no dates.
type clockLog struct {
	*grid
	head   int
	taken  map[int]Role
	events []event
}

type event struct {
	kind            eventKind
	line            int
	at              time.Duration // since the midnight before the first
	twelveHour      bool
	date            string
	name            string
	players, hitmen string
	amount          cell
}

// findLog returns nil if the grid is not a log.
func findLog(g *grid) *clockLog {
	for head, cells := range g.top() {
		l := &clockLog{grid: g, head: head, taken: make(map[int]Role)}
		at := map[Role]int{logHitmen: -1, logAmount: -1}
		for i, c := range cells {
			if role := logTitles[titleKey(c.text)]; role != "" && g.said[i] != ignore {
				l.taken[i], at[role] = role, i
			}
		}
		lacks := func(role Role) bool { return l.taken[at[role]] != role }
		if lacks(logTime) || lacks(logEvent) || lacks(logPlayers) {
			continue
		}
		l.readEvents(at)
		if slices.ContainsFunc(l.events, func(e event) bool { return e.kind == buyIn || e.kind == bustOut }) {
			return l
		}
		break
	}
	return nil
}

func (l *clockLog) readEvents(at map[Role]int) {
	forward := 0 // steps forward in time, less those back
	for row := l.head + 1; row < len(l.rows); row++ {
		text := func(role Role) string { return l.at(row, at[role]).text }
		e := event{line: l.lines[row], name: text(logEvent), players: text(logPlayers), hitmen: text(logHitmen)}
		e.amount = l.at(row, at[logAmount])
		e.kind = eventKinds[strings.Join(night.Words(e.name), "")]
		clock, rest, timed := clockIn(l.at(row, at[logTime]))
		e.at, e.twelveHour, e.date = clock.SinceMidnight, clock.TwelveHour, notation.FindDate(rest)
		if last := len(l.events) - 1; last >= 0 {
			if !timed {
				e.at = l.events[last].at
			}
			forward += cmp.Compare(e.at, l.events[last].at)
		}
		l.events = append(l.events, e)
	}
	if forward < 0 { // the newest first
		slices.Reverse(l.events)
	}
	const day, slip = 24 * time.Hour, 2 * time.Hour // the clocks go back by less
	var days time.Duration
	for i := 1; i < len(l.events); i++ {
		if l.events[i].at+days < l.events[i-1].at-slip {
			days += day
		}
		l.events[i].at += days
	}
}

// clockIn also reads the fraction of a day that a workbook stores for a time.
func clockIn(c cell) (clock notation.Clock, rest string, found bool) {
	if days, err := strconv.ParseFloat(c.text, 64); err == nil && c.numeric && days >= 0 {
		_, fraction := math.Modf(days)
		return notation.Clock{SinceMidnight: time.Duration(fraction * float64(24*time.Hour)).Round(time.Second)}, "", true
	}
	return notation.CutClock(c.text)
}

// addLog adds the nights of a log.
func (r *reading) addLog(batch *night.Batch, s *sheet) {
	l := s.log
	s.columns = l.describe(l.head, l.taken)
	day, p := r.logDate(s, l.events)
	if p != nil {
		batch.Skip(s.locate(p, r.file, 0))
		return
	}
	// One row may name several players, unless every name is like "Lee, Cy".
	lists := slices.ContainsFunc(l.events, func(e event) bool { return e.kind == bustOut && !strings.Contains(e.players, ",") })
	for i := range l.events {
		e := &l.events[i]
		e.amount.text = strings.TrimSpace(strings.TrimSuffix(e.amount.text, "each"))
		if !e.amount.numeric {
			r.amounts.Learn(e.amount.text)
		}
	}
	for events := l.events; len(events) > 0; {
		length := firstNightIn(events)
		n := night.Night{Format: night.ClockLog, Date: day.Format(time.DateOnly), WallClock: true, File: r.file, Line: events[0].line}
		if line, p := r.replayLog(s, &n, events[:length], day, lists); p != nil {
			batch.Skip(s.locate(p, r.file, line))
		} else if len(n.Results) > 0 {
			batch.Add(n)
		}
		events = events[length:]
	}
}

// firstNightIn returns how many events the first night has. A buy-in after the end starts another.
func firstNightIn(events []event) int {
	over := false
	for i, e := range events {
		if over && e.kind == buyIn {
			return i
		}
		over = over || e.kind == ended
	}
	return len(events)
}

func (r *reading) logDate(s *sheet, events []event) (time.Time, *problem.Problem) {
	text := cmp.Or(events[0].date, r.options.Date, notation.FindDate(s.name), notation.DateInName(r.file))
	if text == "" {
		return time.Time{}, problem.New(MissingDate, "the clock's log has times but no date; %s", giveTheDate)
	}
	american := slices.ContainsFunc(events, func(e event) bool { return e.twelveHour && strings.HasPrefix(e.amount.text, "$") })
	order, doubt := notation.Settle(text, r.options.DateOrder, american)
	if order == "" {
		return time.Time{}, doubt
	}
	if doubt != nil {
		s.note(0, doubt)
	}
	date, _ := notation.ScanDate(text, false)
	day, _ := date.In(order)
	return day, nil
}

// replayLog fills in n, or returns the line at fault and why. Times are often
// whole minutes and entered late, so the rows give the order, and only players
// on one row tie.
func (r *reading) replayLog(s *sheet, n *night.Night, events []event, day time.Time, lists bool) (int, *problem.Problem) {
	names := func(text string) []string {
		parts := strings.FieldsFunc(text, func(r rune) bool { return r == ',' && lists })
		return slices.DeleteFunc(parts, func(name string) bool { return isBlank(strings.TrimSpace(name)) })
	}
	note := func(e event, format string, args ...any) {
		if len(s.notes) < maxNotes {
			s.note(e.line, problem.New(replay.UnreadLine, format, args...))
		}
	}
	var play replay.Tournament
	for i, e := range events {
		c := cellReader{row: &row{}, amounts: &r.amounts}
		c.row.set(colSpent, e.amount)
		if n.Start.IsZero() && (e.kind == clockRuns || e.kind == bustOut) {
			n.Start = day.Add(e.at)
		}
		if e.kind == unknownEvent && e.players != "" {
			note(e, "the event %s is not known, and was left unread; check the night's results", problem.Excerpt(e.name))
		}
		for _, name := range names(e.players) {
			switch e.kind {
			case buyIn:
				play.BuyIn(name, replay.Payment{Amount: c.amount(colSpent)})
			case rebuy:
				play.Rebuy(name, replay.Payment{Amount: c.amount(colSpent)})
			case addOn:
				play.AddOn(name, replay.Payment{Amount: c.amount(colSpent)})
			case payout:
				play.Award(name, c.total(colSpent))
			case bustOut:
				if play.Has(name) && !play.IsIn(name) {
					note(e, "%s goes out a second time with no rebuy; the later one gives the place", problem.Excerpt(name))
				}
				play.BustOut(name, names(e.hitmen), i+1)
				n.End = day.Add(e.at)
			}
		}
		if c.fault != nil {
			return e.line, c.fault
		}
		if play.Size() > maxInLog {
			return e.line, problem.New(problem.TooLarge, "the night has more than the limit of %d players and knockouts", maxInLog)
		}
	}
	return n.Line, play.Fill(n)
}
