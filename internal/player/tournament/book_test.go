package tournament_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

const unit = poker.Unit

var eur, usd = poker.NewCurrency("EUR"), poker.NewCurrency("USD")

func summaries() []*tournament.Summary {
	winamax, stars := tournament.Key{Site: poker.Winamax, Number: 7}, tournament.Key{Site: poker.PokerStars, Number: 7}
	day := time.Date(2026, 3, 1, 20, 0, 0, 0, time.UTC)
	return []*tournament.Summary{
		// A summary for each entry.
		{Key: winamax, Entry: "a", OneEntry: true, Start: day, Currency: eur, Entries: 1, BuyIn: 5 * unit, Place: 80, Bounties: unit},
		{Key: winamax, Entry: "b", OneEntry: true, Start: day, Currency: eur, Entries: 1, BuyIn: 5 * unit, Place: 4, Prize: 20 * unit},
		// The same for the whole so far, and the site's e-mail afterwards.
		{Key: stars, Entry: "1", Currency: usd, Entries: 1, BuyIn: 10 * unit, BountiesUnknown: true},
		{Key: stars, Entry: "2", Currency: usd, Entries: 2, BuyIn: 10 * unit, Place: 9, Prize: 12 * unit, BountiesUnknown: true},
		{Key: stars, Currency: usd, Entries: 2, BuyIn: 10 * unit, Place: 9, Prize: 12 * unit, Bounties: 3 * unit},
		{Key: tournament.Key{Site: poker.Winamax, Number: 8}, Start: day.Add(time.Hour), Currency: eur, Entries: 1, BuyIn: 2 * unit, Bounties: unit / 2},
		{Key: tournament.Key{Site: poker.PokerStars, Number: 9}, Play: true, Entries: 1, BuyIn: 300 * unit},
	}
}

func TestEachTournamentCountsOnceInItsOwnCurrency(t *testing.T) {
	var book tournament.Book
	for _, s := range summaries() {
		book.Add(s)
	}
	played := tournament.Played{}
	for _, number := range []uint64{7, 7, 11, 0} {
		played.Note(&facts.Facts{Site: poker.PokerStars, Tournament: number, Time: 2_000_000_000})
	}
	results := book.Results(played)

	type row struct {
		Tournaments, Entries, Cashes, BountiesUnknown int
		Cost, Won, Profit                             float64
	}
	var got []row
	for _, sum := range results.Totals {
		got = append(got, row{sum.Tournaments, sum.Entries, sum.Cashes, sum.BountiesUnknown, sum.Cost, sum.Won, sum.Curve[len(sum.Curve)-1].Profit})
	}
	if diff := cmp.Diff([]row{{2, 3, 1, 0, 12, 21.5, 9.5}, {1, 2, 1, 0, 20, 15, -5}, {1, 1, 0, 0, 300, 0, -300}}, got); diff != "" {
		t.Errorf("euros, dollars and play money (-want +got):\n%s", diff)
	}
	last := results.Tournaments[len(results.Tournaments)-1]
	if last.Site != "pokerstars" || last.Hands != 2 || last.Start.Unix() != 2_000_000_000 || *last.Place != 9 || results.WithoutSummary != 1 {
		t.Errorf("the tournament with hands is %+v, and %d have no summary", last, results.WithoutSummary)
	}
}

func TestOrderRepeatsAndStorageChangeNothing(t *testing.T) {
	var first tournament.Book
	stale := *summaries()[4]
	stale.Prize = 0
	all := append(append(summaries(), summaries()...), &stale)
	for _, s := range summaries() {
		first.Add(s)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		var book, stored tournament.Book
		for _, s := range all {
			book.Add(s)
		}
		stored.Read(wire.NewReader(book.Append(nil)))
		if diff := cmp.Diff(first.Results(nil), stored.Results(nil)); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
	}
}

func TestAFullBookStillKnowsItsOwn(t *testing.T) {
	var book tournament.Book
	numbered := func(n int) *tournament.Summary { return &tournament.Summary{Key: tournament.Key{Number: uint64(n)}} }
	for n := range tournament.MaxSummaries {
		book.Add(numbered(n))
	}
	if held, more := book.Add(numbered(1)), book.Add(numbered(tournament.MaxSummaries)); held != tournament.Repeated || more != tournament.NoRoom {
		t.Errorf("the outcomes are %d and %d", held, more)
	}
}
