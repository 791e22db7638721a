package factstest

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

// Chips returns an amount at a table whose big blind is one unit.
func Chips(blinds float64) poker.Money { return poker.Money(math.Round(blinds * float64(poker.Unit))) }

// Cards parses cards such as "Ah Kd".
func Cards(t testing.TB, text string) poker.Cards {
	t.Helper()
	parsed, ok := poker.ParseCards(text)
	if !ok {
		t.Fatalf("%q are no cards", text)
	}
	return parsed
}

// SampleHands writes some sample hands and reads them back.
func SampleHands(t testing.TB, o sample.Options) (hands []poker.Hand) {
	t.Helper()
	var splitter handfile.Splitter
	var reader handfile.Reader
	for chunk, err := range splitter.Split("sample", bytes.NewReader(sample.Text(o))) {
		if err != nil {
			t.Fatal(err)
		}
		for e := range reader.Entries(&chunk) {
			if e.Problem != nil {
				t.Fatalf("%+v, line %d: %v", o, e.Line, e.Problem)
			}
			h := e.Hand.Clone()
			h.ID = strings.Clone(h.ID)
			hands = append(hands, h)
		}
	}
	return hands
}
