package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/score"
)

const maxSessions = 6 // listed; the trend line shows more

// Track writes the report on one track. The sessions, oldest first, may be nil.
func Track(w io.Writer, t *score.Track, sessions []score.Session, colour bool) error {
	p := &page{colour: colour}
	p.headline(t)
	if t.Hands > 0 {
		p.decisions(t.Decisions)
		p.leaks(t)
		p.latestSession(t)
		p.sessions(sessions)
		p.statistics(t.Stats)
	}
	return p.writeTo(w)
}

func (p *page) headline(t *score.Track) {
	p.linef("%s · %s in %s\n", p.paint(bold, trackName(t)), counted(t.Hands, "hand"), counted(t.SessionCount, "session"))
	p.linef("  %s  %s  %s\n",
		p.paint(bold, fmt.Sprintf("Poker IQ %d", t.Score)), p.bar(float64(t.Score)/score.Max, 2*barWidth), p.paint(bold, t.Label))
	if t.Hands == 0 {
		p.paragraph("  ", plain, fmt.Sprintf("No hands yet. Everyone starts at %d, the middle of the scale.", score.Start))
	}
	if c := t.Coverage; c != nil && c.Warning != nil {
		p.paragraph("  Warning  ", red, fmt.Sprintf("%s read, %s skipped. %s", thousands(c.Read), thousands(c.Skipped), *c.Warning))
		p.linef("")
	}
	if f := t.Focus; f != nil {
		p.linef("  %s", p.paint(bold, "Work on this first: "+f.Title))
		p.paragraph("  ", plain, f.Evidence)
		p.linef("")
	}
	p.moneyWon(t.Money)
	if s := t.Steady; s != nil {
		p.paragraph("  ", plain, fmt.Sprintf(
			"Steady reading %d, likely between %d and %d. That is your latest %s taken together, with all-in luck removed.",
			s.Value, s.Low, s.High, counted(s.Hands, "hand")))
		if s.Difference != nil {
			p.paragraph("  ", plain, *s.Difference)
		}
	}
	if t.NextLabel != nil && t.HandsToNextLabel != nil {
		p.paragraph("  ", faint, fmt.Sprintf("%s to go until %q.", counted(*t.HandsToNextLabel, "hand"), *t.NextLabel))
	}
}

func trackName(t *score.Track) string {
	name := "Hold'em"
	if t.Game == "omaha" {
		name = "Omaha"
	}
	if t.Mode == "tournament" {
		name += " tournaments"
	} else {
		name += " cash games"
	}
	if t.Play {
		name += ", play money"
	}
	return name
}

func (p *page) latestSession(t *score.Track) {
	if t.Explanation == nil {
		return
	}
	p.heading("What moved the score: your latest session, " + counted(t.ComponentHands, "hand"))
	p.paragraph("  ", faint, "One session's figures are mostly luck. Judge habits by the statistics.")
	for _, part := range t.Explanation.Parts {
		name := strings.ToUpper(part.Component[:1]) + part.Component[1:]
		lead := fmt.Sprintf("  %-8s %4.1f/%.0f  ", name, part.Points, part.Max)
		for _, sentence := range strings.SplitAfter(part.Summary, ". ") {
			p.paragraph(lead, plain, strings.TrimRight(sentence, ". "))
			lead = strings.Repeat(" ", len(lead))
		}
	}
	p.linef("")
	p.paragraph("  ", plain, t.Explanation.Summary)
}

func (p *page) sessions(sessions []score.Session) {
	if len(sessions) < 2 {
		return
	}
	p.heading("Latest sessions")
	p.titles("  %-16s %8s %10s %7s %7s", "Started (UTC)", "Hands", "bb/100", "Worth", "Score")
	for _, s := range latest(sessions, maxSessions) {
		change := plain
		switch {
		case s.Change > 0:
			change = green
		case s.Change < 0:
			change = red
		}
		p.linef("  %s %8s %+10.1f %7d %7d  %s", s.Start.UTC().Format("2006-01-02 15:04"),
			thousands(s.Hands), s.BBPer100, s.Target, s.Score, p.paint(change, fmt.Sprintf("%+d", s.Change)))
	}
	if len(sessions) > maxSessions {
		p.trend(latest(sessions, trendWidth))
	}
}

func (p *page) trend(sessions []score.Session) {
	scores := make([]float64, len(sessions))
	for i, s := range sessions {
		scores[i] = float64(s.Score)
	}
	extremes := fmt.Sprintf("low %.0f, high %.0f", slices.Min(scores), slices.Max(scores))
	p.linef("\n  Trend  %s  %s", sparkline(scores, 1), p.paint(faint, extremes))
}
