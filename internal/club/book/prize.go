package book

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A Prize is a corrected prize. It belongs to a place, whoever has that. In a tie
// it is one player's share, and holds only while so many are tied there.
type Prize struct {
	Place  int      `json:"place"`
	Tied   int      `json:"tied,omitempty"`
	Name   string   `json:"name,omitempty"`
	Amount *float64 `json:"amount"`
}

// ties yields the bounds of each run of equal places, most of them of one player.
func ties(results []night.Result) iter.Seq2[int, int] {
	return func(yield func(first, end int) bool) {
		for first, end := 0, 0; first < len(results); first = end {
			for end < len(results) && results[end].Place == results[first].Place {
				end++
			}
			if !yield(first, end) {
				return
			}
		}
	}
}

// prizeKey returns the prize that a result has among so many in its place, without the amount.
func (ix *Index) prizeKey(r *night.Result, sharing int) Prize {
	if sharing == 1 && r.Place > 0 {
		return Prize{Place: r.Place}
	}
	return Prize{Place: r.Place, Tied: sharing, Name: ix.people.spelled(r.Name).id}
}

func (ix *Index) keyOf(p Prize) Prize {
	return ix.prizeKey(&night.Result{Name: p.Name, Place: p.Place}, max(p.Tied, 1))
}

// award gives corrected results their winnings. They always follow from the
// recorded prizes, so that undoing a tie undoes its averaging.
func (ix *Index) award(results []night.Result, origins []int, recorded []night.Result, prizes []Prize) {
	byPlace, recordedTies := make(map[int]*float64), make(map[int]int)
	for first, end := range ties(recorded) {
		for i, r := range slices.SortedFunc(slices.Values(recorded[first:end]), largestPrizeFirst) {
			byPlace[max(r.Place, 1)+i] = r.Winnings
		}
		recordedTies[recorded[first].Place] = end - first
	}
	given := make(map[Prize]*float64, len(prizes))
	for _, p := range prizes {
		given[ix.keyOf(p)] = p.Amount
	}
	for first, end := range ties(results) {
		place, sharing := results[first].Place, end-first
		asRecorded := recordedTies[place] == sharing &&
			!slices.ContainsFunc(origins[first:end], func(i int) bool { return i < 0 || recorded[i].Place != place })
		var total *float64
		for covered := place; covered < place+sharing; covered++ {
			amount, corrected := given[Prize{Place: covered}]
			if corrected {
				asRecorded = false
			} else {
				amount = byPlace[covered]
			}
			total = sum(total, amount)
		}
		for i := first; i < end; i++ {
			r := &results[i]
			switch share, corrected := given[ix.prizeKey(r, sharing)]; {
			case corrected:
				r.Winnings = share
			case asRecorded:
			case total == nil:
				r.Winnings = nil
			default:
				r.Winnings = new(night.Cents(*total / float64(sharing)))
			}
		}
	}
}

func largestPrizeFirst(q, r night.Result) int {
	if q.Winnings == nil || r.Winnings == nil {
		return trueFirst(q.Winnings != nil, r.Winnings != nil)
	}
	return cmp.Compare(*r.Winnings, *q.Winnings)
}
