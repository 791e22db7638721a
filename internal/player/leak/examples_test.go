package leak

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// dealt returns a hand on the button, with its cards for an id.
func dealt(text string, spot facts.Spot, done bool) facts.Facts {
	f := sixMax(poker.BTN)
	cards, _ := poker.ParseCards(text)
	if f.ID, f.Start = text, facts.StartOf(cards); cards.Len() > 2 {
		f.Track, f.OmahaCards = facts.NewTrack(false, true, false), cards
	}
	f.Note(spot, done)
	return f
}

func examplesOf(id string, hands ...facts.Facts) Leak {
	leaks := []Leak{{ID: id, Hands: int64(len(hands))}}
	AddExamples(leaks, factstest.NewestFirst(hands))
	return leaks[0]
}

func wantExamples(t *testing.T, l Leak, want string) {
	t.Helper()
	if got := strings.Join(l.Examples, ", "); got != want {
		t.Errorf("%s: examples %q, want %q", l.ID, got, want)
	}
}

func TestExamplesShowTheCardsThatMakeThePoint(t *testing.T) {
	var hands []facts.Facts
	for _, cards := range []string{"As Ad", "7c 2d", "Ks Qs", "7h 2s", "9s 4s", "Jc 5d", "Ts Td"} {
		hands = append(hands, dealt(cards, facts.ThreeBet, true))
	}
	hands = append(hands, dealt("3c 2d", facts.ThreeBet, false), dealt("Kc Kd", facts.ThreeBet, false))
	loose := examplesOf("three_bets_too_often", hands...)
	wantExamples(t, loose, "7h 2s, Jc 5d, 9s 4s, Ts Td, Ks Qs")
	wantExamples(t, examplesOf("three_bets_too_seldom", hands...), "Kc Kd, 3c 2d")
	if e := loose.ExampleHands[0]; *e.Hand != "72o" || e.Position != "btn" || e.HandID != "7h 2s" {
		t.Errorf("the first is described as %+v", e)
	}
}

func TestOmahaExamplesGoByAllTheCards(t *testing.T) {
	var hands []facts.Facts
	for _, cards := range []string{"Js Ts 9d 8d", "As Ks Ad Kd", "", "Kc 7d 4h 2s", "2c 2d 2h 2s"} {
		hands = append(hands, dealt(cards, facts.VPIP, true))
	}
	l := examplesOf("plays_too_many_hands", hands...)
	wantExamples(t, l, "Kc 7d 4h 2s, 2c 2d 2h 2s, Js Ts 9d 8d, As Ks Ad Kd, ")
	if seen, unseen := l.ExampleHands[0].Hand, l.ExampleHands[4].Hand; *seen != "Kc 7d 4h 2s" || unseen != nil {
		t.Errorf("described as %q and %v", *seen, unseen)
	}
}

func TestAMissedStealIsFirstAGoodHandFolded(t *testing.T) {
	limped := dealt("As Ad", facts.Steal, false)
	limped.Note(facts.VPIP, true)
	l := examplesOf("steals_too_seldom", dealt("Kc Qd", facts.Steal, false), dealt("7c 2d", facts.Steal, false), limped)
	wantExamples(t, l, "Kc Qd, As Ad, 7c 2d")
}

func TestExamplesAfterTheFlopGoByWhatHappened(t *testing.T) {
	hand := func(id string, raised, showdown bool, net poker.Money) facts.Facts {
		f := dealt("As Ad", facts.FlopCheckRaise, raised)
		f.ID, f.Showdown, f.Net = id, showdown, net*poker.Unit
		f.Note(facts.WonWhenSawFlop, net > 0)
		return f
	}
	hands := []facts.Facts{
		hand("cooler", true, true, -100), hand("gave up", true, false, -20), hand("worked", true, false, 6),
		hand("slow-played", false, true, 30), hand("folded", false, false, -3),
	}
	wantExamples(t, examplesOf("check_raises_too_often", hands...), "gave up, cooler, worked")
	wantExamples(t, examplesOf("check_raises_too_seldom", hands...), "slow-played, folded")
}

func TestExamplesComeFromTheSeatsThatAreJudged(t *testing.T) {
	cutoff := dealt("7c 2d", facts.OpenRaise, true)
	cutoff.Position = poker.CO
	wantExamples(t, examplesOf("opens_too_wide_button", cutoff, dealt("9c 4d", facts.OpenRaise, true)), "9c 4d")
}

func TestEveryDetectorFindsExamples(t *testing.T) {
	var hands []facts.Facts
	for seed := range 5 {
		hands = append(hands, factstest.Scattered(factstest.Seeded(seed), 0, 1500)...)
	}
	for i, s := range detectors() {
		if l := examplesOf(gauges[i].detector(s).id, hands...); len(l.Examples) != maxExamples || len(l.ExampleHands) != maxExamples {
			t.Errorf("%s has %d examples", l.ID, len(l.Examples))
		}
	}
}

func TestOnlyTheHandsThatAreNeededAreRead(t *testing.T) {
	read := func(leaks []Leak) (n int) {
		AddExamples(leaks, func(yield func(*facts.Facts) bool) {
			for more := true; more; n++ {
				f := dealt("As Ad", facts.OpenLimp, true)
				f.ID = strconv.Itoa(n)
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
