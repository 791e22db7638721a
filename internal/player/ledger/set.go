package ledger

import (
	"cmp"
	"hash/maphash"
	"iter"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

// An entry is one hand's facts, and where a copy of the hand is stored.
type entry struct {
	facts.Facts
	block *block
}

// A Set holds each hand once, in memory. Of differing copies it keeps the one
// that [facts.Compare] puts first, so the order of adding does not matter.
// The zero Set is empty.
type Set struct {
	entries []*entry // as they came, which is close to sorted
	spare   []entry
	inTrack [facts.Tracks]int // how many entries

	stubs map[facts.Key]facts.Track

	// places finds a hand in entries by its slot. A map by key would be three
	// times as large, and full of pointers for the collector to follow.
	places map[slot]int32
	seed   maphash.Seed
}

// A slot is the hash of a hand's key, or if that is taken the next free number.
type slot uint32

// Add puts a hand in the set, and reports whether it is new.
func (s *Set) Add(f *facts.Facts) bool {
	held, free := s.find(f.Key())
	if held == nil {
		s.insert(free, &entry{Facts: *f})
	} else if facts.Compare(f, &held.Facts) < 0 {
		s.replace(held, &entry{Facts: *f})
	}
	return held == nil
}

// find returns the hand with a key, or nil, and the slot that it has or would have.
func (s *Set) find(key facts.Key) (*entry, slot) {
	if s.places == nil {
		s.places, s.seed = make(map[slot]int32), maphash.MakeSeed()
	}
	for at := slot(maphash.String(s.seed, key.ID)); ; at++ {
		place, taken := s.places[at]
		if !taken {
			return nil, at
		}
		if held := s.entries[place]; held.Key() == key {
			return held, at
		}
	}
}

// insert adds a copy of a hand that find has just missed, and returns the copy.
func (s *Set) insert(free slot, e *entry) *entry {
	if len(s.spare) == 0 {
		const perAllocation = 1024
		s.spare = make([]entry, perAllocation)
	}
	held := &s.spare[0]
	*held, s.spare = *e, s.spare[1:]
	s.put(free, held)
	return held
}

// adopt adds a hand that the set lacks, without a copy.
func (s *Set) adopt(e *entry) {
	_, free := s.find(e.Key())
	s.put(free, e)
}

func (s *Set) put(free slot, e *entry) {
	s.places[free], s.entries = int32(len(s.entries)), append(s.entries, e)
	s.inTrack[e.Track]++
}

// replace overwrites a hand with another copy, which may be of another track.
func (s *Set) replace(held, e *entry) {
	s.inTrack[held.Track]--
	s.inTrack[e.Track]++
	*held = *e
}

// Tracks returns the tracks that have hands.
func (s *Set) Tracks() (tracks []facts.Track) {
	for track, hands := range s.inTrack {
		if hands > 0 {
			tracks = append(tracks, facts.Track(track))
		}
	}
	return tracks
}

// sorted returns a track's hands, oldest first.
func (s *Set) sorted(track facts.Track) []*entry {
	// With the time beside it, a hand seldom has to be fetched to be compared.
	type timed struct {
		time  int64
		place int
	}
	order := make([]timed, 0, s.inTrack[track])
	for place, e := range s.entries {
		if e.Track == track {
			order = append(order, timed{e.Time, place})
		}
	}
	slices.SortFunc(order, func(a, b timed) int {
		if a.time != b.time {
			return cmp.Compare(a.time, b.time)
		}
		return facts.Compare(&s.entries[a.place].Facts, &s.entries[b.place].Facts)
	})
	entries := make([]*entry, len(order))
	for i, hand := range order {
		entries[i] = s.entries[hand.place]
	}
	return entries
}

// Rate scores one of the set's tracks, as a ledger of the same hands would.
func (s *Set) Rate(track facts.Track) (*score.Results, error) {
	entries := s.sorted(track)
	var sums [][]byte
	var hands []facts.Facts
	for run := range slices.Chunk(entries, shardSize) {
		hands = appendFacts(hands[:0], run)
		sums = append(sums, score.AppendSums(nil, hands))
	}
	rating, err := score.Rate(track, sums, int64(len(entries)), countStubs(s.missing())[track])
	if err == nil {
		rating.AddHands(newestFirst(entries))
	}
	return rating, err
}

func appendFacts(hands []facts.Facts, entries []*entry) []facts.Facts {
	hands = slices.Grow(hands, len(entries))
	for _, e := range entries {
		hands = append(hands, e.Facts)
	}
	return hands
}

func newestFirst(entries []*entry) iter.Seq[*facts.Facts] {
	return func(yield func(*facts.Facts) bool) {
		for _, e := range slices.Backward(entries) {
			if !yield(&e.Facts) {
				return
			}
		}
	}
}
