package report

import (
	"fmt"
	"io"

	"github.com/pokeriq/pokeriq/internal/club/rating"
)

// A ClubBacktest is the back-test of the club whose files are at Path.
type ClubBacktest struct {
	Path string `json:"path"`
	rating.Backtest
}

// Backtests writes one line for each club, and one for all of them together.
func Backtests(w io.Writer, clubs []ClubBacktest, pooled rating.Backtest, colour bool) error {
	const pathWidth = 26
	p := &page{colour: colour}
	p.linef("%s\n", p.paint(bold, "Log loss in forecasting who finishes ahead; lower is better"))
	p.titles("  %s %6s %9s %7s %7s %7s %7s", cell("Club", pathWidth), "Nights", "Pairs", "FeltIQ", "Elo", "Coin", "Right")
	line := func(name string, b rating.Backtest) {
		if runes := []rune(name); len(runes) > pathWidth { // paths differ at the end
			name = "…" + string(runes[len(runes)-pathWidth+1:])
		}
		figures := fmt.Sprintf("%7.4f %7.4f %7.4f %6.1f%%", b.FeltIQ.LogLoss, b.Elo.LogLoss, b.Coin.LogLoss, b.FeltIQ.Accuracy)
		if b.Pairs == 0 {
			figures = " nothing to forecast"
		}
		p.linef("  %s %6d %9s %s", cell(name, pathWidth), b.Nights, thousands(b.Pairs), figures)
	}
	for _, club := range clubs {
		line(club.Path, club.Backtest)
	}
	if len(clubs) > 1 {
		line("Pooled", pooled)
	}
	p.linef("")
	p.paragraph("  ", faint, "Before each night, every pair of its players is forecast from the nights before. Right is how often "+
		"FeltIQ's favourite finished ahead. In most poker clubs no rating does clearly better than a coin.")
	return p.writeTo(w)
}
