package league

import (
	"cmp"
	"slices"
	"strings"
)

// A TieBreak separates players who are level on points. It looks at all of a
// player's nights in the season, dropped ones too.
type TieBreak string

// The tie-breaks.
const (
	ByWins             TieBreak = "wins"
	ByBestFinishes     TieBreak = "best_finishes"
	ByBestNight        TieBreak = "best_night"
	ByTotalBeforeDrops TieBreak = "total_before_drops"
	ByMostNights       TieBreak = "most_nights"
	ByFewestNights     TieBreak = "fewest_nights"
	ByKnockouts        TieBreak = "knockouts"
	ByLatestNight      TieBreak = "latest_night"
	NoTieBreak         TieBreak = "none"
)

type breaker struct {
	name  TieBreak
	words string
	order func(a, b *tally) int // negative when a stands above b
}

var breakers = [...]breaker{
	{ByWins, "most wins", func(a, b *tally) int { return cmp.Compare(b.wins, a.wins) }},
	{ByBestFinishes, "best finishes (most firsts, then most seconds, and so on)", orderByFinishes},
	{ByBestNight, "most points on one night", func(a, b *tally) int { return cmp.Compare(b.bestNight, a.bestNight) }},
	{ByTotalBeforeDrops, "most points before any night is dropped", func(a, b *tally) int { return cmp.Compare(b.beforeDrops, a.beforeDrops) }},
	{ByMostNights, "most nights played", func(a, b *tally) int { return len(b.played) - len(a.played) }},
	{ByFewestNights, "fewest nights played", func(a, b *tally) int { return len(a.played) - len(b.played) }},
	{ByKnockouts, "most knockouts", func(a, b *tally) int { return cmp.Compare(b.knockouts, a.knockouts) }},
	{ByLatestNight, "the better place on the latest night that either played", orderByLatest},
	{NoTieBreak, "", func(_, _ *tally) int { return 0 }},
}

// breaker returns nil for a name that is not a tie-break's.
func (t TieBreak) breaker() *breaker {
	for i := range breakers {
		if breakers[i].name == t {
			return &breakers[i]
		}
	}
	return nil
}

func tieBreakNames() string {
	names := make([]string, len(breakers))
	for i, b := range breakers {
		names[i] = string(b.name)
	}
	return strings.Join(names, ", ")
}

func orderByFinishes(a, b *tally) int {
	x, y := a.sortedPlaces(), b.sortedPlaces()
	shared := min(len(x), len(y))
	return cmp.Or(slices.Compare(x[:shared], y[:shared]), len(y)-len(x))
}

func (t *tally) sortedPlaces() []int {
	if t.places == nil {
		t.places = make([]int, len(t.played))
		for i, e := range t.played {
			t.places[i] = e.Place
		}
		slices.Sort(t.places)
	}
	return t.places
}

// orderByLatest goes back night by night until the two differ. Any place beats
// an absence.
func orderByLatest(a, b *tally) int {
	i, j := len(a.played)-1, len(b.played)-1
	for ; i >= 0 && j >= 0; i, j = i-1, j-1 {
		x, y := a.played[i], b.played[j]
		if order := cmp.Or(y.night-x.night, x.Place-y.Place); order != 0 {
			return order
		}
	}
	return j - i
}
