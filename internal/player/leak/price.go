package leak

import (
	"cmp"
	"slices"
)

// orderByLoss puts the leaks before the flop in order of what they cost, in the
// places that their severities earned. Later leaks have no price, and stay put.
func orderByLoss(searches []*search) {
	priced := slices.DeleteFunc(slices.Clone(searches), func(s *search) bool { return s.habit.weight != preflop })
	byLoss := slices.SortedStableFunc(slices.Values(priced), func(a, b *search) int { return cmp.Compare(b.loss, a.loss) })
	leaks := make([]Leak, len(byLoss))
	for i, s := range byLoss {
		leaks[i] = *s.leak
	}
	for i, s := range priced {
		*s.leak = leaks[i]
	}
}
