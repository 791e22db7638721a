package factstest

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Scattered returns n sorted hands of a player with random habits, who keeps
// changing site, stake, table and stack. Some hands share a second, and some gaps
// are just at or over the hour that ends a session.
func Scattered(random *rand.Rand, track facts.Track, n int) []facts.Facts {
	p := Sound()
	for s := range facts.WonWhenSawFlop + 1 { // the player meets no later spot
		p.Percent[s] = float64(random.IntN(101))
	}
	hands := p.Hands(random, n)
	var table facts.Facts
	for i := range hands {
		f := &hands[i]
		if i == 0 || random.IntN(20) == 0 {
			table = facts.Facts{
				Site: poker.Site(1 + random.IntN(3)), BigBlind: poker.Money(1 + random.IntN(3)), Players: uint8(2 + random.IntN(9)),
				Depth: uint16(random.IntN(90)), FixedLimit: random.IntN(10) == 0,
			}
		}
		f.Track, f.Site, f.Players, f.Depth, f.FixedLimit = track, table.Site, table.Players, table.Depth, table.FixedLimit
		f.BigBlind, f.Net, f.AllInNet = f.BigBlind*table.BigBlind, f.Net*table.BigBlind, f.AllInNet*table.BigBlind
		f.Position = poker.BB - poker.Position(random.IntN(min(int(f.Players), poker.Positions)))
		f.Multiway, f.PlayedFlop = f.SawFlop && random.IntN(4) == 0, f.SawFlop && random.IntN(8) != 0
		if f.PlayedFlop {
			f.InPosition = random.IntN(2) == 0
			for _, play := range f.Streets() {
				*play = facts.Play{
					Holding: facts.Holding(random.IntN(int(facts.Strong) + 1)),
					Moves:   facts.MovesOf(poker.Fold + poker.Kind(random.IntN(5))), Price: facts.Price(10 + random.IntN(35)),
				}
			}
		}
		if track.Omaha() {
			f.Start = poker.NoStart
			for _, c := range random.Perm(52)[:4] {
				f.Cards.Add(poker.Card(c))
			}
		}
		if i > 0 {
			f.Time = hands[i-1].Time + gap(random)
		}
	}
	slices.SortFunc(hands, func(a, b facts.Facts) int { return facts.Compare(&a, &b) })
	return hands
}

func gap(random *rand.Rand) int64 {
	if random.IntN(40) != 0 {
		return random.Int64N(4) * 20
	}
	return [...]int64{3600, 3601, 24 * 3600, 40 * 24 * 3600}[random.IntN(4)]
}

// Cut splits hands into runs of random lengths, none of them empty.
func Cut(random *rand.Rand, hands []facts.Facts) [][]facts.Facts {
	var runs [][]facts.Facts
	for longest := 1 + random.IntN(len(hands)); len(hands) > 0; {
		n := 1 + random.IntN(min(longest, len(hands)))
		runs, hands = append(runs, hands[:n]), hands[n:]
	}
	return runs
}

// NewestFirst yields sorted hands in reverse.
func NewestFirst(hands []facts.Facts) iter.Seq[*facts.Facts] {
	return func(yield func(*facts.Facts) bool) {
		for i := range slices.Backward(hands) {
			if !yield(&hands[i]) {
				return
			}
		}
	}
}

// Seeded returns a source of randomness that repeats from run to run.
func Seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }
