package league_test

import (
	"slices"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

func TestRakeAndGrossAmounts(t *testing.T) {
	n := night(1, "Ann Bob Cy") // Ann has rebought, and Cy has no spend recorded
	n.BuyIn, n.Rake = new(200.0), 20
	n.Results[0].Spent, n.Results[0].Rake = new(400.0), 30
	n.Results[1].Spent, n.Results[1].Rake = new(200.0), 20
	for input, want := range map[string][]float64{
		"buyin": {200, 200, 200}, "gross_buyin": {220, 220, 220},
		"spent": {400, 200, 200}, "gross_spent": {430, 220, 220},
		"pool": {800, 800, 800}, "gross_pool": {870, 870, 870},
		"rake": {20, 20, 20},
	} {
		points, notes := score(t, custom(input), n)
		equal(t, want, points)
		equal(t, slices.Contains([]string{"buyin", "spent", "pool"}, input), slices.Contains(notes, league.NoteRakeLeftOut))
		equal(t, true, custom(input).WeighsMoney())
	}
	n.BuyIn, n.Rake = nil, 0
	equal(t, 220.0, pointsAt(t, custom("gross_buyin"), n, 1))
}
