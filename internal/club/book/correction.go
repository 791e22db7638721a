package book

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// keepDetails lets a correction give only names and places. What a player spent
// and did stays with the player, and a prize stays with its place.
func (b *Book) keepDetails(entry *Entry, results []night.Result) []night.Result {
	shared, sharing := make(map[int]int), make(map[int]int) // players in each place, before and after
	for _, r := range entry.Results {
		shared[r.Place]++
	}
	for _, r := range results {
		sharing[r.Place]++
	}
	for i, old := range b.resultsBefore(entry, results) {
		r := &results[i]
		if r.Spent == nil && r.Rebuys+r.AddOns == 0 && r.Knockouts == 0 {
			r.Rebuys, r.AddOns, r.Knockouts = old.Rebuys, old.AddOns, old.Knockouts
		}
		if r.Spent == nil {
			r.Spent, r.Rake = old.Spent, old.Rake
		}
		switch {
		case r.Winnings != nil:
		case r.Place == old.Place && sharing[r.Place] == shared[r.Place]:
			r.Winnings = old.Winnings
		default:
			r.Winnings = evenShare(entry.Results, r.Place, sharing[r.Place])
		}
	}
	return results
}

// resultsBefore returns what each of the corrected results was, if anything. A
// new name stands for one that has gone: the only one, or else one in its place.
func (b *Book) resultsBefore(entry *Entry, results []night.Result) []night.Result {
	unmatched := make(map[string]night.Result, len(entry.Results))
	for _, r := range entry.Results {
		unmatched[r.PlayerID] = r.Result
	}
	before := make([]night.Result, len(results))
	var newcomers []int
	for i, r := range results {
		player := b.people.root(nameID(r.Name))
		old, played := unmatched[player]
		before[i] = old
		if !played {
			newcomers = append(newcomers, i)
		}
		delete(unmatched, player)
	}
	gone := slices.DeleteFunc(slices.Clone(entry.Results), func(r Result) bool { return unmatched[r.PlayerID].Name == "" })
	onlyOne := len(gone) == 1 && len(newcomers) == 1
	for _, i := range newcomers {
		if j := slices.IndexFunc(gone, func(r Result) bool { return onlyOne || r.Place == results[i].Place }); j >= 0 {
			before[i] = gone[j].Result
			gone = slices.Delete(gone, j, j+1)
		}
	}
	return before
}

// evenShare divides the prizes of the places that a tie covers.
func evenShare(before []Result, place, players int) *float64 {
	var total *float64
	for _, r := range before[min(place-1, len(before)):min(place-1+players, len(before))] {
		total = sum(total, r.Winnings)
	}
	if total == nil {
		return nil
	}
	return new(night.Cents(*total / float64(players)))
}
