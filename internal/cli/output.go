package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"

	"golang.org/x/term"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/problem"
)

func printJSON(w io.Writer, value any) error {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out.Encode(value)
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

func wantsColour(w io.Writer) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(w)
}

// printProblems quotes the file's name, which may hold a terminal's codes.
func printProblems(w io.Writer, problems []problem.Problem) {
	for _, p := range problems {
		place := strconv.Quote(p.File)
		if p.Line > 0 {
			place += ":" + strconv.Itoa(p.Line)
		}
		fmt.Fprintf(w, "%s: %s (%s)\n", place, p.Message, p.Code)
	}
}

// printImport says what was read of a player's files, and gives the first causes of what was not.
func printImport(w io.Writer, result uploads.Import) {
	const mostShown = 10
	shown := result.Problems[:min(len(result.Problems), mostShown)]
	printProblems(w, shown)
	if more := result.Skipped - len(shown); more > 0 {
		fmt.Fprintf(w, "... and %d more.\n", more)
	}
	read := quantity(result.Added, "hand")
	if result.TournamentsAdded > 0 {
		read += " and the results of " + quantity(result.TournamentsAdded, "tournament")
	}
	fmt.Fprintf(w, "Read %s; %d repeated, %d skipped.\n", read, result.Duplicate, result.Skipped)
	printPassedOver(w, result)
}

func printPassedOver(w io.Writer, result uploads.Import) {
	if result.PassedOver > 0 {
		fmt.Fprintf(w, "Passed over %s that moved no money.\n", quantity(result.PassedOver, "unknown line"))
	}
}

func quantity(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// itemOf names what an account's files hold.
func itemOf(kind account.Kind) string {
	if kind == account.Club {
		return "night"
	}
	return "hand"
}
