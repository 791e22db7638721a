package leak

import (
	"slices"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
)

// judged returns a hand with one decision, which is a mistake if something was better.
func judged(cards string, spot facts.Spot, did, better decision.Action, loss int32) facts.Facts {
	f, d := dealt(cards, spot, true), decision.Decision{Action: did, Verdict: decision.Fine}
	if better != decision.NoAction {
		d.Verdict, d.Better, d.Loss = decision.Mistake, better, loss
	}
	f.Decisions = facts.PackDecisions(d)
	return f
}

func TestAJudgedHandIsAnExampleOnlyIfItIsAMistakeOfThatKind(t *testing.T) {
	l := examplesOf("calls_instead_of_raising",
		judged("Kc Kd", facts.VPIP, decision.Call, decision.Raise, 3000),
		judged("Jc 5d", facts.VPIP, decision.Call, decision.Fold, 400),
		judged("Kc 9d", facts.VPIP, decision.Call, decision.Fold, 600),
		judged("7h 2s", facts.VPIP, decision.Call, decision.NoAction, 0))
	wantExamples(t, l, "Kc 9d, Jc 5d")
	if e := l.ExampleHands[0]; *l.LossPer100 != 100 || *e.Loss != 0.6 || *e.Better != "fold" {
		t.Errorf("it costs %v, and the first example is %+v", *l.LossPer100, e)
	}
}

func TestLeaksBeforeTheFlopGoByTheirPrice(t *testing.T) {
	hands := []facts.Facts{
		judged("7h 2s", facts.ThreeBet, decision.Raise, decision.Fold, 300),
		judged("7h 2s", facts.OpenLimp, decision.Call, decision.Fold, 900),
	}
	var leaks []Leak
	for _, id := range []string{"steals_too_often", "cbets_too_often", "three_bets_too_often", "open_limps"} {
		leaks = append(leaks, Leak{ID: id, Hands: 2})
	}
	AddHands(leaks, factstest.NewestFirst(hands))
	var got []string
	for _, l := range leaks {
		got = append(got, l.ID)
	}
	if want := []string{"open_limps", "cbets_too_often", "three_bets_too_often", "steals_too_often"}; !slices.Equal(got, want) {
		t.Errorf("the order is %v, want %v", got, want)
	}
	if *leaks[0].LossPer100 != 45 || leaks[1].LossPer100 != nil || leaks[3].LossPer100 != nil {
		t.Errorf("got %+v", leaks)
	}
}

func TestEveryDetectorBeforeTheFlopHasASlip(t *testing.T) {
	for i, s := range detectors() {
		if d := habits[i].detector(s); (d.slip != nil) != (habits[i].weight == preflop) {
			t.Errorf("%s has the weight %v", d.id, habits[i].weight)
		}
	}
}
