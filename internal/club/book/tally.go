package book

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// An Import is what one upload did to the history.
type Import struct {
	Added     int
	Duplicate int
	Skipped   int
	Problems  []problem.Problem
}

// A Tally tells what each of a series of uploads added to a book that was
// resolved with all of them, so that a thousand uploads cost one Resolve.
type Tally struct {
	book *Book
	seen map[*Entry]bool
}

// Tally starts from the nights that the club had before those uploads.
func (b *Book) Tally(earlier []night.Night) *Tally {
	t := &Tally{book: b, seen: make(map[*Entry]bool)}
	for i := range earlier {
		if n := &earlier[i]; n.Verdict() == nil {
			t.seen[b.Find(n)] = true
		}
	}
	return t
}

// Add counts the next file. A night is skipped if it is unreadable or does not
// count as it stands in that file; it is a duplicate if the club had it; otherwise
// it is added. Being removed changes neither, so a rebuild gives the same counts.
func (t *Tally) Add(file night.Batch) Import {
	result := Import{Skipped: file.Skipped, Problems: slices.Clone(file.Problems)}
	for i := range file.Nights {
		n := &file.Nights[i]
		e := t.book.Find(n)
		verdict := n.Verdict()
		if e == nil {
			verdict = cmp.Or(verdict, problem.New(NotFound, "it is not among the club's nights"))
		}
		if verdict != nil {
			result.Skipped++
			result.Problems = append(result.Problems, t.uncounted(n, verdict))
			continue
		}
		if e.Reason == Removed && (t.seen[e] || len(e.Copies) > 1) { // not the one file that it was removed from
			removed := problem.New(Removed, "the organiser has removed it; put it back if it should")
			result.Problems = append(result.Problems, t.uncounted(n, removed))
		}
		if (e.Counts || e.Reason == Removed) && !t.seen[e] {
			result.Added++
		} else {
			result.Duplicate++
		}
		t.seen[e] = true
		for _, p := range t.book.warnings(e) {
			result.Problems = append(result.Problems, p.At(n.File, n.Line))
		}
	}
	return result
}

// uncounted names the night, so that [Revived.Update] can tell when it counts after all.
func (t *Tally) uncounted(n *night.Night, verdict *problem.Problem) problem.Problem {
	p := notCounted(n.DateIn(t.book.zone), verdict).At(n.File, n.Line)
	p.Night = sourceID(n)
	return p
}

// Revived has the nights that count, though an upload may have said otherwise, by
// each of their ids. Where a correction makes a copy count, the value is its file.
type Revived map[string]string

// Revived returns the nights that an edit or another copy may have made count.
func (b *Book) Revived() Revived {
	revived := make(Revived)
	for _, e := range b.Counted() {
		if !e.changes.edited && !slices.ContainsFunc(e.Copies, func(c *Copy) bool { return c.Night.Verdict() != nil }) {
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
	current := problems[:0:0] // nil only if problems is, since a reply tells the two apart
	seen := make(map[string]bool)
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
