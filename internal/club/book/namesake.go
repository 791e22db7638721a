package book

import (
	"fmt"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A rename takes only a name that nobody has played under. So a night with both a
// player's old name and the new one has two people, and the old name is a newcomer's.

// tellNamesakesApart gives such newcomers names of their own, such as "Bob (2)".
// It returns results itself if there are none.
func (p *people) tellNamesakesApart(results []night.Result) []night.Result {
	if len(p.renames) == 0 || !p.anyMerged(results) {
		return results
	}
	latest, taken := make(map[string]*spelling), make(map[string]bool)
	for i := range results {
		s := p.spelled(results[i].Name)
		taken[s.person] = true
		if other := latest[s.person]; other == nil || p.named[s.id] > p.named[other.id] {
			latest[s.person] = s
		}
	}
	if len(latest) == len(results) {
		return results
	}
	results = slices.Clone(results)
	for i := range results {
		r := &results[i]
		if s := p.spelled(r.Name); s != latest[s.person] {
			for n := 2; taken[p.spelled(r.Name).person]; n++ {
				r.Name = fmt.Sprintf("%.90s (%d)", s.text, n) // cut, to stay within the length of a name
			}
			taken[p.spelled(r.Name).person] = true
		}
	}
	return results
}

// namesakes reports the names that tellNamesakesApart changed and that still stand.
func (p *people) namesakes(recorded []night.Result, shown []Result) (found []*problem.Problem) {
	for i, r := range p.tellNamesakesApart(recorded) {
		given, own := recorded[i].Name, p.spelled(r.Name)
		isOwn := func(r Result) bool { return r.PlayerID == own.id }
		if r.Name != given && p.renamedTo(own.player) == "" && slices.ContainsFunc(shown, isOwn) {
			found = append(found, problem.New(Namesake,
				"%s is a former name of %s, who played too, so this one is listed as %s. Give them a name of their own, and use it from now on.",
				problem.Excerpt(given), problem.Excerpt(p.renamedTo(p.spelled(given).person)), problem.Excerpt(r.Name)))
		}
	}
	return found
}
