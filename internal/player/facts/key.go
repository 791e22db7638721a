package facts

import (
	"bytes"
	"cmp"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Key identifies a hand.
type Key struct {
	Site poker.Site
	ID   string
}

// Compare orders keys by site, and then ids of digits by their number.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Site, other.Site), cmp.Compare(len(k.ID), len(other.ID)), cmp.Compare(k.ID, other.ID))
}

// Key returns what f has in common with every other copy of its hand.
func (f *Facts) Key() Key { return Key{f.Site, f.ID} }

// Compare orders hands by time. Of two copies of one hand, the lesser is the
// one that counts, so ties are broken by every other field.
func Compare(a, b *Facts) int {
	if a.Time != b.Time {
		return cmp.Compare(a.Time, b.Time)
	}
	if a.Key() != b.Key() {
		return a.Key().Compare(b.Key())
	}
	if *a == *b {
		return 0
	}
	// A stretch of a PokerNow tournament's log can pass for a cash game.
	if a.Track.Tournament() != b.Track.Tournament() {
		return cmp.Compare(b.Track&tournamentBit, a.Track&tournamentBit)
	}
	// A converter may have dropped the tournament's number.
	if a.Tournament != b.Tournament {
		return cmp.Compare(b.Tournament, a.Tournament)
	}
	return bytes.Compare(a.Append(nil, 0), b.Append(nil, 0))
}
