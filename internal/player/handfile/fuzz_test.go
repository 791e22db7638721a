package handfile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/handfile"
)

func FuzzHands(f *testing.F) {
	for _, text := range append(everyFormat(f), document(f, "alone/pokernow.json"), document(f, "alone/hands.phhs")) {
		f.Add(text, uint8(100))
	}
	f.Fuzz(func(t *testing.T, text string, step uint8) {
		text = strings.ToValidUTF8(text, "?")
		whole := outcomesOf(t, text, 0, handfile.Options{})
		if len(whole) == 0 {
			t.Fatal("the file gave neither a hand nor a problem")
		}
		if inPieces := outcomesOf(t, text, int(step), handfile.Options{}); !slices.Equal(inPieces, whole) {
			t.Fatalf("whole: %+v\nin pieces: %+v", whole, inPieces)
		}
		hands, _ := read(t, text)
		for _, h := range hands {
			// What the players won between them is the house's money, less its fees.
			sum := h.Fees - h.HouseMoney
			for _, s := range h.Seats {
				sum += s.Won + s.Withheld - s.Bet - s.Dead
			}
			if sum != 0 {
				t.Fatalf("the pot is out by %s in %+v", sum, h)
			}
		}
		wantSameAfterOHH(t, hands)
	})
}
