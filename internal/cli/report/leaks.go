package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/leak"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

const (
	maxWaiting = 4
	maxWatched = 5
)

func (p *page) leaks(t *score.Track) {
	if len(t.Leaks) > 1 {
		p.heading("Leaks: start with the first")
	} else {
		p.heading("Leaks")
	}
	if len(t.Leaks) == 0 {
		p.paragraph("  ", plain, "None found. A leak is named only once luck cannot explain it, so more hands may still show one.")
	}
	for i := range t.Leaks {
		if i > 0 {
			p.linef("")
		}
		p.leak(i+1, &t.Leaks[i])
	}
	p.watch(t.Watch)
	p.waiting(t.Waiting)
}

func (p *page) leak(number int, l *leak.Leak) {
	severity := plain
	switch l.Severity {
	case leak.High:
		severity = red
	case leak.Medium:
		severity = yellow
	case leak.Low:
	}
	p.linef("%3d. %s  %s %s", number, p.paint(bold, l.Title),
		p.paint(severity, "["+string(l.Severity)+"]"), p.paint(faint, "since "+l.Since.UTC().Format(time.DateOnly)))
	p.paragraph("     ", plain, l.What)
	if now := l.Lately; now != nil && now.Chances < l.Chances {
		p.paragraph("     Now   ", plain, fmt.Sprintf("%s in your latest %s (%s of %s).",
			stats.Lookup(l.Stat).Unit.Format(now.Value), counted(now.Hands, "hand"), thousands(now.Count), thousands(now.Chances)))
	}
	if l.LossPer100 != nil {
		p.paragraph("     Cost  ", plain, fmt.Sprintf("%.2f bb/100, counting only its clear mistakes.", *l.LossPer100))
	}
	p.paragraph("     Why   ", plain, l.Why)
	p.paragraph("     Try   ", plain, l.Advice)
	if len(l.Related) > 0 {
		titles := make([]string, len(l.Related))
		for i, r := range l.Related {
			titles[i] = strings.ToLower(r.Title)
		}
		p.paragraph("     Also  ", plain, "It shows as "+strings.Join(titles, "; ")+".")
	}
	p.examples(first(l.ExampleHands, maxExamples))
}

func (p *page) examples(examples []leak.Example) {
	cards, room := make([]string, len(examples)), 0
	for i, e := range examples {
		if e.Hand != nil {
			cards[i], room = *e.Hand, max(room, length(*e.Hand))
		}
	}
	lead := "     See   "
	for i, e := range examples {
		outcome := fmt.Sprintf("%+7.1f bb", e.NetBB)
		if e.Loss != nil && e.Better != nil {
			outcome = fmt.Sprintf("better to %-5s  cost %.2f bb", *e.Better, *e.Loss)
		}
		line := fmt.Sprintf("%s%-*s  %-4s %s  ", lead, room, cards[i], strings.ToUpper(e.Position), outcome)
		p.linef("%s%s", line, p.paint(faint, shortened("#"+printable(e.HandID), width-length(line))))
		lead = strings.Repeat(" ", len(lead))
	}
}

func (p *page) watch(watch []leak.Watched) {
	if len(watch) == 0 {
		return
	}
	p.linef("\n  Watch list: outside the healthy range, but it may still be luck")
	for _, w := range first(watch, maxWatched) {
		unit := stats.Lookup(w.Stat).Unit
		p.linef("    %-30s %6s  %-11s %s", w.Label, unit.Format(w.Value), thousands(w.Count)+"/"+thousands(w.Chances),
			p.paint(faint, "healthy "+between(unit, w.Range.Low, w.Range.High)))
	}
	if rest := len(watch) - maxWatched; rest > 0 {
		p.linef("    and %s", counted(rest, "other"))
	}
}

func (p *page) waiting(waiting []leak.Waiting) {
	if len(waiting) == 0 {
		return
	}
	p.linef("\n  Too early to judge")
	for _, w := range first(waiting, maxWaiting) {
		p.linef("    %-30s about %s more hands", w.Label, thousands(w.MoreHands))
	}
	if rest := len(waiting) - maxWaiting; rest > 0 {
		p.linef("    %-30s up to %s more hands", "and "+counted(rest, "other"), thousands(waiting[len(waiting)-1].MoreHands))
	}
}
