package stats

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A MoneyResult is what some hands of a track have won, and where.
type MoneyResult struct {
	Currencies []MonthlyMoney `json:"currencies" doc:"The most played first. Empty for tournaments, whose chips are not money."`
	Spots      []SpotResult   `json:"spots" doc:"Those that came up, in the order of a hand. A hand can be in several."`
}

// Money is what the cash games in one currency have won.
type Money struct {
	Currency *string `json:"currency" doc:"Such as USD; null for plain chips."`
	MoneySums
	Stakes []StakeMoney `json:"stakes" nullable:"false" doc:"Lowest first. A track lists only the 8 that won or lost most."`
}

// MonthlyMoney is Money, with each month's.
type MonthlyMoney struct {
	Money
	Months []MonthMoney `json:"months" nullable:"false" doc:"Oldest first."`
}

// MoneySums is the money of some hands in one currency.
type MoneySums struct {
	Hands    int64   `json:"hands"`
	Net      float64 `json:"net" doc:"Really won, after fees and cash-outs."`
	Fees     float64 `json:"fees" doc:"Rake and whatever else the site took from the pots that the player won."`
	CashOuts float64 `json:"cash_outs" doc:"How much cash-outs and insurance changed net."`
	BBPer100 float64 `json:"bb_per_100" doc:"The win rate, in which all stakes weigh alike."`
}

// StakeMoney is the money of one stake.
type StakeMoney struct {
	Stake    string  `json:"stake" doc:"Written as the filter takes it."`
	BigBlind float64 `json:"big_blind"`
	MoneySums
}

// MonthMoney is the money of one month.
type MonthMoney struct {
	Month string `json:"month" doc:"Such as 2026-01, in UTC."`
	MoneySums
}

// MoneyWon returns the money of the hands that pass f. It loads the hands of
// only those runs that f's dates cut.
func MoneyWon(runs []Run, f Filter) (MoneyResult, error) {
	var t Takings
	for i := range runs {
		if err := runs[i].eachCell(&f, t.addCell); err != nil {
			return MoneyResult{}, err
		}
	}
	return t.Result(), nil
}

// Result works out the money of the hands in t.
func (t *Takings) Result() MoneyResult {
	byCurrency := map[poker.Currency][]place{}
	for at := range t.purses {
		byCurrency[at.stake.Currency] = append(byCurrency[at.stake.Currency], at)
	}
	result := MoneyResult{Currencies: []MonthlyMoney{}, Spots: t.payoffs.results()}
	byName := func(a, b poker.Currency) int { return cmp.Compare(a.String(), b.String()) }
	for _, currency := range slices.SortedFunc(maps.Keys(byCurrency), byName) {
		result.Currencies = append(result.Currencies, t.inCurrency(currency, byCurrency[currency]))
	}
	slices.SortStableFunc(result.Currencies, func(a, b MonthlyMoney) int { return cmp.Compare(b.Hands, a.Hands) })
	return result
}

func (t *Takings) inCurrency(currency poker.Currency, places []place) (m MonthlyMoney) {
	if currency != (poker.Currency{}) {
		m.Currency = new(currency.String())
	}
	t.eachGroup(places, Ungrouped, func(_ place, sums MoneySums) { m.MoneySums = sums })
	t.eachGroup(places, ByStake, func(at place, sums MoneySums) {
		m.Stakes = append(m.Stakes, StakeMoney{Stake: at.stake.String(), BigBlind: at.stake.BigBlind.Float(), MoneySums: sums})
	})
	t.eachGroup(places, ByMonth, func(at place, sums MoneySums) {
		m.Months = append(m.Months, MonthMoney{Month: at.monthName(), MoneySums: sums})
	})
	return m
}

// eachGroup visits the groups of some purses, in order.
func (t *Takings) eachGroup(places []place, by GroupBy, visit func(place, MoneySums)) {
	groups := map[place]purse{}
	for _, at := range places {
		group := by.group(at)
		sum := groups[group]
		sum.add(*t.purses[at])
		groups[group] = sum
	}
	for _, group := range slices.SortedFunc(maps.Keys(groups), comparePlaces) {
		p := groups[group]
		visit(group, MoneySums{
			Hands: p.hands, Net: p.net.Float(), Fees: p.fees.Float(), CashOuts: p.cashOuts.Float(),
			BBPer100: Round(amount{micros: p.micros}.per100(p.hands).Value),
		})
	}
}

// Brief returns the money in a form of bounded size.
func (r *MoneyResult) Brief() []Money {
	const mostCurrencies, mostStakes = 20, 8
	largestFirst := func(a, b StakeMoney) int { return cmp.Compare(math.Abs(b.Net), math.Abs(a.Net)) }
	brief := []Money{}
	for _, m := range r.Currencies[:min(len(r.Currencies), mostCurrencies)] {
		largest := slices.SortedStableFunc(slices.Values(m.Stakes), largestFirst)
		m.Stakes = largest[:min(len(largest), mostStakes)]
		slices.SortFunc(m.Stakes, func(a, b StakeMoney) int { return cmp.Compare(a.BigBlind, b.BigBlind) })
		brief = append(brief, m.Money)
	}
	return brief
}
