package book

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// Revived has the nights that count, though an upload may have said otherwise, by
// each of their ids. Where a correction makes a copy count, the value is its file.
type Revived map[string]string

// Revived returns them.
func (b *Book) Revived() Revived {
	revived := make(Revived)
	for _, e := range b.Counted() {
		if !e.changes.any && !slices.ContainsFunc(e.Copies, func(c *Copy) bool { return c.Night.Verdict() != nil }) {
			continue
		}
		for _, id := range append([]string{e.ID}, e.Aliases...) {
			revived[id] = ""
		}
		if standing := e.Copies[0].Night; standing.Verdict() != nil {
			revived[sourceID(standing)] = standing.File
		}
	}
	return revived
}

// Update returns what is still true of a [Tally]'s problems, and how many of the
// nights that it skipped now count from that upload.
func (r Revived) Update(problems []problem.Problem) (_ []problem.Problem, rescued int) {
	current, seen := problems[:0:0], make(map[string]bool)
	for _, p := range problems {
		switch file, counts := r[p.Night]; {
		case !counts:
		case p.Code == Removed:
			continue
		case file == p.File && !seen[p.Night]:
			seen[p.Night] = true
			continue
		default:
			subject, _, _ := strings.Cut(p.Message, doesNotCount)
			p.Message = subject + " counts, but from another copy than this one."
		}
		current = append(current, p)
	}
	return current, len(seen)
}
