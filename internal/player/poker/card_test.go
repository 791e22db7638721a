package poker_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func TestParseCards(t *testing.T) {
	for text, want := range map[string]string{
		"Ah Kd": "Ah Kd", " 10s, tC,2h ": "Ts Tc 2h", "2c 3c 4c 5c 6c 7c": "2c 3c 4c 5c 6c 7c",
		"Ah Xx": "", "A": "", "1s": "", "AhKd": "", "2c 3c 4c 5c 6c 7c 8c": "",
	} {
		if got, ok := poker.ParseCards(text); got.String() != want || ok != (want != "") {
			t.Errorf("ParseCards(%q) = %q, %t; want %q", text, got, ok, want)
		}
	}
}

func TestDistinct(t *testing.T) {
	hole, _ := poker.ParseCards("Ah Kd")
	board, _ := poker.ParseCards("As Kh 2c Kd")
	if !poker.Distinct(hole, board.First(3)) || poker.Distinct(hole, board) {
		t.Error("want only the turn to repeat a card")
	}
}
