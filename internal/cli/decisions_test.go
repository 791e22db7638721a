package cli_test

import (
	"maps"
	"strings"
	"testing"
)

// Everybody's cards are dealt, so nothing marks the hero.
const openCardsHand = `PokerStars Hand #41: Hold'em No Limit ($50/$100 USD) - 2025/03/07 19:00:00 ET
Table 'Oak' 6-max Seat #1 is the button
Seat 1: Al ($10000 in chips)
Seat 2: Bo ($10000 in chips)
Seat 3: Cy ($10000 in chips)
Bo: posts small blind $50
Cy: posts big blind $100
*** HOLE CARDS ***
Dealt to Al [Ah Qh]
Dealt to Bo [7c 2d]
Dealt to Cy [Ks Kd]
Al: raises $150 to $250
Bo: folds
Cy: folds
Uncalled bet ($150) returned to Al
Al collected $250 from pot
*** SUMMARY ***
Total pot $250 | Rake $0
`

func TestDecisionsJudgesTheHero(t *testing.T) {
	code, stdout, stderr := run(t, openCardsHand, "decisions", "--hero", "Cy", "-")
	lines := objectsIn(t, stdout)
	if code != 0 || len(lines) != 1 {
		t.Fatalf("exit %d with %q and %q", code, stdout, stderr)
	}
	got := lines[0]
	if loss, _ := got["loss"].(float64); loss < 3 || loss > 20 {
		t.Errorf("folding kings loses %v", got["loss"])
	}
	delete(got, "loss")
	want := map[string]any{
		"site": "pokerstars", "hand_id": "41", "street": "preflop", "spot": "facing_open", "position": "bb",
		"cards": "KK", "hole_cards": "Ks Kd", "action": "fold", "verdict": "mistake", "better": "raise",
		"reason": "tight_fold", "explanation": "This hand is too strong to fold at this price.",
		"stack": 100.0, "pot": 4.0, "to_call": 1.5,
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}

	_, stdout, _ = run(t, openCardsHand, "decisions", "--hero", "Al", "-")
	if got := objectsIn(t, stdout)[0]; got["verdict"] != "fine" || got["loss"] != 0.0 || got["better"] != nil || got["reason"] != nil {
		t.Errorf("a sound raise gives %v", got)
	}
}

func TestDecisionsSaysWhatIsNotJudged(t *testing.T) {
	omaha := strings.NewReplacer("Hold'em No Limit", "Omaha Pot Limit", "Ah Qh", "Ah Qh 3s 4s", "7c 2d", "7c 2d 5s 6s", "Ks Kd", "Ks Kd 8s 9s")
	_, stdout, stderr := run(t, omaha.Replace(openCardsHand), "decisions", "--hero", "Cy", "-")
	lines := objectsIn(t, stdout)
	if len(lines) != 1 || lines[0]["verdict"] != "not_judged" || lines[0]["reason"] != "omaha" || lines[0]["loss"] != nil {
		t.Errorf("got %q and %q", stdout, stderr)
	}
}

func TestDecisionsKeepsProblemsOffStandardOutput(t *testing.T) {
	code, stdout, stderr := run(t, lastHandCutOff(), "decisions", "-")
	if code != 0 || !strings.HasSuffix(stderr, "(truncated)\n") || strings.Count(stdout, `"verdict"`) != strings.Count(stdout, "\n") || stdout == "" {
		t.Errorf("exit %d with %q and %.200q", code, stderr, stdout)
	}
	code, stdout, stderr = run(t, openCardsHand, "decisions", "-")
	if code != 1 || stdout != "" || !strings.Contains(stderr, "no_hero") {
		t.Errorf("without a hero: exit %d with %q and %q", code, stdout, stderr)
	}
}
