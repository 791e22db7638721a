package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/leak"
	"github.com/pokeriq/pokeriq/internal/player/score"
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
	p.paragraph("     ", plain, fmt.Sprintf("%s Measured on %s.", l.What, counted(l.Chances, "chance")))
	p.paragraph("     Why   ", plain, l.Why)
	p.paragraph("     Try   ", plain, l.Advice)
	if len(l.Related) > 0 {
		titles := make([]string, len(l.Related))
		for i, r := range l.Related {
			titles[i] = strings.ToLower(r.Title)
		}
		p.paragraph("     Also  ", plain, "It shows as "+strings.Join(titles, "; ")+".")
	}
	p.examples(l.ExampleHands[:min(len(l.ExampleHands), maxExamples)])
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
		line := fmt.Sprintf("%s%-*s  %-4s %+7.1f bb  ", lead, room, cards[i], strings.ToUpper(e.Position), e.NetBB)
		p.linef("%s%s", line, p.paint(faint, shortened("#"+printable(e.HandID), width-length(line))))
		lead = strings.Repeat(" ", len(lead))
	}
}

func (p *page) waiting(waiting []leak.Waiting) {
	if len(waiting) == 0 {
		return
	}
	p.linef("\n  Too early to judge")
	for _, w := range waiting[:min(len(waiting), maxWaiting)] {
		p.linef("    %-30s about %s more hands", w.Label, thousands(w.MoreHands))
	}
	if rest := len(waiting) - maxWaiting; rest > 0 {
		p.linef("    %-30s up to %s more hands", "and "+counted(int64(rest), "other"), thousands(waiting[len(waiting)-1].MoreHands))
	}
}
