package stars_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/stars"
)

const homeGame = `Tournament History for your last 1 tournament requested by ann

PokerStars Tournament #77001, No Limit Hold'em
Buy-In: €250.00/€50.00/€20.00 EUR
4 players
Total Prize Pool: €1250.00 EUR
Tournament started 2025/03/15 1:30:00 CET [2025/03/14 20:30:00 ET]
Tournament finished 2025/03/15 3:00:00 CET [2025/03/14 22:00:00 ET]
  1: ann (1) (Horn (NL)), €1,000.00 (80%)
  2: bo, jr [2] (Sweden), €250.00 (20%)
  3: cy (Finland),
  4: bo, jr (Sweden),
  5: di (Ireland),

You finished in 1st place.
`

func read(oldNew ...string) night.Batch {
	return stars.Read("a.txt", strings.NewReplacer(oldNew...).Replace(homeGame))
}

func TestASummaryWithABountyAndAReEntry(t *testing.T) {
	batch := stars.Read("a.txt", homeGame+homeGame)
	if !stars.Detect(homeGame) || len(batch.Nights) != 2 {
		t.Fatalf("got %+v", batch)
	}
	n := batch.Nights[0]
	got := fmt.Sprintln(n.ID, n.Date, n.Start.Format(time.TimeOnly), nighttest.Order(n.Results), *n.BuyIn, n.Rake, *n.PrizePool,
		*n.Results[0].Winnings, n.Results[1].Rebuys, *n.Results[1].Spent, *n.Results[2].Winnings)
	if want := "77001 2025-03-15 00:30:00 1 ann (1), 2 bo, jr, 3 cy, 4 di 270 20 1250 1000 1 540 0\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestPlayMoneyIsNotMoney(t *testing.T) {
	if n := read("€", "", " EUR", "").Nights[0]; n.Pool() != nil || n.Results[0].Winnings != nil || n.Note == "" {
		t.Errorf("got %+v", n)
	}
}

func TestPlayersStillIn(t *testing.T) {
	if n := read("€1,000.00 (80%)", "still playing").Nights[0]; !n.Finished || n.Results[0].Name != "ann (1)" {
		t.Errorf("with one left, got %+v", n)
	}
	if n := read("€1,000.00 (80%)", "still playing", "€250.00 (20%)", "still playing").Nights[0]; n.Finished {
		t.Errorf("with two left, got %+v", n)
	}
}

func TestRefusals(t *testing.T) {
	nighttest.Refused(t, read("  5: di (Ireland),", ""), problem.Truncated, "only 3 of its 4")
	nighttest.Refused(t, read("4 players", "20000 players"), problem.TooLarge, "limit")
	nighttest.Refused(t, read("),", ")"), night.Invalid, "does not list the players")
}

func FuzzSummary(f *testing.F) {
	f.Add(homeGame)
	f.Fuzz(func(t *testing.T, text string) { nighttest.Sound(t, stars.Read("a.txt", text)) })
}
