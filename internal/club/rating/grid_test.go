package rating

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTheGridGivesTheSumsOfAllPairs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, reach := range []float64{0, 0.05, 0.6, 2, 5} { // 0 is a night of newcomers, and 5 a FeltIQ of 475
		pairs, place := make([]seat, largeField), 1
		for i := range pairs {
			if random.IntN(4) > 0 {
				place = i + 1
			}
			known := min(reach, 1) * random.Float64()
			pairs[i] = seat{place: place, skill: skill{mean: reach * (2*random.Float64() - 1), variance: spread * spread * (1 - known)}}
		}
		grid := slices.Clone(pairs)
		comparePairs(pairs)
		compareOnGrid(grid)
		for i, want := range pairs {
			if off := math.Abs(grid[i].surprise-want.surprise) + math.Abs(grid[i].information-want.information); !(off < 1e-12*largeField) {
				t.Fatalf("reach %g: got %+v, want %+v", reach, grid[i], want)
			}
		}
	}
}
