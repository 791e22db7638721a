package decision_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

// wildHands are played at random, at tables of every size and with uneven stacks.
func wildHands(t *testing.T, n int) []*poker.Hand {
	random := rand.New(rand.NewPCG(1, 2))
	hands := make([]*poker.Hand, n)
	for i := range hands {
		g := game{players: 2 + random.IntN(9), stacks: stacks{}, tournament: random.IntN(2) == 0, raked: true, board: "2c 5s 9c Js Kc"}
		g.ante = []float64{0, 0.1, 0.2}[random.IntN(3)]
		for _, s := range g.seat().Seats {
			g.stacks[s.Name] = 1.05 + float64(random.IntN([]int{30, 300, 1500, 20_000}[random.IntN(4)]))/10
		}
		hands[i] = g.deal(t, holding(poker.Start(random.IntN(poker.Starts)).String()), wildPlay(t, random, g))
	}
	return hands
}

func wildPlay(t *testing.T, random *rand.Rand, g game) string {
	d := g.seat()
	hero := random.IntN(len(d.Seats) - 1) // the big blind might never act
	var moves []string
	for turn := range 3 * len(d.Seats) {
		seat := turn % len(d.Seats)
		price := slices.Max(d.bets[:])
		if d.folded[seat] || d.bets[seat] == d.Seats[seat].Stack-d.ante || d.bets[seat] == price && turn >= len(d.Seats) {
			continue
		}
		raise := fmt.Sprint("raise ", price.Float()*float64(2+random.IntN(4)))
		action := []string{"fold", "fold", "fold", "call", "call", raise, raise, "shove"}[random.IntN(8)]
		if d.bets[seat] == price {
			action = "check"
		}
		move := d.Seats[seat].Name + " " + action
		if seat == hero {
			move = "*" + move
		}
		d.move(t, strings.Fields(move))
		moves = append(moves, move)
	}
	return strings.Join(moves, ", ")
}

func eachDecision(t *testing.T, hands int, check func(h *poker.Hand, d decision.Decision)) {
	for _, h := range wildHands(t, hands) {
		for _, d := range decision.Judge(h, nil) {
			check(h, d)
		}
	}
}

func TestEveryVerdictIsWhole(t *testing.T) {
	var seen [decision.Verdicts]int
	eachDecision(t, 10_000, func(h *poker.Hand, d decision.Decision) {
		seen[d.Verdict]++
		mistake := d.Verdict == decision.Mistake
		if mistake != (d.Loss > 0) || mistake != (d.Better != decision.NoAction) || d.Better == d.Action ||
			(d.Verdict == decision.Fine) != (d.Reason == decision.NoReason) {
			t.Fatalf("%+v in %+v", d, h)
		}
	})
	if slices.Min(seen[:]) < 100 {
		t.Errorf("verdicts seen: %v", seen)
	}
}

func TestAcesAreAlwaysPlayed(t *testing.T) {
	for _, h := range wildHands(t, 10_000) {
		h.Seats[h.Hero].Cards = cards(t, holding("AA"))
		for _, d := range decision.Judge(h, nil) {
			foldIsFine := d.Action == decision.Fold && d.Verdict == decision.Fine
			if foldIsFine || d.Better == decision.Fold {
				t.Fatalf("%+v", d)
			}
		}
	}
}

func TestTheRangeAgreesWithTheVerdict(t *testing.T) {
	eachDecision(t, 400, func(h *poker.Hand, d decision.Decision) {
		if !d.Situation.Known() {
			return
		}
		advice := decision.SoundRange(d.Situation)[poker.StartOf(h.Seats[h.Hero].Cards)]
		if advice.Verdicts[d.Action] != d.Verdict || !advice.Fine(advice.Best) {
			t.Fatalf("%+v for %+v", advice, d)
		}
	})
}

func TestASituationReadsBack(t *testing.T) {
	eachDecision(t, 2000, func(_ *poker.Hand, d decision.Decision) {
		stored := d.Situation.Append(nil)
		var back decision.Situation
		r := wire.NewReader(stored)
		back.Read(r)
		if r.Err() != nil || r.More() || back != d.Situation {
			t.Fatalf("got %+v (%v), want %+v", back, r.Err(), d.Situation)
		}
		r = wire.NewReader(stored[:len(stored)-1])
		back.Read(r)
		if r.Err() == nil {
			t.Fatalf("read %+v from cut-off bytes", back)
		}
	})
}

func TestAVerdictIgnoresWhatTheHeroCouldNotKnow(t *testing.T) {
	for _, h := range wildHands(t, 1000) {
		want := decision.Judge(h, nil)
		h.Boards = []poker.Cards{cards(t, "3s 4s 6c 7c Ts")}
		for seat := range h.Seats {
			h.Seats[seat].Won = 0
			if seat != h.Hero {
				h.Seats[seat].Cards = cards(t, "As Ac")
			}
		}
		h.Actions = h.Actions[:lastOfHero(h)+1]
		if got := decision.Judge(h, nil); !slices.Equal(got, want) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
}

func lastOfHero(h *poker.Hand) int {
	last := len(h.Actions) - 1
	for int(h.Actions[last].Seat) != h.Hero {
		last--
	}
	return last
}

func BenchmarkJudge(b *testing.B) {
	for _, name := range []string{"cash", "tournament"} {
		b.Run(name, func(b *testing.B) {
			hands := factstest.SampleHands(b, sample.Options{Count: 2000, Tournament: name == "tournament"})
			decisions := make([]decision.Decision, 0, 8)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				decisions = decision.Judge(&hands[i%len(hands)], decisions[:0])
			}
		})
	}
}

func BenchmarkSoundRange(b *testing.B) {
	s := cash.judge(b, "AA", "co raise 2.5, *bb call").Situation
	for b.Loop() {
		decision.SoundRange(s)
	}
}
