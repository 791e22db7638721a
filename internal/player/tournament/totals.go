package tournament

import (
	"cmp"
	"slices"
	"time"
)

// Totals are the results of all tournaments in one currency.
type Totals struct {
	Currency    *string `json:"currency" doc:"Such as USD, or FPP for points. Null for play money, and for freerolls that name none."`
	Play        bool    `json:"play" doc:"True for play money."`
	Tournaments int     `json:"tournaments"`
	Entries     int     `json:"entries" doc:"With re-entries."`
	Amounts

	ROI     *float64 `json:"roi" doc:"Profit in percent of cost; null if nothing was paid."`
	ROILow  *float64 `json:"roi_low" doc:"Lower end of the 95% interval; null under 10 paid tournaments."`
	ROIHigh *float64 `json:"roi_high" doc:"Upper end of the 95% interval; null under 10 paid tournaments."`

	Cashes          int `json:"cashes" doc:"Tournaments that paid a prize or a ticket."`
	OtherPrizes     int `json:"other_prizes" doc:"Tournaments with a prize that is not in won, having no value in this currency."`
	BountiesUnknown int `json:"bounties_unknown" doc:"Tournaments whose summaries leave out the bounties won, so that won may be too low."`

	Curve []ProfitPoint `json:"curve" nullable:"false" doc:"Up to 100 points, evenly spread, oldest first."`
}

// A ProfitPoint is where the player stood after some tournaments.
type ProfitPoint struct {
	Tournaments int        `json:"tournaments"`
	Start       *time.Time `json:"started_at" doc:"Of the last of them. Undated tournaments come first."`
	Profit      float64    `json:"profit"`
}

const curvePoints = 100

// totalsOf takes tournaments oldest first.
func totalsOf(tournaments []Tournament) []Totals {
	type purse struct {
		currency string
		play     bool
	}
	groups := map[purse][]*Tournament{}
	for i := range tournaments {
		t := &tournaments[i]
		key := purse{orZero(t.Currency), t.Play}
		groups[key] = append(groups[key], t)
	}
	totals := []Totals{}
	for _, group := range groups {
		totals = append(totals, total(group))
	}
	slices.SortFunc(totals, func(a, b Totals) int {
		return cmp.Or(
			cmp.Compare(a.rank(), b.rank()),
			cmp.Compare(b.Tournaments, a.Tournaments),
			cmp.Compare(orZero(a.Currency), orZero(b.Currency)),
		)
	})
	return totals
}

// rank puts real money first, and play money last.
func (t *Totals) rank() int {
	switch {
	case t.Play:
		return 2
	case t.Currency == nil:
		return 1
	}
	return 0
}

func total(group []*Tournament) Totals {
	sum := Totals{Currency: group[0].Currency, Play: group[0].Play, Tournaments: len(group)}
	for i, t := range group {
		sum.Entries += t.Entries
		sum.add(t.Amounts)
		if t.Cashed {
			sum.Cashes++
		}
		if t.OtherPrize != nil {
			sum.OtherPrizes++
		}
		if t.BountiesUnknown {
			sum.BountiesUnknown++
		}
		// A point falls wherever another hundredth of the tournaments is complete.
		if (i+1)*curvePoints/len(group) > i*curvePoints/len(group) {
			sum.Curve = append(sum.Curve, ProfitPoint{Tournaments: i + 1, Start: t.Start, Profit: sum.Profit})
		}
	}
	if sum.Cost == 0 {
		return sum
	}
	roi := func(won float64) *float64 { return new(round(100 * (won - sum.Cost) / sum.Cost)) }
	sum.ROI = roi(sum.Won)
	if low, high, ok := expectedWinnings(group, sum.Amounts); ok {
		sum.ROILow, sum.ROIHigh = roi(low), roi(high)
	}
	return sum
}
