package clubsample

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

const (
	smallestField = 8
	weeklyBuyIn   = 20
	majorBuyIn    = 50 // a freezeout
	majorEvery    = 12 // nights
	misspeltEvery = 23
	rebuyChance   = 0.25
	maxRebuys     = 2
	smallestNote  = 5 // prizes are paid in notes
)

type member struct {
	name       string
	skill      float64 // where one night's luck has a spread of 1
	attendance float64
	// The member belongs to the club from night joins up to night leaves, if any.
	joins, leaves int
}

var members = [...]member{
	{"Marisol Quint", 0.55, 0.85, 0, 0},
	{"Dev Raman", 0.40, 0.80, 0, 0},
	{Regular, 0.30, 0.90, 0, 0},
	{"Tobias Wren", 0.20, 0.70, 0, 0},
	{"Åsa Lindgård", 0.15, 0.65, 0, 0},
	{"Kofi Ansah", 0.10, 0.75, 0, 0},
	{"Noor Haddad", 0.05, 0.55, 0, 0},
	{"Pete O'Dowd", 0, 0.90, 0, 0},
	{"Yuki Mori", 0, 0.45, 0, 0},
	{"Gus Ferreira", -0.10, 0.70, 0, 0},
	{"Lena Brandt", -0.10, 0.50, 0, 0},
	{"Big Walt", -0.30, 0.80, 0, 0},
	{"Ines Castell", -0.20, 0.35, 0, 0},
	{"Rory Finch", -0.45, 0.60, 0, 0},
	{"Hal Brubaker", -0.35, 0.65, 0, 40},
	{"Moira Tench", -0.25, 0.50, 0, 62},
	{"Sam Okafor", 0.10, 0.45, 0, 25},
	{"Zoë Marchetti", 0.45, 0.70, 30, 0},
	{"Ivan Petrak", 0.25, 0.60, 55, 0},
	{"Bea Holloway", -0.15, 0.55, 70, 0},
	{"Jun Park", 0.20, 0.70, 89, 0},
	{"Clive Arden", -0.30, 0.08, 0, 0},
	{"Tamsin Roe", 0, 0.06, 0, 0},
	{"Omar Sayed", -0.10, 0.25, 90, 0},
}

func play(seed uint64, number int, day time.Time) night.Night {
	random := rand.New(rand.NewPCG(seed, uint64(number)))
	buyIn, rebuys := float64(weeklyBuyIn), maxRebuys
	if (number+1)%majorEvery == 0 {
		buyIn, rebuys = majorBuyIn, 0
	}
	field := finishingOrder(random, number)
	results := make([]night.Result, len(field))
	var knockouts []night.Knockout
	pool := 0.0
	for i, name := range field {
		r := &results[i]
		r.Name, r.Place = name, i+1
		if name == Regular && (number+1)%misspeltEvery == 0 {
			r.Name = Misspelt
		}
		for r.Rebuys < rebuys && random.Float64() < rebuyChance {
			r.Rebuys++
		}
		r.Spent, r.Winnings = new(buyIn*float64(1+r.Rebuys)), new(0.0)
		pool += *r.Spent
		if i > 0 {
			by := &results[random.IntN(i)] // somebody who was still in
			by.Knockouts++
			knockouts = append(knockouts, night.Knockout{Player: r.Name, By: by.Name})
		}
	}
	pay(results, pool)
	return night.Night{
		Format: night.Table, Date: day.Format(time.DateOnly), Finished: true, BuyIn: &buyIn, Results: results, KnockedOut: knockouts,
	}
}

// finishingOrder returns the names of those who came, the winner first.
func finishingOrder(random *rand.Rand, number int) []string {
	var names []string
	form := make(map[string]float64)
	for len(names) < smallestField {
		names = names[:0]
		for _, m := range members {
			if m.joins <= number && (m.leaves == 0 || number < m.leaves) && random.Float64() < m.attendance {
				names, form[m.name] = append(names, m.name), m.skill+random.NormFloat64()
			}
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(form[b], form[a]) })
	return names
}

// pay gives the second 30% and the third 20%, and the winner the rest.
func pay(results []night.Result, pool float64) {
	second, third := results[1].Winnings, results[2].Winnings
	*second = math.Round(0.3*pool/smallestNote) * smallestNote
	*third = math.Round(0.2*pool/smallestNote) * smallestNote
	*results[0].Winnings = pool - *second - *third
}
