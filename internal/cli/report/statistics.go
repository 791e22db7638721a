package report

import (
	"fmt"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/stats"
)

func (p *page) statistics(summary stats.Summary) {
	const row = "  %-27s %6s  %-11s %-16s %s"
	p.heading("Statistics: all hands")
	p.linef("%s", p.paint(faint, fmt.Sprintf(row, "", "", "Healthy", "95% interval", "Sample")))
	for d := range stats.Definitions() {
		s := summary[d.Name]
		if s.Value == nil || d.Name == "cash_out_bb_per_100" && s.Count == 0 {
			continue
		}
		label, sample := d.Label, thousands(s.Count)+"/"+thousands(s.Chances)
		if d.Unit == stats.BlindsPer100 {
			label, sample = label+", bb/100", counted(s.Chances, "hand")
		}
		healthy, interval := "", ""
		if s.Range != nil {
			healthy = between(d.Unit, s.Range.Low, s.Range.High)
		}
		if s.Low != nil && s.High != nil {
			interval = between(d.Unit, *s.Low, *s.High)
		}
		p.linef("  %-27s %6s  %-11s %s", label, d.Unit.Format(*s.Value), healthy, p.paint(faint, fmt.Sprintf("%-16s %s", interval, sample)))
	}
}

// between writes a range briefly.
func between(unit stats.Unit, low, high float64) string {
	if unit == stats.BlindsPer100 {
		return unit.Format(low) + " to " + unit.Format(high)
	}
	return strings.TrimSuffix(unit.Format(low), "%") + "–" + unit.Format(high)
}
