package book

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// maxDifferences is how many are put in words.
const maxDifferences = 12

// differences says in words how one version of a night differs from another.
// Without whole, it compares only who played and where they finished.
func (ix *Index) differences(from, to *night.Night, whole bool) (found []string) {
	count := 0
	note := func(format string, args ...any) {
		count++
		if count <= maxDifferences {
			found = append(found, fmt.Sprintf(format, args...))
		}
	}
	compare := func(who, what string, was, is *float64) {
		if !sameAmount(was, is) {
			note("%s%s %s instead of %s", who, what, inWords(is), inWords(was))
		}
	}
	if was, is := kindOf(from), kindOf(to); was != is {
		note("%s instead of %s", is, was)
	}
	if was, is := from.DateIn(ix.zone), to.DateIn(ix.zone); whole && was != is {
		note("dated %s instead of %s", is, cmp.Or(was, "none"))
	}
	if from.Field+to.Field > 0 {
		compare("", "players", figure(from.Size()), figure(to.Size()))
	}
	if whole {
		compare("", "buy-in", from.BuyIn, to.BuyIn)
		compare("", "prize pool", from.PrizePool, to.PrizePool)
	}
	rows, stays := ix.people.finder(from.Results), make([]bool, len(from.Results))
	for i := range to.Results {
		is := &to.Results[i]
		at := rows.playedBy(is.Name)
		if at < 0 {
			note("with %s in place %s", is.Name, inWords(figure(is.Place)))
			continue
		}
		was, who := &from.Results[at], is.Name+": "
		stays[at] = true
		compare(who, "place", figure(was.Place), figure(is.Place))
		if whole {
			compare(who, "spent", was.Spent, is.Spent)
			compare(who, "won", was.Winnings, is.Winnings)
			compare(who, "rebuys", figure(was.Rebuys), figure(is.Rebuys))
			compare(who, "add-ons", figure(was.AddOns), figure(is.AddOns))
			compare(who, "knockouts", figure(was.Knockouts), figure(is.Knockouts))
			compare(who, "rake", figure(was.Rake), figure(is.Rake))
		}
	}
	for i := range from.Results {
		if !stays[i] {
			note("without %s", from.Results[i].Name)
		}
	}
	if count > maxDifferences {
		found = append(found, fmt.Sprintf("and %d more", count-maxDifferences))
	}
	return found
}

func kindOf(n *night.Night) string {
	switch {
	case n.Practice:
		return "practice"
	case n.Continued:
		return "a day of a longer event"
	case !n.Finished:
		return "unfinished"
	}
	return "a finished tournament"
}

// figure takes 0 for "not recorded".
func figure[N int | float64](n N) *float64 {
	if n == 0 {
		return nil
	}
	return new(float64(n))
}

func inWords(amount *float64) string {
	if amount == nil {
		return "none"
	}
	return strconv.FormatFloat(*amount, 'f', -1, 64)
}
