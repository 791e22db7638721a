package stats

import (
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A slope says how much more a sound player folds as the price rises.
type slope struct {
	usual    int64 // the price at which the table of ranges holds
	perPoint int64 // tenths of a percent, for each point of price
}

// These are fitted to Pluribus and its opponents; docs/leaks.md has the figures.
var (
	stealSlope    = slope{usual: 27, perPoint: 20}
	threeBetSlope = slope{usual: 34, perPoint: 15}
	cbetSlope     = slope{usual: 25, perPoint: 15}
)

const (
	// priceReach is how far from the usual price a slope goes on.
	priceReach = 12

	// The big blind has position on the small blind, and folds this much less, in
	// tenths. From shovePrice the raise is as good as all-in, so position is no help.
	positionWorth = 220
	shovePrice    = 40
)

// move returns the range at a price. A chance with no known price is not judged.
func (s slope) move(healthy Span, price facts.Price) Span {
	if price == 0 {
		return Span{}
	}
	return healthy.plus(s.perPoint * min(max(int64(price)-s.usual, -priceReach), priceReach)).clamped()
}

func byStealPrice(f *facts.Facts, healthy Span) Span {
	if f.Raiser == poker.SB && f.RaisePrice < shovePrice {
		healthy = healthy.plus(-positionWorth)
	}
	return stealSlope.move(healthy, f.RaisePrice)
}

func byThreeBetPrice(f *facts.Facts, healthy Span) Span {
	return threeBetSlope.move(healthy, f.ThreeBetPrice)
}

func byCBetPrice(f *facts.Facts, healthy Span) Span { return cbetSlope.move(healthy, f.Flop.Price) }
