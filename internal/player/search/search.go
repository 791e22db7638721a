// Package search finds a player's hands by their facts, a page at a time.
//
// A page is the best few of what each stretch of hands offers, so a search of a
// lifetime holds little more than the page.
package search

import (
	"cmp"
	"encoding/base64"
	"iter"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A Search is a parsed [Query]. It is safe for concurrent use.
type Search struct {
	Filter stats.Filter

	tests   []test
	value   func(*facts.Facts) int64 // to sort by; nil for time alone
	falling bool
	after   *rank
	limit   int
	total   bool
}

type test func(*facts.Facts) bool

// A rank is a hand's place in a search's order, which no other hand shares.
type rank struct {
	value, time int64
	key         facts.Key
}

func (s *Search) rankOf(f *facts.Facts) rank {
	r := rank{time: f.Time, key: f.Key()}
	if s.value != nil {
		r.value = s.value(f)
	}
	return r
}

func (s *Search) compare(a, b rank) int {
	if s.falling {
		a, b = b, a
	}
	return cmp.Or(cmp.Compare(a.value, b.value), cmp.Compare(a.time, b.time), a.key.Compare(b.key))
}

// A cursor names the last hand of a page, so an upload in between shifts nothing.
func (r rank) cursor() string {
	b := wire.AppendInt(wire.AppendInt([]byte{byte(r.key.Site)}, r.value), r.time)
	return base64.RawURLEncoding.EncodeToString(wire.AppendString(b, r.key.ID))
}

func parseCursor(cursor string) (_ *rank, ok bool) {
	data, err := base64.RawURLEncoding.DecodeString(cursor)
	r, after := wire.NewReader(data), new(rank)
	after.key.Site, after.value, after.time, after.key.ID = poker.Site(r.Byte()), r.Int(), r.Int(), r.Text()
	return after, err == nil && r.Err() == nil && !r.More()
}

// Found is what a search has found so far. The zero Found is nothing.
type Found struct {
	best      []*ranked // in order; one more than a page, to tell whether there is a next
	hands     int64
	net, loss int64 // in millionths and in thousandths of a big blind
}

type ranked struct {
	rank
	hand facts.Facts
}

// Among searches some hands for what could join earlier finds. It keeps no pointer.
func (s *Search) Among(hands iter.Seq[*facts.Facts], earlier *Found) Found {
	var found Found
	worst := s.worst(earlier)
	for f := range hands {
		if !s.Filter.Picks(f) || slices.ContainsFunc(s.tests, func(passes test) bool { return !passes(f) }) {
			continue
		}
		if s.total {
			found.hands++
			found.net += stats.NetMicros(f)
			found.loss += f.Loss()
		}
		r := s.rankOf(f)
		alreadyShown := s.after != nil && s.compare(r, *s.after) <= 0
		pastThePage := worst != nil && s.compare(*worst, r) < 0
		if alreadyShown || pastThePage {
			continue
		}
		found.best = append(found.best, &ranked{r, *f})
		if len(found.best) > 2*s.limit+1 {
			found.best = s.trim(found.best)
			worst = s.worst(&found)
		}
	}
	found.best = s.trim(found.best)
	return found
}

// Join returns what was found in two stretches together.
func (s *Search) Join(a, b Found) Found {
	return Found{best: s.trim(slices.Concat(a.best, b.best)), hands: a.hands + b.hands, net: a.net + b.net, loss: a.loss + b.loss}
}

// trim sorts hands, and keeps one more than a page.
func (s *Search) trim(hands []*ranked) []*ranked {
	slices.SortFunc(hands, func(a, b *ranked) int { return s.compare(a.rank, b.rank) })
	return hands[:min(len(hands), s.limit+1)]
}

// worst returns the rank that a hand must beat to matter, or nil while there is room.
func (s *Search) worst(found *Found) *rank {
	if len(found.best) <= s.limit {
		return nil
	}
	return &found.best[s.limit].rank
}

// NewestFirst reports whether stretches of time are best searched in that order.
func (s *Search) NewestFirst() bool { return s.falling }

// Needs reports whether the hands of a stretch of time could change what has been found.
func (s *Search) Needs(found *Found, first, last int64) bool {
	switch {
	case !s.Filter.Overlaps(first, last):
		return false
	case s.total || s.value != nil:
		return true
	}
	if s.falling {
		first, last = last, first
	}
	isBefore := func(a, b int64) bool { return s.compare(rank{time: a}, rank{time: b}) < 0 }
	alreadyShown := s.after != nil && isBefore(last, s.after.time)
	pastThePage := s.worst(found) != nil && isBefore(s.worst(found).time, first)
	return !alreadyShown && !pastThePage
}
