package ledger

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/search"
	"github.com/pokeriq/pokeriq/internal/player/stats"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func TestPagesOfShardsAreTheSearchOfAllHands(t *testing.T) {
	s, hands := newShelf(t), factstest.SampleHands(t, sample.Options{Count: 12 * smallShard})
	var set Set
	for i := range hands {
		hands[i].Time = hands[i-i%3].Time // so that pages end within a second
		set.Add(new(facts.Of(&hands[i])))
	}
	s.merge(hands)
	for _, sort := range []string{"time", "-time", "net", "-net", "loss", "-loss"} {
		for _, q := range []search.Query{{Sort: sort}, {Sort: sort, Did: "vpip", Total: true}} {
			want := set.Search(must(q.Search(0, len(hands), ""))(t), 0)
			var got search.HandPage
			for cursor := new(""); cursor != nil; {
				page := must(s.open().Search(t.Context(), must(q.Search(0, 17, *cursor))(t), 0))(t)
				got.Items, got.Total, cursor = append(got.Items, page.Items...), page.Total, page.Next
			}
			if diff := cmp.Diff(fmt.Sprint(want.Total), fmt.Sprint(got.Total)) + cmp.Diff(want.Items, got.Items); diff != "" || len(got.Items) < 50 {
				t.Errorf("%+v found %d (-whole +paged):\n%s", q, len(got.Items), diff)
			}
		}
	}

	s.shardReads.Store(0)
	must(s.open().Search(t.Context(), must((&search.Query{Sort: "-time"}).Search(0, 5, ""))(t), 0))(t)
	if reads := s.shardReads.Load(); reads != 1 {
		t.Errorf("the latest five hands took %d shards", reads)
	}
}

func TestASearchForATournamentReadsOnlyItsShards(t *testing.T) {
	const perTournament = 150
	s, hands := newShelf(t), factstest.SampleHands(t, sample.Options{Tournament: true, Count: 6 * perTournament})
	own := hands[2*perTournament:][:perTournament]
	own[70].PlayMoney = true // so that the tournament is in two tracks
	s.merge(hands)
	s.shardReads.Store(0)
	q := search.Query{Sort: "time", Query: stats.Query{Tournament: fmt.Sprint(own[0].TournamentNumber)}}
	page := must(s.open().Search(t.Context(), must(q.Search(0, MaxHands, ""))(t), facts.TournamentTracks()...))(t)
	if !slices.EqualFunc(page.Items, own, func(row search.HandRow, h poker.Hand) bool { return row.HandID == h.ID }) {
		t.Errorf("found %d hands, want the tournament's %d in order", len(page.Items), len(own))
	}
	if reads, most := s.shardReads.Load(), int64(perTournament/smallShard+3); reads > most {
		t.Errorf("it took %d shards, want at most %d", reads, most)
	}
}

// A search allocates as it goes, so B/op is more than it ever holds.
func BenchmarkSearchOfAMillionHands(b *testing.B) {
	const million = 1_000_000
	s := &shelf{objects: storetest.NewLocal(b).Store().Objects}
	l, hands := &Ledger{objects: s.objects}, factstest.SampleHands(b, sample.Options{Count: shardSize})
	entries := make([]*entry, len(hands))
	for i := range hands {
		entries[i] = &entry{Facts: facts.Of(&hands[i]), block: new(block)}
	}
	span := entries[len(entries)-1].Time - entries[0].Time + 1
	for n := 0; n < million; n += len(entries) {
		for i, e := range entries {
			e.ID, e.Time = fmt.Sprint("RC", 3_000_000_000+n+i), e.Time+span
		}
		each, object := newShard(entries)
		key, err := s.put(b.Context(), object)
		if err != nil {
			b.Fatal(err)
		}
		each.key, each.entries = key, nil
		l.tracks[0] = append(l.tracks[0], each)
	}
	for _, q := range []search.Query{
		{Sort: "-time"}, {Sort: "net"}, {Sort: "-loss", Verdict: "mistake", Total: true}, {Sort: "-time", Cards: "AQo", Did: "four_bet", Total: true},
	} {
		b.Run(fmt.Sprint(slices.DeleteFunc([]string{q.Sort, q.Verdict, q.Cards}, func(s string) bool { return s == "" })), func(b *testing.B) {
			b.ReportAllocs()
			runtime.GC()
			for b.Loop() {
				parsed, err := q.Search(0, 100, "")
				if err == nil {
					_, err = l.Search(b.Context(), parsed, 0)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
