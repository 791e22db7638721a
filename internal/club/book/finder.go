package book

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A finder looks up a night's results by name, and gives out each of them once.
// Its methods return an index, or -1.
type finder struct {
	people           *people
	byName, byPlayer map[string]int
	given            []bool
}

func (p *people) finder(results []night.Result) *finder {
	f := &finder{p, make(map[string]int, len(results)), make(map[string]int, len(results)), make([]bool, len(results))}
	for i := range slices.Backward(results) { // so that a player's best place wins
		s := p.spelled(results[i].Name)
		f.byName[s.id], f.byPlayer[s.player] = i, i
	}
	return f
}

// named finds the result under just this name.
func (f *finder) named(name string) int { return f.take(f.byName, f.people.spelled(name).id) }

// playedBy finds a result under the first of some names that has one, or under
// another name of that player.
func (f *finder) playedBy(names ...string) int {
	for _, name := range names {
		if name == "" {
			continue
		}
		if i := f.named(name); i >= 0 {
			return i
		}
		if i := f.take(f.byPlayer, f.people.idOf(name)); i >= 0 {
			return i
		}
	}
	return -1
}

func (f *finder) take(index map[string]int, id string) int {
	i, found := index[id]
	if !found || f.given[i] {
		return -1
	}
	f.given[i] = true
	return i
}
