package report

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/stats"
)

const maxMonths = 12

// moneyWon says what each currency came to, which a win rate in big blinds can hide.
func (p *page) moneyWon(money []stats.Money) {
	for _, m := range money {
		verb := "won"
		if m.Net < 0 {
			verb = "lost"
		}
		text := fmt.Sprintf("You %s %s %s at %+.1f bb/100", verb, cents(math.Abs(m.Net)), unitOf(m.Currency), m.BBPer100)
		if len(m.Stakes) > 1 {
			var stakes []string
			for _, s := range m.Stakes {
				stakes = append(stakes, signedCents(s.Net)+" at a big blind of "+bigBlind(s.BigBlind))
			}
			text += ": " + strings.Join(stakes, ", ") + ". A win rate weighs all stakes alike, and money does not"
		}
		p.paragraph("  ", plain, text+".")
	}
}

func unitOf(currency *string) string {
	if currency == nil {
		return "chips"
	}
	return printable(*currency)
}

// bigBlind keeps any part of a cent.
func bigBlind(amount float64) string {
	if math.Round(amount*100)/100 != amount {
		return strconv.FormatFloat(amount, 'f', -1, 64)
	}
	return cents(amount)
}

// Money writes where a track's money was won and lost.
func Money(w io.Writer, money *stats.MoneyResult, colour bool) error {
	p := &page{colour: colour}
	for i := range money.Currencies {
		p.currency(&money.Currencies[i])
	}
	p.spotResults(money.Spots)
	return p.writeTo(w)
}

func (p *page) currency(m *stats.MonthlyMoney) {
	const layout = "  %-18s %9s %13s %8s %12s %11s"
	row := func(name string, s stats.MoneySums) {
		p.linef(layout, name, thousands(s.Hands), signedCents(s.Net), fmt.Sprintf("%+.1f", s.BBPer100),
			cents(s.Fees), signedCents(s.CashOuts))
	}
	p.heading("Money: " + unitOf(m.Currency))
	p.titles(layout, "", "Hands", "Net", "bb/100", "Fees paid", "Cash-outs")
	row("All", m.MoneySums)
	for _, s := range m.Stakes {
		row("Big blind "+bigBlind(s.BigBlind), s.MoneySums)
	}
	for _, month := range latest(m.Months, maxMonths) {
		row(month.Month, month.MoneySums)
	}
	if earlier := len(m.Months) - maxMonths; earlier > 0 {
		p.paragraph("  ", faint, fmt.Sprintf("--json also gives the %s before these.", counted(earlier, "month")))
	}
}

func (p *page) spotResults(spots []stats.SpotResult) {
	if len(spots) == 0 {
		return
	}
	const layout = "  %-22s %8s %7s %8s %11s  %s"
	p.heading("Results by spot, in big blinds a hand")
	p.titles(layout, "", "Hands", "Result", "Folding", "Difference", "95% interval")
	signed := func(x float64) string { return fmt.Sprintf("%+.2f", x) }
	for _, s := range spots {
		interval := "too few hands"
		if over := s.OverFolding; over.Low != nil && over.High != nil {
			interval = fmt.Sprintf("%+.1f to %+.1f", *over.Low, *over.High)
		}
		p.linef(layout, s.Label, thousands(s.Hands), signed(s.Net.Value), fmt.Sprintf("%.2f", s.Folding),
			signed(s.OverFolding.Value), p.paint(faint, interval))
	}
	p.paragraph("  ", faint, "A spot can lose money and still beat folding. "+
		"Each averages your strong and weak hands, so it judges none of them.")
}
