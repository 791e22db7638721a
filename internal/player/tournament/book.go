package tournament

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/wire"
)

// MaxSummaries is the most that one book holds.
const MaxSummaries = 200_000

// A Book holds each of a player's summaries once. Of differing copies it keeps the
// one that tells more, so the order of adding does not matter. The zero Book is empty.
type Book struct {
	summaries map[entryKey]*Summary
}

type entryKey struct {
	Key
	entry string
}

// An Outcome is what a book made of a summary. Of a tournament's, the greatest counts.
type Outcome uint8

// The outcomes.
const (
	Repeated Outcome = iota
	Added            // it was new, or told more than the copy held
	NoRoom
)

// Outcomes is what became of each tournament in some files.
type Outcomes map[Key]Outcome

// Note adds the outcome of one more summary.
func (o Outcomes) Note(key Key, outcome Outcome) { o[key] = max(o[key], outcome) }

// Count returns how many tournaments had an outcome.
func (o Outcomes) Count(outcome Outcome) (n int) {
	for _, other := range o {
		if other == outcome {
			n++
		}
	}
	return n
}

// Add puts a summary in the book, which keeps the pointer.
func (b *Book) Add(s *Summary) Outcome {
	key := entryKey{s.Key, s.Entry}
	switch held := b.summaries[key]; {
	case held != nil && compare(held, s) <= 0:
		return Repeated
	case held == nil && len(b.summaries) >= MaxSummaries:
		return NoRoom
	case b.summaries == nil:
		b.summaries = map[entryKey]*Summary{}
	}
	b.summaries[key] = s
	return Added
}

// tournaments yields the summaries of each tournament, in a fixed order.
func (b *Book) tournaments() iter.Seq[[]*Summary] {
	return func(yield func([]*Summary) bool) {
		rest := slices.SortedFunc(maps.Values(b.summaries), func(a, b *Summary) int {
			return cmp.Or(a.Compare(b.Key), cmp.Compare(a.Entry, b.Entry))
		})
		for len(rest) > 0 {
			end := 1
			for end < len(rest) && rest[end].Key == rest[0].Key {
				end++
			}
			if !yield(rest[:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

// Append appends the stored form of b.
func (b *Book) Append(data []byte) []byte {
	for summaries := range b.tournaments() {
		for _, s := range summaries {
			data = s.Append(data)
		}
	}
	return data
}

// Read is the reverse of Append.
func (b *Book) Read(r *wire.Reader) {
	for r.More() {
		s := new(Summary)
		s.Read(r)
		b.Add(s)
	}
}
