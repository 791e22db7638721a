package handfile

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// This file explains text that is no hand.

// explainStray reports lines between hands if they hold play or a tournament's
// summary. A title or an e-mail around the hands is passed over.
func explainStray(lines []string) *problem.Problem {
	const shortest = 50 // what a site puts between its hands is shorter
	length := 0
	for _, line := range lines {
		length += len(line)
	}
	if length < shortest {
		return nil
	}
	if p := explainForeign(lines); p != nil {
		return p
	}
	marks := 0
	for _, line := range lines {
		if _, _, isSeat := cutSeatNumber(line); isSeat || startsWithAny(line, playMarks) {
			marks++
		}
	}
	if marks >= 2 {
		return problem.New(problem.Truncated,
			"These lines belong to a hand whose first line is missing or not recognised, starting with %s.", problem.Excerpt(lines[0]))
	}
	return explainSummary(lines)
}

var playMarks = []string{"*** ", "** Dealing ", "** Summary **", oldWPNSummary, oldWPNEnd}

// explainNoHands says why a whole file gave nothing.
func explainNoHands(lines []string) *problem.Problem {
	if len(lines) == 0 {
		return problem.New(problem.Empty, "The file is empty.")
	}
	for _, explain := range []func([]string) *problem.Problem{explainForeign, explainSummary} {
		if p := explain(lines); p != nil {
			return p
		}
	}
	return problem.New(problem.UnknownFormat,
		"No hand history was recognised in this file, which starts with %s. "+
			"If it holds hands from a site that is not read, convert them to Open Hand History (.ohh).",
		problem.Excerpt(lines[0]))
}

func explainSummary(lines []string) *problem.Problem {
	if !slices.ContainsFunc(lines, func(line string) bool { return containsAny(line, summarySigns) || startsWithAny(line, summaryLines) }) {
		return nil
	}
	return problem.New(Summary,
		"This tournament summary has lost its first line, or is in a form that is not read. Those of GGPoker, PokerStars, Winamax and 888poker are, in English.")
}

// summaryLines tell a summary whose first line is missing or changed.
var summaryLines = []string{"Tournament started ", "Tournament ID: "}

var summarySigns = []string{
	"PokerStars Tournament #", "Unibet Tournament #",
	" Tournament Summary",                // partypoker, Full Tilt and PokerTracker
	`"tournament_finishes_and_winnings"`, // WPN
}
