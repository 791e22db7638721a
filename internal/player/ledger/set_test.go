package ledger

import (
	"slices"
	"strconv"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestAnEarlierCopyTakesItsHandToItsOwnTrack(t *testing.T) {
	cash, tournament := facts.NewTrack(false, false, false), facts.NewTrack(true, false, false)
	var set Set
	set.Add(&facts.Facts{ID: "1", Time: 2, Track: cash})
	set.Add(&facts.Facts{ID: "1", Time: 1, Track: tournament})
	if got := set.Tracks(); !slices.Equal(got, []facts.Track{tournament}) {
		t.Errorf("got the tracks %v", got)
	}
}

// One id on several sites has one hash, so these hands compete for their slots.
func TestSetTellsApartHandsThatHashAlike(t *testing.T) {
	const ids = 100
	var set Set
	for _, wantNew := range []bool{true, false} {
		for id := range ids {
			for site := poker.OtherSite; site.Valid(); site++ {
				if isNew := set.Add(&facts.Facts{Site: site, ID: strconv.Itoa(id)}); isNew != wantNew {
					t.Fatalf("hand %d of %s: new is %t, want %t", id, site, isNew, wantNew)
				}
			}
		}
	}
}

func BenchmarkSet(b *testing.B) {
	player := factstest.Sound()
	hands := player.Hands(factstest.Seeded(1), 100_000)
	var set Set
	fill := func() {
		set = Set{}
		for i := range hands {
			set.Add(&hands[i])
		}
	}
	measure := func(name string, run func()) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(set.entries)), "ns/hand")
		})
	}
	fill()
	measure("add", fill)
	measure("sort", func() { set.sorted(hands[0].Track) })
}
