package report

import (
	"fmt"

	"github.com/pokeriq/pokeriq/internal/player/stats"
)

func (p *page) statistics(summary stats.Summary) {
	const row = "  %-28s %9s  %-19s %s"
	p.heading("Statistics: all hands")
	p.linef("%s", p.paint(faint, fmt.Sprintf(row, "", "", "95% interval", "Sample")))
	for d := range stats.Definitions() {
		s := summary[d.Name]
		if s.Value == nil || d.Name == "cash_out_bb_per_100" && s.Count == 0 {
			continue
		}
		label, sample := d.Label, thousands(s.Count)+"/"+thousands(s.Chances)
		if d.Unit == stats.BlindsPer100 {
			label, sample = label+", bb/100", counted(s.Chances, "hand")
		}
		interval := ""
		if s.Low != nil && s.High != nil {
			interval = d.Unit.Format(*s.Low) + " to " + d.Unit.Format(*s.High)
		}
		p.linef("  %-28s %9s  %s", label, d.Unit.Format(*s.Value), p.paint(faint, fmt.Sprintf("%-19s %s", interval, sample)))
	}
}
