package tournament_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// An event is a kind of tournament: its buy-in, and each paid place's share of the pool.
type event struct {
	buyIn   float64
	players int
	shares  []float64
}

// large pays the top 15% by a power law. At 0.9 the winner of 1,000 gets 14%, and at 1.1 22%.
func large(buyIn float64, players int, steepness float64) event {
	shares, sum := make([]float64, players*15/100), 0.0
	for i := range shares {
		shares[i] = math.Pow(float64(i+1), -steepness)
		sum += shares[i]
	}
	for i := range shares {
		shares[i] /= sum
	}
	return event{buyIn, players, shares}
}

// play draws a result for a player whose true ROI is roi, as a fraction.
func (e *event) play(random *rand.Rand, number int, roi float64) *tournament.Summary {
	const afterFee = 0.9
	s := &tournament.Summary{
		Key: tournament.Key{Number: uint64(number)}, Entries: 1, Players: e.players, BuyIn: poker.Money(e.buyIn * float64(poker.Unit)),
	}
	if place := int(random.Float64() * float64(e.players) * afterFee / (1 + roi)); place < len(e.shares) {
		s.Prize = poker.Money(e.shares[place] * afterFee * float64(e.players) * float64(s.BuyIn))
	}
	return s
}

func TestTheIntervalHoldsTheTrueROI(t *testing.T) {
	schedules := map[string][]event{
		"heads-up":      {{10, 2, []float64{1}}},
		"nine players":  {{10, 9, []float64{0.5, 0.3, 0.2}}},
		"180 players":   {large(10, 180, 1.1)},
		"1,000 players": {large(10, 1000, 0.9)},
		"10,000, steep": {large(10, 10_000, 1.1)},
		"mixed buy-ins": {large(1, 3000, 1), large(5, 500, 1), large(5, 90, 1), {2, 9, []float64{0.5, 0.3, 0.2}}, large(50, 1000, 1)},
	}
	const players = 300
	for name, schedule := range schedules {
		for _, played := range []int{20, 150} {
			random, held := rand.New(rand.NewPCG(1, uint64(played))), 0
			for player := range players {
				roi := []float64{-0.3, 0, 0.3}[player%3]
				var book tournament.Book
				for n := range played {
					book.Add(schedule[n%len(schedule)].play(random, n+1, roi))
				}
				if totals := book.Results(nil).Totals[0]; *totals.ROILow <= 100*roi && 100*roi <= *totals.ROIHigh {
					held++
				}
			}
			t.Logf("%s, %d played: %.1f%%", name, played, 100*float64(held)/players)
			if held < players*93/100 {
				t.Errorf("%s, %d played: the interval held the truth for %d of %d players", name, played, held, players)
			}
		}
	}
}

func TestTheIntervalNarrowsUntilItTellsAWinner(t *testing.T) {
	random, e := rand.New(rand.NewPCG(1, 2)), event{10, 9, []float64{0.5, 0.3, 0.2}}
	var book tournament.Book
	for n := range 3000 {
		if n == 9 && book.Results(nil).Totals[0].ROILow != nil {
			t.Error("nine tournaments have an interval")
		}
		book.Add(e.play(random, n+1, 0.15))
	}
	if totals := book.Results(nil).Totals[0]; *totals.ROILow <= 0 || *totals.ROIHigh-*totals.ROILow > 15 {
		t.Errorf("the interval is %v to %v", *totals.ROILow, *totals.ROIHigh)
	}
}
