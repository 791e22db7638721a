package problem

// Fairly returns at most n problems, in their order. Each cause in each file gets
// its first problem listed before any gets its second, so that one bad file in an
// archive does not hide the others. Trimming a list as it grows gives the same
// result as trimming it once.
func Fairly(problems []Problem, n int) []Problem {
	if len(problems) <= n {
		return problems
	}
	type cause struct {
		file string
		code Code
	}
	seen := make(map[cause]int)
	rounds := make([]int, len(problems))  // by problem: how many of its cause came before it
	inRound := make([]int, len(problems)) // by round: how many it has, and then how many it may keep
	for i, p := range problems {
		c := cause{p.File, p.Code}
		rounds[i] = seen[c]
		inRound[seen[c]]++
		seen[c]++
	}
	room := n
	for round := range inRound {
		inRound[round] = min(inRound[round], room)
		room -= inRound[round]
	}
	kept := make([]Problem, 0, n)
	for i, p := range problems {
		if inRound[rounds[i]] > 0 {
			inRound[rounds[i]]--
			kept = append(kept, p)
		}
	}
	return kept
}
