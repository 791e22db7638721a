package tournament

import (
	"maps"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Played holds the tournaments that a player has hands from.
type Played map[Key]Span

// A Span is the hands of one tournament.
type Span struct {
	Hands int64
	First int64 // when the first was dealt, in Unix seconds
}

// Note adds a hand, if it names its tournament.
func (p Played) Note(f *facts.Facts) {
	if f.Tournament != 0 {
		p.add(Key{f.Site, f.Tournament}, Span{Hands: 1, First: f.Time})
	}
}

// Has reports whether any site's tournament has a number.
func (p Played) Has(number uint64) bool {
	for site := poker.Site(0); site.Valid(); site++ {
		if _, known := p[Key{site, number}]; known {
			return true
		}
	}
	return false
}

func (p Played) add(key Key, span Span) {
	if held, known := p[key]; known {
		span = Span{Hands: held.Hands + span.Hands, First: min(held.First, span.First)}
	}
	p[key] = span
}

// Append appends the stored form of p.
func (p Played) Append(b []byte) []byte {
	for _, key := range slices.SortedFunc(maps.Keys(p), Key.Compare) {
		span := p[key]
		b = wire.AppendUint(append(b, byte(key.Site)), key.Number)
		b = wire.AppendInt(wire.AppendInt(b, span.Hands), span.First)
	}
	return b
}

// Read adds the hands that Append wrote.
func (p Played) Read(r *wire.Reader) {
	for r.More() {
		key := Key{poker.Site(r.Byte()), r.Uint()}
		p.add(key, Span{Hands: r.Int(), First: r.Int()})
	}
}
