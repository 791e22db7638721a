package leak

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// dealt returns a hand on the button, with its cards for an id.
func dealt(text string, spot facts.Spot, done bool) facts.Facts {
	f := sixMax(poker.BTN)
	cards, _ := poker.ParseCards(text)
	if f.ID, f.Start = text, poker.StartOf(cards); cards.Len() > 2 {
		f.Track, f.Cards = facts.NewTrack(false, true, false), cards
	}
	f.Note(spot, done)
	return f
}

func examplesOf(id string, hands ...facts.Facts) Leak {
	leaks := []Leak{{ID: id, Hands: int64(len(hands))}}
	AddHands(leaks, factstest.NewestFirst(hands))
	return leaks[0]
}

func wantExamples(t *testing.T, l Leak, want string) {
	t.Helper()
	if got := strings.Join(l.Examples, ", "); got != want {
		t.Errorf("%s: examples %q, want %q", l.ID, got, want)
	}
}

func TestExamplesAreMistakesOfTheKindThatTheAdviceNames(t *testing.T) {
	tests := []struct {
		id   string
		spot facts.Spot
		done bool
		want string
	}{
		{"three_bets_too_often", facts.ThreeBet, true, "7h 2s, Jc 5d, 9s 4s"},
		{"three_bets_too_seldom", facts.ThreeBet, false, "Kc Kd, Ac Kd, Ts Td"},
		{"calls_instead_of_raising", facts.VPIP, true, "7h 2s, Jc 5d, 9s 4s"},
		{"plays_too_few_hands", facts.VPIP, false, "Kc Kd, Ac Kd, Ts Td"},
		{"opens_too_wide_button", facts.OpenRaise, true, "7h 2s, Jc 5d, 9s 4s"},
		{"opens_too_tight_button", facts.OpenRaise, false, "Kc Kd, Ac Kd, Ts Td, Kc Td"},
		{"calls_too_many_three_bets", facts.FoldToThreeBet, false, "7h 2s, Jc 5d, 9s 4s"},
		{"four_bets_too_seldom", facts.FourBet, false, "Kc Kd, Ac Kd"},
	}
	for _, tt := range tests {
		var hands []facts.Facts
		for _, cards := range []string{"Kc Kd", "7c 2d", "Ac Kd", "7h 2s", "9s 4s", "Jc 5d", "Ts Td", "Kc Td", "2c 2d"} {
			hands = append(hands, dealt(cards, tt.spot, tt.done))
		}
		wantExamples(t, examplesOf(tt.id, append(hands, dealt("3c 2d", tt.spot, !tt.done), dealt("Ac Ad", tt.spot, !tt.done))...), tt.want)
	}
}

func TestAnExampleIsDescribed(t *testing.T) {
	l := examplesOf("three_bets_too_often", dealt("7h 2s", facts.ThreeBet, true))
	if e := l.ExampleHands[0]; *e.Hand != "72o" || e.Position != "btn" || e.HandID != "7h 2s" {
		t.Errorf("it is described as %+v", e)
	}
}

func TestOmahaExamplesGoByAllTheCards(t *testing.T) {
	var hands []facts.Facts
	for _, cards := range []string{"Js Ts 9d 8d", "As Ks Ad Kd", "", "Kc 7d 4h 2s", "2c 2d 2h 2s"} {
		hands = append(hands, dealt(cards, facts.VPIP, true))
	}
	l := examplesOf("plays_too_many_hands", hands...)
	wantExamples(t, l, "Kc 7d 4h 2s, 2c 2d 2h 2s")
	if seen := l.ExampleHands[0].Hand; *seen != "Kc 7d 4h 2s" {
		t.Errorf("described as %q", *seen)
	}
}

