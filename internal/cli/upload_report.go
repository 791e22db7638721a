package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// uploadTotal counts a batch's files by outcome, and what the new ones held.
type uploadTotal struct {
	read, known, copies, rejected, pending, unsent int

	items uploads.Import
}

// printOutcomes gives a line for each file that the server has, and the total.
func printOutcomes(stdout, stderr io.Writer, files []*client.File, item string) (total uploadTotal) {
	for _, f := range files {
		outcome, problems := total.count(f, item)
		if outcome != "" {
			fmt.Fprintf(stdout, "%q: %s\n", f.Name, outcome)
		}
		printProblems(stderr, problems)
	}
	var counts []string
	for _, part := range []struct {
		files int
		what  string
	}{
		{total.read, "read"}, {total.known, "already there"}, {total.copies, "the same as another"},
		{total.rejected, "rejected"}, {total.pending, "pending"}, {total.unsent, "not stored"},
	} {
		if part.files > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", part.files, part.what))
		}
	}
	fmt.Fprintf(stdout, "Files: %s. In all: %s.\n", strings.Join(counts, ", "), describeImport(total.items, item))
	printPassedOver(stderr, total.items)
	return total
}

// count adds a file to the total, and says what became of it.
func (t *uploadTotal) count(f *client.File, item string) (outcome string, problems []problem.Problem) {
	switch u := f.Upload; {
	case f.Problem != nil:
		t.rejected++
		t.items.Skipped++
		return "not sent", []problem.Problem{f.Problem.At(f.Name, 0)}
	case f.CopyOf != "":
		t.copies++
		return fmt.Sprintf("the same as %q", f.CopyOf), nil
	case f.NeedsSending():
		t.unsent++
		return string(u.Status), u.Problems
	case u.Status == uploads.Pending:
		t.pending++
		return "pending as upload " + u.ID, nil
	case u.Status == uploads.Rejected:
		t.rejected++
		if !f.Known {
			addImport(&t.items, u)
		}
		return "rejected", u.Problems
	case f.Known:
		t.known++
		return "already there", nil
	default:
		t.read++
		addImport(&t.items, u)
		return describeImport(countsOf(u), item), u.Problems
	}
}

// countsOf returns zeros for an upload that has no outcome yet.
func countsOf(u uploads.Upload) uploads.Import {
	count := func(n *int) int { return *cmp.Or(n, new(0)) }
	return uploads.Import{
		Added: count(u.Added), Duplicate: count(u.Duplicate), Skipped: count(u.Skipped), PassedOver: count(u.PassedOver),
		TournamentsAdded: count(u.TournamentsAdded), TournamentsDuplicate: count(u.TournamentsDuplicate),
	}
}

// addImport adds an upload's counts to total.
func addImport(total *uploads.Import, u uploads.Upload) {
	counts := countsOf(u)
	total.Added += counts.Added
	total.Duplicate += counts.Duplicate
	total.Skipped += counts.Skipped
	total.PassedOver += counts.PassedOver
	total.TournamentsAdded += counts.TournamentsAdded
	total.TournamentsDuplicate += counts.TournamentsDuplicate
}

func describeImport(counts uploads.Import, item string) string {
	added := quantity(counts.Added, item)
	if counts.TournamentsAdded+counts.TournamentsDuplicate > 0 {
		added += " and " + quantity(counts.TournamentsAdded, "tournament result")
	}
	return fmt.Sprintf("%s added, %d repeated, %d skipped", added, counts.Duplicate+counts.TournamentsDuplicate, counts.Skipped)
}

// failure is nil if every file has its outcome, and something was read.
func (t *uploadTotal) failure() error {
	switch {
	case t.unsent > 0:
		return errors.New("the server did not store every file; run the command again to send the rest")
	case t.pending > 0:
		return errors.New("the server has every file, but has yet to read some; run the command again to see their outcomes")
	case t.read+t.known == 0:
		return errors.New("nothing was read")
	}
	return nil
}
