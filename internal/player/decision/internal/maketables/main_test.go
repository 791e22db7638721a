package main

import (
	"os"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/solver"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/table"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Solving every game takes minutes. These few use every part of the model.
func TestTheTablesAreTheSolvers(t *testing.T) {
	data, err := os.ReadFile("../../tables.bin")
	if err != nil {
		t.Fatal(err)
	}
	if len(data) > 8_000_000 {
		t.Errorf("the tables add %d bytes to each binary", len(data))
	}
	hands := solver.NewHands()
	for _, game := range []model.Game{
		{Stack: 6 * model.BigBlind, Opener: poker.UTG},
		{Stack: 22 * model.BigBlind, Ante: model.Ante, Opener: poker.BTN, HeadsUp: true},
		{Stack: 100 * model.BigBlind, Opener: poker.CO},
	} {
		for _, row := range solver.Solve(hands, game, solver.Rounds(game)).Rows() {
			stored, found := table.File(data).Row(keyOf(game, row.Line))
			if !found || !strings.HasPrefix(string(stored), string(row.Encode())) {
				t.Fatalf("%+v differs at %+v; run go generate ./internal/player/decision", game, row.Line)
			}
		}
	}
}