func TestAMissedStealIsFirstAGoodHandFolded(t *testing.T) {
	hands := []facts.Facts{dealt("Kc Qd", facts.Steal, false), dealt("7c 2d", facts.Steal, false), dealt("As Ad", facts.Steal, false)}
	for i := range hands {
		hands[i].Note(facts.OpenRaise, false)
	}
	hands[2].Note(facts.VPIP, true)
	hands[2].Note(facts.OpenLimp, true)
	wantExamples(t, examplesOf("steals_too_seldom", hands...), "Kc Qd, As Ad")
}

func TestExamplesAfterTheFlopGoByWhatWasHeld(t *testing.T) {
	tests := []struct {
		id   string
		spot facts.Spot
		done bool
		move poker.Kind
		want string
	}{
		{"cbets_too_seldom", facts.CBet, false, poker.Check, "strong, good, draw"},
		{"barrels_too_often", facts.TurnCBet, true, poker.Bet, "weak pair, nothing"},
		{"gives_up_on_turn", facts.TurnCBet, false, poker.Check, "strong, draw"},
		{"folds_to_cbets", facts.FoldToCBet, true, poker.Fold, "strong, good, draw, weak pair"},
		{"calls_too_many_cbets", facts.FoldToCBet, false, poker.Call, "nothing"},
		{"check_raises_too_often", facts.FlopCheckRaise, true, poker.Raise, "weak pair, nothing"},
		{"check_raises_too_seldom", facts.FlopCheckRaise, false, poker.Call, "strong, draw"},
		{"loses_showdowns", facts.WonShowdown, false, poker.Call, "weak pair, few outs, nothing"},
		{"goes_to_showdown_too_seldom", facts.WentToShowdown, false, poker.Fold, "strong, good"},
	}
	for _, tt := range tests {
		var hands []facts.Facts
		for holding, name := range []string{"unclear", "nothing", "few outs", "weak pair", "draw", "good", "strong"} {
			f := dealt("As Ad", tt.spot, tt.done)
			play := facts.Play{Holding: facts.Holding(holding), Moves: facts.MovesOf(tt.move), Price: halfPot}
			f.ID, f.InPosition, f.Flop, f.Turn, f.River = name, true, play, play, play
			hands = append(hands, f)
		}
		wantExamples(t, examplesOf(tt.id, hands...), tt.want)
	}
}

func TestExamplesComeFromTheSeatsThatAreJudged(t *testing.T) {
	cutoff := dealt("7c 2d", facts.OpenRaise, true)
	cutoff.Position = poker.CO
	wantExamples(t, examplesOf("opens_too_wide_button", cutoff, dealt("9c 3d", facts.OpenRaise, true)), "9c 3d")
}

func TestEveryDetectorFindsExamples(t *testing.T) {
	var hands []facts.Facts
	for seed := range 50 {
		hands = append(hands, factstest.Scattered(factstest.Seeded(seed), 0, 1000)...)
	}
	for i, s := range detectors() {
		if l := examplesOf(habits[i].detector(s).id, hands...); len(l.Examples) != maxExamples || len(l.ExampleHands) != maxExamples {
			t.Errorf("%s has %d examples", l.ID, len(l.Examples))
		}
	}
}

func TestOnlyTheHandsThatAreNeededAreRead(t *testing.T) {
	read := func(leaks []Leak) (n int) {
		AddHands(leaks, func(yield func(*facts.Facts) bool) {
			for more := true; more; n++ {
				f := dealt("As Ad", facts.OpenLimp, true)
				f.ID, f.Start = strconv.Itoa(n), poker.Start(n%poker.Starts)
				more = yield(&f)
			}
		})
		return n
	}
	got := []int{
		read(nil),
		read([]Leak{{ID: "open_limps", Hands: 40}}),
		read([]Leak{{ID: "open_limps", Hands: 15_000}}),
		read([]Leak{{ID: "open_limps", Hands: 40}, {ID: "gives_up_on_turn", Hands: 15_000}}),
	}
	if want := []int{0, 40, WindowHands, 15_000}; !slices.Equal(got, want) {
		t.Errorf("read %v hands, want %v", got, want)
	}
}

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
