package book

import (
	"cmp"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// An Index is a club's copies, grouped into nights. That is enough to prepare an
// edit, so the book need be resolved only once the edit is in. It is not safe
// for concurrent use.
type Index struct {
	zone    *time.Location
	horizon string // the last date that a night can have, or ""
	copies  []hashedCopy
	edits   []Edit

	people *people
	groups [][]*source // the sources of each night, the most trusted first
}

// A hashedCopy is a copy with the ids that no edit changes.
type hashedCopy struct {
	night      *night.Night
	id, source string
}

// NewIndex groups a club's copies.
func NewIndex(in Input) *Index {
	ix := &Index{zone: cmp.Or(in.Zone, time.UTC), copies: make([]hashedCopy, len(in.Nights)), edits: joinLogs(in.Imported, in.Edits)}
	if !in.Now.IsZero() {
		ix.horizon = in.Now.UTC().Add(day).Format(time.DateOnly) // today in any zone
	}
	for i := range in.Nights {
		n := &in.Nights[i]
		ix.copies[i] = hashedCopy{n, copyID(n), sourceID(n)}
	}
	ix.group()
	return ix
}

// With returns the index after an edit that [Index.Prepare] returned.
func (ix *Index) With(e Edit) *Index {
	next := &Index{zone: ix.zone, horizon: ix.horizon, copies: ix.copies, edits: append(slices.Clip(ix.edits), e)}
	next.group()
	return next
}

func (ix *Index) group() {
	ix.people = newPeople(ix.edits)
	ix.groups = ix.pair(ix.gather())
}

// entry is [Book.Night], with the names as the night itself has them.
func (ix *Index) entry(id string) *Entry {
	for _, id := range []string{id, sourceID(&night.Night{Format: night.Live, ID: id})} {
		for _, group := range ix.groups {
			if slices.ContainsFunc(group, func(s *source) bool { return s.id == id }) {
				return ix.newEntry(group)
			}
		}
	}
	return nil
}

// player is [Book.Player], with only an id and a name.
func (ix *Index) player(id string) *Player {
	id = ix.people.root(id)
	for _, group := range ix.groups {
		copies, changes := ix.rankCopies(group)
		for _, r := range ix.corrected(ix.uncorrected(copies[0].Night, &changes), changes.correction).Results {
			if ix.people.idOf(r.Name) == id {
				return &Player{ID: id, Name: cmp.Or(ix.people.renamedTo(id), r.Name)}
			}
		}
	}
	return nil
}
