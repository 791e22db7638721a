package review_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/review"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

var fine = decision.Decision{Action: decision.Fold, Verdict: decision.Fine}

func mistake(blinds float64) decision.Decision {
	return decision.Decision{
		Spot: decision.RiverFacingBet, Action: decision.Call, Verdict: decision.Mistake,
		Reason: decision.HopelessCall, Better: decision.Fold, Loss: int32(blinds * decision.BigBlind),
	}
}

func hand(decisions ...decision.Decision) facts.Facts {
	return facts.Facts{Decisions: facts.PackDecisions(decisions...)}
}

// reviewOf takes each list of hands as a session, by way of its stored sums.
func reviewOf(sessions ...[]facts.Facts) *review.Decisions {
	var history review.History
	for i, hands := range sessions {
		var tally, stored review.Tally
		for i := range hands {
			tally.Note(&hands[i])
		}
		stored.Read(wire.NewReader(tally.Append(nil)))
		history.EndSession(int64(2*i), int64(2*i+1), &stored)
	}
	d := history.Decisions()
	d.AddSpots(factstest.NewestFirst(slices.Concat(sessions...)))
	return d
}

// session has some hands that each lose a big blind, among fine ones.
func session(hands, mistakes int) []facts.Facts {
	return append(slices.Repeat([]facts.Facts{hand(mistake(1))}, mistakes), slices.Repeat([]facts.Facts{hand(fine)}, hands-mistakes)...)
}

func TestTheLossIsPerJudgedHand(t *testing.T) {
	straddled, bounty := decision.Decision{Action: decision.Call, Reason: decision.Straddle}, decision.Decision{Action: decision.Call, Reason: decision.Bounty}
	d := reviewOf([]facts.Facts{hand(), hand(straddled), hand(fine, bounty), hand(bounty)}, []facts.Facts{hand(mistake(1), mistake(2)), hand(fine, fine), hand(fine)})
	if d.Total != 9 || d.Judged != 6 || d.Mistakes != 2 || d.JudgedHands != 4 || *d.LossPer100.Value != 75 {
		t.Errorf("got %+v, losing %v", d, *d.LossPer100.Value)
	}
	if why := d.NotJudged; len(why) != 2 || why[0].Reason != "bounty" || why[0].Count != 2 || why[1].Reason != "straddle" {
		t.Errorf("not judged: %+v", why)
	}
	if d := reviewOf([]facts.Facts{hand(straddled)}); d.LossPer100 != (review.Loss{}) || len(d.Trend) != 0 {
		t.Errorf("with nothing judged: %+v", d)
	}
	if loss := reviewOf(session(50, 0)).LossPer100; *loss.Value != 0 || *loss.High < 5 {
		t.Errorf("50 sound hands lose %v, and at most %v", *loss.Value, *loss.High)
	}
}

// One hand in 30 is a mistake, and most of the loss comes from a few of them.
func TestSimulatedIntervalsHoldTheTrueLoss(t *testing.T) {
	const players, often = 400, 30
	truth := 100 * math.Exp(-1+1.2*1.2/2) / often
	for _, n := range []int{100, 500, 3000} {
		random, held := factstest.Seeded(n), 0
		for range players {
			var tally review.Tally
			for range n {
				f := hand(fine)
				if random.IntN(often) == 0 {
					f = hand(mistake(math.Exp(-1 + 1.2*random.NormFloat64())))
				}
				tally.Note(&f)
			}
			var history review.History
			history.EndSession(0, 0, &tally)
			if loss := history.Decisions().LossPer100; *loss.Low <= truth && truth <= *loss.High {
				held++
			}
		}
		t.Logf("%d hands: %d of %d", n, held, players)
		if held < players*93/100 {
			t.Errorf("after %d hands, %d of %d intervals hold the true loss", n, held, players)
		}
	}
}

func TestTheTrendNamesOnlyAChangeThatLuckCannotExplain(t *testing.T) {
	for want, mistakes := range map[string][2]int{"falling": {12, 2}, "rising": {2, 12}, "": {6, 5}} {
		d := reviewOf(slices.Concat(slices.Repeat([][]facts.Facts{session(200, mistakes[0])}, 25), slices.Repeat([][]facts.Facts{session(200, mistakes[1])}, 25))...)
		var got string
		if d.Direction != nil {
			got = *d.Direction
		}
		var hands int64
		for _, s := range d.Trend {
			hands += s.JudgedHands
		}
		first, last := d.Trend[0], d.Trend[len(d.Trend)-1]
		if got != want || len(d.Trend) != 10 || hands != 10_000 || first.Start.Unix() != 0 || last.End.Unix() != 99 || *last.Value != float64(mistakes[1])/2 {
			t.Errorf("%v: %q, in %+v", mistakes, got, d.Trend)
		}
	}
}

func TestAMendedSpotLeavesTheList(t *testing.T) {
	d := reviewOf(session(100, 50), session(review.LatestHands, 0))
	if d.Mistakes != 50 || len(d.Spots) != 0 || d.SpotHands != review.LatestHands {
		t.Errorf("got %+v", d)
	}
}

// The sample's hero gives up the big blind too easily.
func TestSpotsShowTheSoundRangeBesideThePlayers(t *testing.T) {
	var hands []facts.Facts
	for _, h := range factstest.SampleHands(t, sample.Options{Count: 4000}) {
		hands = append(hands, facts.Of(&h))
	}
	d := reviewOf(hands)
	if len(d.Spots) != 5 || !slices.IsSortedFunc(d.Spots, func(a, b review.Spot) int { return int(1000 * (b.Loss - a.Loss)) }) {
		t.Fatalf("got %+v", d.Spots)
	}
	i := slices.IndexFunc(d.Spots, func(s review.Spot) bool {
		return strings.HasPrefix(s.Title, "Big blind, facing a raise") && s.Action == "fold"
	})
	if i < 0 {
		t.Fatalf("no folded big blind among %+v", d.Spots)
	}
	spot := d.Spots[i]
	sound, played := strings.Join(spot.Grid.Sound, ""), strings.Join(spot.Grid.Played, "")
	const aces, sevenDeuce = 0, 12*13 + 7
	if len(sound) != poker.Starts || len(played) != poker.Starts || sound[aces] == 'F' || !strings.ContainsAny(sound[sevenDeuce:][:1], "Ff") {
		t.Fatalf("the grids are %+v", spot.Grid)
	}
	var mistakes int64
	for start := range poker.Start(poker.Starts) {
		n := spot.Grid.Mistakes[start.String()]
		mistakes += n
		if n > 0 && (played[start] == '.' || played[start] == 'C' || played[start] == 'R') {
			t.Errorf("%s was folded by mistake, but is shown as %c", start, played[start])
		}
	}
	if mistakes != spot.Mistakes || spot.Mistakes > *spot.Chances || spot.Grid.Mistakes[spot.Hands[0].Cards] == 0 || !strings.HasPrefix(spot.What, "You folded when ") {
		t.Errorf("%d mistakes in the grid of %+v", mistakes, spot)
	}
}
