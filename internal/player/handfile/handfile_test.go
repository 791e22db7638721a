package handfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A played hand is one that was read, kept beyond the reader's next entry.
type played struct {
	poker.Hand
	facts facts.Facts
}

// read returns everything that a file with this text yields.
func read(t testing.TB, text string) (hands []played, problems []problem.Problem) {
	t.Helper()
	var splitter handfile.Splitter
	var reader handfile.Reader
	for chunk, err := range splitter.Split("hands.txt", strings.NewReader(text)) {
		if err != nil {
			t.Fatal(err)
		}
		for e := range reader.Entries(&chunk) {
			if e.Problem != nil {
				problems = append(problems, e.Problem.At(e.File, e.Line))
			} else {
				hands = append(hands, played{e.Hand.Clone(), facts.Of(e.Hand)})
			}
		}
	}
	return hands, problems
}

// readOne returns the only hand in text.
func readOne(t testing.TB, text string) played {
	t.Helper()
	hands, problems := read(t, text)
	if len(hands) != 1 || len(problems) != 0 {
		t.Fatalf("read %d hands, with problems %+v; want one hand", len(hands), problems)
	}
	return hands[0]
}

// refuseOne returns the only problem in text, which must hold no hand.
func refuseOne(t testing.TB, text string, want problem.Code) problem.Problem {
	t.Helper()
	hands, problems := read(t, text)
	if len(hands) != 0 || len(problems) != 1 || problems[0].Code != want {
		t.Fatalf("read %d hands, with problems %+v; want one %s", len(hands), problems, want)
	}
	return problems[0]
}

// edit replaces each old text, which must be there, with the new text after it.
func edit(t testing.TB, text string, oldNew ...string) string {
	t.Helper()
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(text, oldNew[i]) {
			t.Fatalf("the hand has no %q", oldNew[i])
		}
		text = strings.ReplaceAll(text, oldNew[i], oldNew[i+1])
	}
	return text
}

func wantMoney(t testing.TB, what string, got poker.Money, want string) {
	t.Helper()
	if got.String() != want {
		t.Errorf("%s = %s, want %s", what, got, want)
	}
}

// ending replaces everything in text from the first mark on.
func ending(t testing.TB, text, mark, tail string) string {
	t.Helper()
	head, _, found := strings.Cut(text, mark)
	if !found {
		t.Fatalf("the hand has no %q", mark)
	}
	return head + tail
}

// traits words a hand's facts, so that a test can name those that it cares about.
func (p played) traits() []string {
	f := &p.facts
	traits := []string{
		"net=" + f.Net.String(), "bb=" + p.BigBlind.String(), "fees=" + p.Fees.String(), "game=" + p.Game.String(),
		"id=" + p.ID, "currency=" + p.Currency.String(), "position=" + f.Position.String(),
		"time=" + p.Time.UTC().Format("2006-01-02T15:04:05"), fmt.Sprint("players=", f.Players), fmt.Sprint("boards=", len(p.Boards)),
		"cards=" + strings.Join(p.Seats[p.Hero].Cards.Strings(), ""), "board=" + strings.Join(p.Board().Strings(), ""),
	}
	for name, has := range map[string]bool{
		"tournament": p.Tournament, "play": p.PlayMoney, "flop": f.SawFlop, "showdown": f.Showdown, "won": f.WonShowdown,
		"adjusted": f.Adjusted, "vpip?": f.Chances.Has(facts.VPIP), "vpip": f.Done.Has(facts.VPIP), "pfr": f.Done.Has(facts.PFR),
		"cbet?": f.Chances.Has(facts.CBet), "cbet": f.Done.Has(facts.CBet),
	} {
		if !has {
			name = "!" + name
		}
		traits = append(traits, name)
	}
	return traits
}

// A reading is a text and what must come of it: "refused:" and a code, or traits of
// its one hand, such as "net=6.80 vpip !showdown". A trait with "?" is a chance.
type reading struct{ name, text, want string }

func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		t.Run(r.name, func(t *testing.T) {
			if code, refused := strings.CutPrefix(r.want, "refused:"); refused {
				refuseOne(t, r.text, problem.Code(code))
				return
			}
			got := readOne(t, r.text).traits()
			for want := range strings.FieldsSeq(r.want) {
				if !slices.Contains(got, want) {
					t.Errorf("want %s, got %v", want, got)
				}
			}
		})
	}
}
