package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/club/view"
)

func (p *page) standings(c *ClubReport) {
	if len(c.Standings) == 0 {
		return
	}
	p.heading("League standings")
	p.titles("  %3s  %s %12s %7s %5s %10s", "", cell("Player", nameWidth), "Points", "Nights", "Wins", "Knockouts")
	for _, row := range first(c.Standings, maxStandings) {
		rank := ""
		if row.Rank != nil {
			rank = strconv.Itoa(*row.Rank)
		}
		p.linef("  %3s  %s %12.2f %7d %5d %10g  %s", rank, cell(row.Name, nameWidth),
			row.Points, row.Nights, row.Wins, row.Knockouts, p.movement(row.Movement))
	}
	p.linef("")
	p.paragraph("  ", faint, strings.Join(c.Rules, " "))
	for _, note := range c.Notes {
		p.paragraph("  ", faint, note.String())
	}
}

func (p *page) movement(places *int) string {
	switch {
	case places == nil || *places == 0:
		return ""
	case *places > 0:
		return p.paint(green, fmt.Sprintf("▲%d", *places))
	}
	return p.paint(red, fmt.Sprintf("▼%d", -*places))
}

func (p *page) nights(all []view.NightRow) {
	nights := slices.DeleteFunc(slices.Clone(all), func(n view.NightRow) bool { return !n.Counts })
	p.heading("Latest nights")
	p.titles("  %-10s %8s %11s  %s", "Date", "Players", "Prize pool", "Winner")
	for _, n := range latest(nights, maxNights) {
		pool := "-"
		if n.PrizePool != nil {
			pool = strings.TrimSuffix(fmt.Sprintf("%.2f", *n.PrizePool), ".00")
		}
		p.linef("  %s %8d %11s  %s", *n.Date, n.Players, pool, printable(*n.Winner))
	}
	if left := len(all) - len(nights); left > 0 {
		p.linef("\n  %s", p.paint(faint, fmt.Sprintf("Not counted: %s.", counted(left, "night"))))
	}
}

func (p *page) duplicates(duplicates []view.Duplicate) {
	if len(duplicates) == 0 {
		return
	}
	p.heading("The same person twice?")
	for _, d := range first(duplicates, maxDuplicates) {
		p.paragraph("  • ", plain, fmt.Sprintf("%s (%s) and %s (%s) never met, and %s.",
			printable(d.Player.Name), counted(d.Player.Nights, "night"),
			printable(d.Into.Name), counted(d.Into.Nights, "night"), d.Reason))
	}
}
