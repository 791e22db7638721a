package stats

import "github.com/pokeriq/pokeriq/internal/player/facts"

// FullTable is the table size from which references no longer change.
const FullTable = 9

// A Reference is the frequencies that the score compares a player with, in
// tenths of a percent. They are conventions, not measurements.
type Reference struct{ VPIP, PFRRatio, ThreeBet, CBet, WonShowdown int64 }

// By players dealt in.
var (
	referenceVPIP     = [FullTable + 1]int64{2: 680, 420, 320, 260, 220, 195, 175, 160}
	referenceThreeBet = [FullTable + 1]int64{2: 190, 130, 105, 90, 80, 73, 66, 60}
)

// ReferenceFor returns the reference for a hand with so many players dealt in.
func ReferenceFor(track facts.Track, players int) Reference {
	size := min(max(players, 2), FullTable)
	vpip, threeBet := referenceVPIP[size], referenceThreeBet[size]
	if track.Omaha() {
		return Reference{VPIP: vpip + 40, PFRRatio: 700, ThreeBet: threeBet - 10, CBet: 500, WonShowdown: 500}
	}
	return Reference{VPIP: vpip, PFRRatio: 750, ThreeBet: threeBet, CBet: 650, WonShowdown: 500}
}

// A Depth is a band of effective stacks. The numbers are stored.
type Depth uint8

// The bands, in big blinds. Each includes its lower end.
const (
	Under15 Depth = iota
	From15
	From30
	From60
	Depths = iota // how many there are
)

// DepthOf returns the band that a hand was played in.
func DepthOf(f *facts.Facts) Depth {
	switch {
	case f.Depth >= 60:
		return From60
	case f.Depth >= 30:
		return From30
	case f.Depth >= 15:
		return From15
	default:
		return Under15
	}
}

func (d Depth) String() string { return [...]string{"under_15", "15_to_30", "30_to_60", "over_60"}[d] }
