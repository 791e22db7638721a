package book

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// Problems lists the nights that do not count, other than removed ones, and
// those that need the organiser's eye.
func (b *Book) Problems() []problem.Problem {
	var problems []problem.Problem
	for _, e := range b.Nights {
		if !e.Counts && e.Reason != Removed {
			problems = append(problems, notCounted(e.Date, e.verdict).At(e.File, e.Line))
		}
		for _, p := range b.warnings(e) {
			problems = append(problems, p.At(e.File, e.Line))
		}
	}
	return problems
}

const doesNotCount = " does not count: "

func notCounted(date string, verdict *problem.Problem) *problem.Problem {
	return night.InFull(problem.New(verdict.Code, "%s%s%s", called(date), doesNotCount, verdict.Message))
}

func called(date string) string {
	if date == "" {
		return "the night"
	}
	return "the night of " + date
}

func (b *Book) warnings(e *Entry) []*problem.Problem {
	warnings := slices.Clone(e.namesakes)
	if e.Disputed && e.Reason != Removed {
		warnings = append(warnings, disagreement(e))
	}
	if e.Future {
		warnings = append(warnings, futureDate(e))
	}
	if e.Counts && e.gaps {
		warnings = append(warnings, problem.New(PlacesMissing,
			"The places of %s have gaps, so it counts with the %d players listed. If rows are missing, send it again with them.",
			called(e.Date), len(e.Results)))
	}
	if twin := b.entries[e.Twin]; twin != nil {
		warnings = append(warnings, problem.New(PossibleDuplicate,
			"Both %s and %s on %s count, though they are much alike. If they are one night, merge the names that differ or remove one.",
			called(e.Date), origin(twin.Copies[0].Night), twin.Date))
	}
	return warnings
}

func disagreement(e *Entry) *problem.Problem {
	used, other := e.Copies[0], e.Copies[slices.IndexFunc(e.Copies, func(c *Copy) bool { return c.Disagrees })]
	subject, advice := "the finishing order", ""
	ours, theirs := origin(used.Night), origin(other.Night)
	switch {
	case other.order == used.order:
		subject = "money or other details, though not on the order"
	case other.roster != used.roster && used.Night.Format == night.Table && other.Night.Format == night.Table:
		subject, advice = "who played", " If they are two tournaments, give them different names in a night column."
	}
	if ours == theirs && used.Night.Finished {
		ours, theirs = ours+winnerOf(used.Night), theirs+winnerOf(other.Night)
	}
	return problem.New(CopiesDisagree, "The copies of %s disagree on %s: %s is used and not %s%s. If that is wrong, pick the other.%s",
		called(e.Date), subject, ours, theirs, gist(other.Differences), advice)
}

// gist gives the first few differences of a copy.
func gist(differences []string) string {
	const most = 3
	if len(differences) == 0 {
		return ""
	}
	if len(differences) > most {
		differences = append(differences[:most:most], "…")
	}
	return " (" + strings.Join(differences, "; ") + ")"
}

// winnerOf tells apart two finished copies of one origin.
func winnerOf(n *night.Night) string {
	return fmt.Sprintf(" (%s first of %d)", problem.Excerpt(n.Results[0].Name), len(n.Results))
}

func futureDate(e *Entry) *problem.Problem {
	return problem.New(FutureDate,
		"The date %s is in the future. The night counts, and ClubIQ goes by the latest night, so correct its date.", e.Date)
}

func origin(n *night.Night) string {
	if n.Format == night.Live {
		return "a live post"
	}
	return "the one in " + problem.Excerpt(n.File)
}
