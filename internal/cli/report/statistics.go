package report

import (
	"fmt"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/stats"
)

func (p *page) statistics(summary stats.Summary) {
	p.heading("Statistics: all hands")
	p.titles("  %-27s %6s  %-12s %-13s %s", "", "", "Healthy", "95% interval", "Sample")
	for d := range stats.Definitions() {
		s := summary[d.Name]
		switch {
		case s.Value == nil, d.Name == "cash_out_bb_per_100" && s.Count == 0:
		case d.Unit == stats.BlindsPer100:
			p.winRate(d, s)
		default:
			p.frequency(d, s)
		}
	}
}

func (p *page) frequency(d stats.Definition, s stats.Statistic) {
	healthy := ""
	if s.Range != nil {
		healthy = between(d.Unit, s.Range.Low, s.Range.High)
	}
	sample := fmt.Sprintf("%-13s %s/%s", between(d.Unit, *s.Low, *s.High), thousands(s.Count), thousands(s.Chances))
	p.linef("  %-27s %6s  %-12s %s", d.Label, d.Unit.Format(*s.Value), healthy, p.paint(faint, sample))
}

func (p *page) winRate(d stats.Definition, s stats.Statistic) {
	interval := ""
	if s.Low != nil && s.High != nil {
		interval = "likely " + d.Unit.Format(*s.Low) + " to " + d.Unit.Format(*s.High)
	}
	p.linef("  %-27s %6s  %s", d.Label+", bb/100", d.Unit.Format(*s.Value), p.paint(faint, interval))
}

// between writes a range of a frequency briefly.
func between(unit stats.Unit, low, high float64) string {
	return strings.TrimSuffix(unit.Format(low), "%") + "–" + unit.Format(high)
}
