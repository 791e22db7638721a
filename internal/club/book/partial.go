package book

import (
	"fmt"
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// isPartial reports whether n names only some of its players, such as the top five of twenty.
func isPartial(n *night.Night) bool { return n.Field > len(n.Results) }

func partialNote(n *night.Night) string {
	return fmt.Sprintf("Only %d of its %d players are named. League points count all %[2]d, and FeltIQ compares those named with each other.",
		len(n.Results), n.Field)
}

// isPartOf reports whether part is partial, and all that it says is in whole too.
func (ix *Index) isPartOf(part, whole *night.Night) bool {
	if part.Field != whole.Size() {
		return false
	}
	places := make(map[string]int, len(whole.Results))
	for _, r := range whole.Results {
		places[ix.people.idOf(r.Name)] = r.Place
	}
	return !slices.ContainsFunc(part.Results, func(r night.Result) bool {
		return places[ix.people.idOf(r.Name)] != r.Place
	})
}

// matchPartial finds partial nights in other formats, which rosters cannot.
func (ix *Index) matchPartial(sources []*source) []match {
	type bucket struct {
		size int
		day  int64
	}
	buckets := make(map[bucket][]int)
	for i, s := range sources {
		if len(s.faces) > 0 {
			k := bucket{s.copies[0].Night.Size(), s.faces[0].day}
			buckets[k] = append(buckets[k], i)
		}
	}
	var matches []match
	for k, ours := range buckets {
		for position, i := range ours {
			part := sources[i]
			if part.copies[0].Night.Field == 0 {
				continue
			}
			for date := k.day - 1; date <= k.day+1; date++ {
				for _, j := range around(buckets[bucket{k.size, date}], position) {
					whole := sources[j]
					f, g := part.faces[0], whole.faces[0]
					f.order = g.order // isPartOf compares them
					d, near := compareFaces(f, g)
					if near && part.format != whole.format && ix.isPartOf(part.copies[0].Night, whole.copies[0].Night) {
						matches = append(matches, match{i, j, d})
					}
				}
			}
		}
	}
	return matches
}
