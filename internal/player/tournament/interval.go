package tournament

import "math"

const (
	fewestForInterval = 10 // paid tournaments

	// An average player's prize, in buy-ins, has a mean square of about the number
	// of players to this power. It fits usual payouts from 9 players to 10,000.
	fieldExponent = 0.62

	z95 = 1.959964 // the normal quantile of a 95% interval
)

// expectedWinnings returns a 95% interval for what the tournaments win on average.
//
// Most of that comes from prizes so rare that a sample often holds none, and then
// its own spread says that the player is a sure loser. So the winnings are taken as
// a count of equal prizes, with Jeffreys' interval for a Poisson count. The size of those
// prizes gives the spread that the fields' sizes imply, or the sample's if that is more.
func expectedWinnings(group []*Tournament, sum Amounts) (low, high float64, ok bool) {
	var paid int
	var implied, seen float64 // variances of the winnings
	for _, t := range group {
		if t.Cost > 0 {
			paid++
		}
		players := max(2, float64(orZero(t.Players)))
		implied += t.Cost * t.Cost / float64(t.Entries) * (math.Pow(players, fieldExponent) - 1)
		surprise := t.Won - t.Cost*sum.Won/sum.Cost
		seen += surprise * surprise
	}
	if paid < fewestForInterval {
		return 0, 0, false
	}
	prize := implied / sum.Cost
	if sum.Won > 0 {
		prize = max(prize, seen/sum.Won)
	}
	shape := sum.Won/prize + 0.5
	return min(sum.Won, prize*gammaQuantile(shape, -z95)), prize * gammaQuantile(shape, z95), true
}

// gammaQuantile is Wilson and Hilferty's approximation, at the normal quantile z.
func gammaQuantile(shape, z float64) float64 {
	root := max(0, 1-1/(9*shape)+z/(3*math.Sqrt(shape)))
	return shape * root * root * root
}
