package rating_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/rating"
)

// eachClub runs check on clubs of many ages, with ties.
func eachClub(t *testing.T, check func(t *testing.T, random *rand.Rand, nights []rating.Order)) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		sample := clubsample.Nights(clubsample.Options{Seed: seed, Count: 2 + random.IntN(100)})
		nights := rating.Orders(book.Resolve(book.Input{Nights: sample}))
		for _, n := range nights[:len(nights)-1] {
			i := random.IntN(len(n.Finishes) - 1)
			n.Finishes[i+1].Place = n.Finishes[i].Place
		}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { check(t, random, nights) })
	}
}

func TestAbsenceOnlyWidens(t *testing.T) {
	eachClub(t, func(t *testing.T, _ *rand.Rand, nights []rating.Order) {
		last := nights[len(nights)-1]
		before, after := rating.Rate(nights[:len(nights)-1]), rating.Rate(nights)
		for _, p := range before.Players {
			if slices.ContainsFunc(last.Finishes, func(f rating.Finish) bool { return f.Player == p.ID }) {
				continue
			}
			was, wasWide := before.Estimate(p.ID)
			is, isWide := after.Estimate(p.ID)
			if is != was || isWide < wasWide || isWide == wasWide && isWide < 15 || isWide > 15+1e-9 {
				t.Errorf("%g ± %g became %g ± %g", was, wasWide, is, isWide)
			}
		}
	})
}

func TestABreakOfTheWholeClubIsFree(t *testing.T) {
	eachClub(t, func(t *testing.T, random *rand.Rand, nights []rating.Order) {
		before, delayed := rating.Rate(nights), slices.Clone(nights)
		for i := random.IntN(len(nights)); i < len(nights); i++ {
			delayed[i].Date = dateOf(1000 + 7*i)
		}
		after := rating.Rate(delayed)
		for _, p := range before.Players {
			was, wasWide := before.Estimate(p.ID)
			if is, isWide := after.Estimate(p.ID); is != was || isWide != wasWide {
				t.Errorf("%g ± %g became %g ± %g", was, wasWide, is, isWide)
			}
		}
	})
}

func TestABetterPlaceEarnsMore(t *testing.T) {
	eachClub(t, func(t *testing.T, random *rand.Rand, nights []rating.Order) {
		last := nights[len(nights)-1].Finishes
		climber := &last[random.IntN(len(last))]
		for i := range last {
			last[i].Place *= 2 // leaves room between any two
		}
		worse := 0.0
		for climber.Place = 2*len(last) + 1; climber.Place > 0; climber.Place-- {
			now, _ := rating.Rate(nights).Estimate(climber.Player)
			if now < worse-1e-9 {
				t.Fatalf("place %d gives %g, and the one below %g", climber.Place, now, worse)
			}
			worse = now
		}
	})
}

func TestAStrongerFieldIsWorthMore(t *testing.T) {
	secondAmong := func(field string) float64 {
		feltIQ, _ := rating.Rate(append(daily(10, "A B C X Y Z"), on(10, field))).Estimate("New")
		return feltIQ
	}
	if strong, weak := secondAmong("A New B C"), secondAmong("X New Y Z"); strong <= weak {
		t.Errorf("got %g among the strong and %g among the weak", strong, weak)
	}
}

// Real skill cannot be seen, so the ± is checked on clubs where it is known.
func TestThePlusMinusHoldsTwoTimesInThree(t *testing.T) {
	const clubs, members, field, spread = 200, 20, 12, 0.2
	random := rand.New(rand.NewPCG(3, 4))
	inside := 0
	for range clubs {
		var skill, form [members]float64
		for i := range skill {
			skill[i] = spread * random.NormFloat64()
		}
		nights := daily(50, "")
		for i := range nights {
			present := random.Perm(members)[:field]
			for _, p := range present {
				form[p] = skill[p] + random.NormFloat64()
			}
			slices.SortFunc(present, func(p, q int) int { return cmp.Compare(form[q], form[p]) })
			for place, p := range present {
				nights[i].Finishes = append(nights[i].Finishes, rating.Finish{Player: strconv.Itoa(p), Place: place + 1})
			}
		}
		r := rating.Rate(nights)
		for p := range skill {
			if feltIQ, plusMinus := r.Estimate(strconv.Itoa(p)); math.Abs(100+15*skill[p]/spread-feltIQ) <= plusMinus {
				inside++
			}
		}
	}
	share := 100 * float64(inside) / (clubs * members)
	if t.Logf("%.1f%% are inside", share); share < 65 || share > 72 {
		t.Error("one standard deviation should hold 68%")
	}
}

func TestTheOrderOfANightsRowsDoesNotMatter(t *testing.T) {
	eachClub(t, func(t *testing.T, random *rand.Rand, nights []rating.Order) {
		want := *rating.Rate(nights).Club.Value
		for _, n := range nights {
			random.Shuffle(len(n.Finishes), func(i, j int) { n.Finishes[i], n.Finishes[j] = n.Finishes[j], n.Finishes[i] })
		}
		if got := *rating.Rate(nights).Club.Value; !near(got, want) {
			t.Errorf("got %g, want %g", got, want)
		}
	})
}
