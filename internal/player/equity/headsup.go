package equity

import (
	_ "embed" // for the table

	"github.com/pokeriq/pokeriq/internal/player/equity/internal/matchup"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

//go:generate go run ./internal/maketable headsup.bin

//go:embed headsup.bin
var headsUpTable string

// headsUp looks up the share of one hold'em hand against another before the flop.
func headsUp(hero, opponent poker.Cards) float64 {
	slot, swapped := matchup.Slot([2]poker.Card(hero.Slice()), [2]poker.Card(opponent.Slice()))
	share := int(headsUpTable[2*slot]) | int(headsUpTable[2*slot+1])<<8
	if swapped {
		share = matchup.Scale - share
	}
	return float64(share) / matchup.Scale
}
