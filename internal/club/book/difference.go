package book

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// maxDifferences is how many are put in words.
const maxDifferences = 12

// agree reports whether two copies tell the same story. Formats differ in what
// they mean by an amount, so money is compared only within one.
func (ix *Index) agree(x, y *Copy) bool {
	m, n := x.Night, y.Night
	sameOrder := x.order == y.order && !countsDiffer(m.Field, n.Field)
	switch {
	case !sameOrder && !ix.isPartOf(n, m) && !ix.isPartOf(m, n):
		return false
	case m.Finished != n.Finished, m.Practice != n.Practice, m.Continued != n.Continued:
		return false
	case m.Format != n.Format:
		return true
	case m.DateIn(ix.zone) != n.DateIn(ix.zone), amountsDiffer(m.BuyIn, n.BuyIn), amountsDiffer(m.PrizePool, n.PrizePool):
		return false
	}
	byPlayer := make(map[string]night.Result, len(m.Results))
	for _, r := range m.Results {
		byPlayer[ix.people.idOf(r.Name)] = r
	}
	return !slices.ContainsFunc(n.Results, func(r night.Result) bool { return resultsDiffer(byPlayer[ix.people.idOf(r.Name)], r) })
}

// resultsDiffer compares only the money and counts that both record.
func resultsDiffer(q, r night.Result) bool {
	return amountsDiffer(q.Spent, r.Spent) || amountsDiffer(q.Winnings, r.Winnings) ||
		countsDiffer(q.Knockouts, r.Knockouts) || countsDiffer(q.Rebuys, r.Rebuys) || countsDiffer(q.AddOns, r.AddOns)
}

func amountsDiffer(p, q *float64) bool { return p != nil && q != nil && *p != *q }

// countsDiffer takes 0 for "not recorded".
func countsDiffer[N int | float64](p, q N) bool { return p > 0 && q > 0 && p != q }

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
