package league

import "math"

// Totals sum up a player's nights apart from points. Money is as it was paid,
// with rake, and leaves out bounties.
type Totals struct {
	Spent        *float64 `json:"spent" doc:"Buy-ins, rebuys and add-ons, rake included. Null if none is recorded, or money may not be seen."`
	Winnings     *float64 `json:"winnings" doc:"Prize money. Null likewise."`
	Profit       *float64 `json:"profit" doc:"Winnings less spend, over the nights that record both. Null likewise."`
	Cashes       *int     `json:"cashes" doc:"Nights with a prize. Null if no night records prizes."`
	AveragePlace *float64 `json:"average_place" doc:"The mean finishing place. Null without a night."`
}

// HideMoney leaves out the amounts.
func (t *Totals) HideMoney() { t.Spent, t.Winnings, t.Profit = nil, nil, nil }

// Sums gathers the [Totals] of each player, by id.
type Sums map[string]*sum

type sum struct {
	nights, places, cashes  int
	spent, winnings, profit figure
}

// A figure is a sum of money that is unknown until something is added.
type figure struct {
	amount float64
	known  bool
}

func (f *figure) add(amount float64) { f.amount, f.known = f.amount+amount, true }

func (f figure) shown() *float64 {
	if !f.known {
		return nil
	}
	return new(tidy(math.Round(f.amount*100) / 100))
}

// Add counts a night. Where it records prizes, a player without one won nothing.
func (s Sums) Add(n *Tournament) {
	prizes := hasWinnings(n)
	for i := range n.Results {
		r := &n.Results[i]
		p := s[r.PlayerID]
		if p == nil {
			p = new(sum)
			s[r.PlayerID] = p
		}
		p.nights, p.places = p.nights+1, p.places+r.Place
		paid, recorded := n.paidBy(r)
		won := orZero(r.Winnings)
		// Scoring has checked only the amounts that its formula reads.
		if !within(paid, 0, maxAmount) || !within(won, 0, maxAmount) {
			continue
		}
		if recorded {
			p.spent.add(paid)
		}
		if prizes {
			p.winnings.add(won)
		}
		if recorded && prizes {
			p.profit.add(won - paid)
		}
		if won > 0 {
			p.cashes++
		}
	}
}

// paidBy takes a player with no spend recorded to have paid the buy-in.
func (n *Tournament) paidBy(r *Result) (paid float64, recorded bool) {
	if r.Spent != nil {
		return *r.Spent + r.Rake, true
	}
	return orZero(n.BuyIn) + n.Rake, n.BuyIn != nil
}

// Of returns one player's totals.
func (s Sums) Of(player string) Totals {
	p := s[player]
	if p == nil {
		return Totals{}
	}
	t := Totals{
		Spent: p.spent.shown(), Winnings: p.winnings.shown(), Profit: p.profit.shown(),
		AveragePlace: new(tidy(float64(p.places) / float64(p.nights))),
	}
	if p.winnings.known {
		t.Cashes = new(p.cashes)
	}
	return t
}
