package tdt

import (
	"cmp"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// usualBuyIn goes by what the players paid, since the default fee profile is
// often not the one charged.
func (f *field) usualBuyIn() (buyIn *float64, rake float64) {
	if len(f.players) == 0 {
		return nil, 0
	}
	var amounts, rakes []float64
	for _, p := range f.players {
		amounts = append(amounts, p.buyIns[0].at("Amount").number())
	}
	usual := night.Usual(amounts)
	for i, p := range f.players {
		if amounts[i] == usual {
			rakes = append(rakes, p.buyIns[0].at("Rake").total())
		}
	}
	return &usual, night.Usual(rakes)
}

// pool works from the payments: the prizes are rounded or fixed, and half the
// time they add up to something else.
func (f *field) pool(financials value) float64 {
	pool := 0.0
	for _, p := range f.players {
		pool += *p.Spent - p.Rake
	}
	pool += financials.at("HouseContribution").number() - fixedRake(financials, pool)
	return max(0, pool, financials.at("GuaranteedPot").number())
}

func fixedRake(financials value, pool float64) float64 {
	rake := financials.at("FixedRake")
	kind, amount, percent := rake.at("Type"), rake.at("Real"), rake.at("Percent")
	if !kind.exists() { // version 3.0
		kind, amount, percent = financials.at("FixedRakeType"), rake, financials.at("FixedRakePercent")
	}
	if kind.number() == percentRake {
		return pool * percent.total() / 100
	}
	return amount.total()
}

// award works out the winnings. A prize with several recipients is shared
// evenly, unless they agreed on a chop.
func (f *field) award(prizes, chops value) {
	for _, prize := range prizes.items() {
		recipients := prize.at("AwardedToPlayers").items()
		share := prize.at("CalculatedAmount").number() / float64(len(recipients))
		for _, id := range recipients {
			if p := f.byID[id.text()]; p != nil {
				*p.Winnings += share
			}
		}
	}
	for _, chop := range chops.items() {
		f.divide(chop.at("Portions").entries())
	}
	for _, p := range f.players {
		*p.Winnings = max(0, *p.Winnings+p.saved.at("CashAdjustment").number())
	}
}

// divide shares out what the players in a chop won between them, in proportion
// to the agreed amounts or, failing those, the agreed percentages.
func (f *field) divide(portions []member) {
	var won, amounts, percents float64
	for _, portion := range portions {
		if p := f.byID[portion.key]; p != nil {
			won += *p.Winnings
			amounts += portion.at("CashReal").number()
			percents += portion.at("CashPercent").number()
		}
	}
	share, whole := "CashReal", amounts
	if amounts <= 0 {
		share, whole = "CashPercent", percents
	}
	for _, portion := range portions {
		if p := f.byID[portion.key]; p != nil && whole > 0 {
			*p.Winnings = cmp.Or(won, amounts) * portion.at(share).number() / whole
		}
	}
}
