package report

import (
	"fmt"
	"io"
	"math"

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
			"which is read from GGPoker, PokerStars, Winamax and 888poker.", counted(int64(withoutSummary), "tournament")))
	}
	_, err := io.WriteString(w, p.String())
	return err
}

func (p *page) tournamentTotals(t *tournament.Totals) {
	const row = "  %-8s %14s  %s"
	name := currencyName(t.Currency)
	if t.Currency == nil && !t.Play {
		name = "freerolls that name no currency"
	}
	p.heading(fmt.Sprintf("Tournament results, %s: %s", name, counted(int64(t.Tournaments), "tournament")))
	entries := thousands(int64(t.Entries)) + " entries"
	if t.Entries == 1 {
		entries = "1 entry"
	}
	p.linef(row, "Paid", cents(t.Cost), p.paint(faint, entries))
	p.linef(row, "Won", cents(t.Won), p.paint(faint, partsOfWinnings(t)))
	p.linef(row, "Profit", signedCents(t.Profit), "")
	switch {
	case t.ROILow != nil && t.ROIHigh != nil:
		p.linef(row, "ROI", fmt.Sprintf("%+.1f%%", *t.ROI), p.paint(faint, fmt.Sprintf("95%% interval %+.0f%% to %+.0f%%", *t.ROILow, *t.ROIHigh)))
	case t.ROI != nil:
		p.linef(row, "ROI", fmt.Sprintf("%+.1f%%", *t.ROI), p.paint(faint, "too few tournaments for an interval"))
	}
	p.linef(row, "Cashes", thousands(int64(t.Cashes)), p.paint(faint, fmt.Sprintf("%.1f%%", 100*float64(t.Cashes)/float64(t.Tournaments))))
	p.profitCurve(t.Curve)
	if t.BountiesUnknown > 0 {
		p.paragraph("  ", yellow, fmt.Sprintf("Bounties are missing for %s, as the site's summary leaves them out. You may have won more.",
			counted(int64(t.BountiesUnknown), "knockout tournament")))
	}
	if t.OtherPrizes > 0 {
		p.paragraph("  ", yellow, fmt.Sprintf("Not counted: %s with no value in this currency.", counted(int64(t.OtherPrizes), "prize")))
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

// cents writes 1234.5 as 1,234.50.
func cents(amount float64) string {
	n := int64(math.Round(math.Abs(amount) * 100))
	text := fmt.Sprintf("%s.%02d", thousands(n/100), n%100)
	if amount < 0 && n > 0 {
		return "-" + text
	}
	return text
}

func signedCents(amount float64) string {
	if amount > 0 {
		return "+" + cents(amount)
	}
	return cents(amount)
}
