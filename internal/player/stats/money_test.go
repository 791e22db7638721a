package stats_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

const cent = poker.Unit / 100

func cashHand(month time.Month, currency string, bigBlind, net poker.Money) facts.Facts {
	return facts.Facts{
		Time: time.Date(2026, month, 1, 0, 0, 0, 0, time.UTC).Unix(), Currency: poker.NewCurrency(currency),
		BigBlind: bigBlind * cent, Net: net * cent, Fees: max(0, net/10) * cent,
	}
}

func TestMoneyIsKeptApartByCurrencyStakeAndMonth(t *testing.T) {
	hands := []facts.Facts{
		cashHand(time.January, "USD", 5, 100), cashHand(time.January, "EUR", 5, 30), cashHand(time.February, "USD", 10, -150),
	}
	hands[0].CashOut = -20 * cent
	won, lost := stats.MoneySums{Hands: 1, Net: 1, Fees: 0.1, CashOuts: -0.2, BBPer100: 2000}, stats.MoneySums{Hands: 1, Net: -1.5, BBPer100: -1500}
	want := stats.MonthlyMoney{
		Money: stats.Money{
			Currency: new("USD"), MoneySums: stats.MoneySums{Hands: 2, Net: -0.5, Fees: 0.1, CashOuts: -0.2, BBPer100: 250},
			Stakes: []stats.StakeMoney{{Stake: "usd-0.05", BigBlind: 0.05, MoneySums: won}, {Stake: "usd-0.10", BigBlind: 0.1, MoneySums: lost}},
		},
		Months: []stats.MonthMoney{{Month: "2026-01", MoneySums: won}, {Month: "2026-02", MoneySums: lost}},
	}
	got := stats.TakingsOf(hands).Result().Currencies
	if diff := cmp.Diff(want, got[0]); diff != "" || len(got) != 2 || got[1].Net != 0.3 {
		t.Errorf("got %+v (-want +got):\n%s", got, diff)
	}

	for i := range hands {
		hands[i].Track = facts.NewTrack(true, false, false)
	}
	if got := stats.TakingsOf(hands).Result().Currencies; len(got) != 0 {
		t.Errorf("a tournament's chips are %+v", got)
	}
}

func bigBlindCall(net poker.Money) facts.Facts {
	f := cashHand(time.January, "USD", 100, net)
	f.Position, f.CalledFromBlind, f.Staked.First = poker.BB, true, facts.StakedPerBlind
	f.Note(facts.VPIP, true)
	return f
}

func TestASpotCanLoseAndStillBeatFolding(t *testing.T) {
	got := stats.TakingsOf([]facts.Facts{bigBlindCall(-300), bigBlindCall(220)}).Result().Spots
	want := []stats.SpotResult{{
		Spot: "bb_call", Label: "Call a raise in the BB", Hands: 2, Net: stats.PerHand{Value: -0.4}, Folding: -1, OverFolding: stats.PerHand{Value: 0.6},
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestASpotsIntervalAllowsForRareLargePots(t *testing.T) {
	const samples, truth = 400, 0.98*-3 + 0.02*100 + 1
	random, held := rand.New(rand.NewPCG(1, 2)), 0
	for range samples {
		hands := make([]facts.Facts, 40)
		for i := range hands {
			hands[i] = bigBlindCall(-300)
			if random.IntN(50) == 0 {
				hands[i] = bigBlindCall(10_000)
			}
		}
		if over := stats.TakingsOf(hands).Result().Spots[0].OverFolding; *over.Low <= truth && truth <= *over.High {
			held++
		}
	}
	if held < samples*93/100 {
		t.Errorf("the interval held the truth in %d of %d samples", held, samples)
	}
}
