package handfile_test

import (
	"flag"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/text"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

var handsToDamage = flag.String("hands", "", "a folder of hand histories to damage, beside the built-in ones")

var actionWord = regexp.MustCompile(`(?i)\b(posts|folds|checks|calls|bets|raises|all-in|collected|wins|uncalled|return|blind|result)\b`)

// TestDamagedPlayNeverGivesAnotherNet removes or garbles one line of the play at a time.
func TestDamagedPlayNeverGivesAnotherNet(t *testing.T) {
	var hands []string
	for _, s := range textSites {
		hands = append(hands, document(t, s.file))
	}
	for _, o := range []sample.Options{{Count: 25}, {Site: poker.PokerStars, Tournament: true, Count: 25}} {
		hands = append(hands, wholeHands(t, string(sample.Text(o)))...)
	}
	if *handsToDamage != "" {
		hands = append(hands, handsInFolder(t, *handsToDamage)...)
	}

	random, damaged := rand.New(rand.NewPCG(1, 2)), 0
	garble := func(s string) string {
		at := random.IntN(len(s))
		return s[:at] + "qz" + s[at+1:]
	}
	var reader handfile.Reader
	splitter := handfile.NewSplitter(4 << 10)
	for _, hand := range hands {
		want, lines := readOne(t, hand).facts.Net, strings.Split(hand, "\n")
		for i, line := range lines {
			if !actionWord.MatchString(line) || strings.HasPrefix(line, "Seat") {
				continue
			}
			for _, instead := range []string{"", actionWord.ReplaceAllStringFunc(line, garble), "qz" + line, garble(line), line[:len(line)/2]} {
				damaged++
				changed := strings.Join(slices.Replace(slices.Clone(lines), i, i+1, instead), "\n")
				for chunk := range splitter.Split("hand.txt", strings.NewReader(changed)) {
					for e := range reader.Entries(&chunk) {
						if e.Hand != nil && e.Hand.Seats[e.Hand.Hero].Net() != want {
							t.Errorf("with %q for %q, the net is %s and not %s in\n%s", instead, line, e.Hand.Seats[e.Hand.Hero].Net(), want, hand)
						}
					}
				}
			}
		}
	}
	t.Logf("%d hands gave %d damaged ones", len(hands), damaged)
	if damaged < 1000 {
		t.Errorf("only %d lines were damaged", damaged)
	}
}

func handsInFolder(t *testing.T, folder string) (hands []string) {
	t.Helper()
	for file, err := range unpack.Paths([]string{folder}, nil) {
		if err != nil {
			t.Fatal(err)
		}
		if file.Problem != nil {
			continue
		}
		content, err := io.ReadAll(text.Decode(file.Body, ""))
		if err != nil {
			t.Fatal(err)
		}
		hands = append(hands, wholeHands(t, string(content))...)
	}
	return hands
}

// wholeHands cuts a file at each entry, and keeps the pieces that read as one hand by themselves.
func wholeHands(t *testing.T, file string) (hands []string) {
	t.Helper()
	lines := strings.SplitAfter(file, "\n")
	starts := []int{len(lines)}
	var reader handfile.Reader
	for _, chunk := range split(t, file) {
		for e := range reader.Entries(&chunk) {
			starts = append(starts, max(0, e.Line-1))
		}
	}
	slices.Sort(starts)
	for i := range len(starts) - 1 {
		piece := strings.Join(lines[starts[i]:starts[i+1]], "")
		if read, problems := read(t, piece); len(read) == 1 && len(problems) == 0 {
			hands = append(hands, piece)
		}
	}
	return hands
}
