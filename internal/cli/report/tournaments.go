package report

import (
	"fmt"
	"io"

	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// Tournaments writes the results in each currency. withoutSummary is how many
// tournaments are known only from their hands.
func Tournaments(w io.Writer, totals []tournament.Totals, withoutSummary int, colour bool) error {
	p := &page{colour: colour}
	for i := range totals {
		p.tournamentTotals(&totals[i])
	}
	if withoutSummary > 0 {
		p.linef("")
		p.paragraph("", plain, fmt.Sprintf("Hands but no summary: %s. Profit and ROI count only tournaments with a summary, "+
			"which is read from GGPoker, PokerStars, Winamax and 888poker.", counted(withoutSummary, "tournament")))
	}
	return p.writeTo(w)
}

func (p *page) tournamentTotals(t *tournament.Totals) {
	const row = "  %-8s %14s  %s"
	name := currencyName(t.Currency)
	if t.Currency == nil && !t.Play {
		name = "freerolls that name no currency"
	}
	p.heading(fmt.Sprintf("Tournament results, %s: %s", name, counted(t.Tournaments, "tournament")))
	entries := thousands(t.Entries) + " entries"
	if t.Entries == 1 {
		entries = "1 entry"
	}
	p.linef(row, "Paid", cents(t.Cost), p.paint(faint, entries))
	p.linef(row, "Won", cents(t.Won), p.paint(faint, partsOfWinnings(t)))
	p.linef(row, "Profit", signedCents(t.Profit), "")
	switch {
	case t.ROILow != nil && t.ROIHigh != nil:
		interval := fmt.Sprintf("95%% interval %+.0f%% to %+.0f%%", *t.ROILow, *t.ROIHigh)
		p.linef(row, "ROI", fmt.Sprintf("%+.1f%%", *t.ROI), p.paint(faint, interval))
	case t.ROI != nil:
		p.linef(row, "ROI", fmt.Sprintf("%+.1f%%", *t.ROI), p.paint(faint, "too few tournaments for an interval"))
	}
	p.linef(row, "Cashes", thousands(t.Cashes), p.paint(faint, fmt.Sprintf("%.1f%%", 100*float64(t.Cashes)/float64(t.Tournaments))))
	p.profitCurve(t.Curve)
	if t.BountiesUnknown > 0 {
		p.paragraph("  ", yellow, fmt.Sprintf("Bounties are missing for %s, as the site's summary leaves them out. You may have won more.",
			counted(t.BountiesUnknown, "knockout tournament")))
	}
	if t.OtherPrizes > 0 {
		p.paragraph("  ", yellow, fmt.Sprintf("Not counted: %s with no value in this currency.", counted(t.OtherPrizes, "prize")))
	}
}

func partsOfWinnings(t *tournament.Totals) string {
	switch {
	case t.Bounties > 0 && t.Tickets > 0:
		return fmt.Sprintf("with %s in bounties and %s in tickets", cents(t.Bounties), cents(t.Tickets))
	case t.Bounties > 0:
		return "with " + cents(t.Bounties) + " in bounties"
	case t.Tickets > 0:
		return "with " + cents(t.Tickets) + " in tickets"
	}
	return ""
}

func (p *page) profitCurve(curve []tournament.ProfitPoint) {
	const fewest = 5
	if len(curve) < fewest {
		return
	}
	profits := make([]float64, min(len(curve), trendWidth))
	for i := range profits {
		profits[i] = curve[(i+1)*len(curve)/len(profits)-1].Profit
	}
	p.linef("  %-8s %s", "Curve", sparkline(profits, 1))
}

func currencyName(code *string) string {
	if code == nil {
		return "play money"
	}
	return printable(*code)
}
