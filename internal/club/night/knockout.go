package night

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// A Knockout is one player's hand in a bust-out of another. Both go by their
// names in the night's results. A player who rebuys can be knocked out again.
type Knockout struct {
	Player string `json:"player" doc:"Who was knocked out."`
	By     string `json:"by" doc:"Who did it. List a shared knockout once for each."`
}

// normalizeKnockouts spells each name as the results do, and sorts the list.
func (n *Night) normalizeKnockouts() *problem.Problem {
	if len(n.KnockedOut) == 0 {
		n.KnockedOut = nil
		return nil
	}
	names := make(map[string]string, len(n.Results))
	for i := range n.Results {
		names[NameKey(n.Results[i].Name)] = n.Results[i].Name
	}
	for i := range n.KnockedOut {
		for _, name := range []*string{&n.KnockedOut[i].Player, &n.KnockedOut[i].By} {
			listed, played := names[NameKey(cleanText(*name))]
			if !played {
				return problem.New(Invalid, "a knockout names %s, who is not in the results", problem.Excerpt(*name))
			}
			*name = listed
		}
	}
	slices.SortFunc(n.KnockedOut, CompareKnockouts)
	return nil
}

// CompareKnockouts is the order of a night's knockouts.
func CompareKnockouts(a, b Knockout) int {
	return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.By, b.By))
}
