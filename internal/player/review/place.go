package review

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A place is the decisions that are alike enough to share a grid. On the river
// only the spot is set.
type place struct {
	spot     decision.Spot
	river    bool
	position poker.Position
	raiser   raiser
	depth    stats.Depth // From30 stands for any deeper stack too
	headsUp  bool
}

// A raiser is where an open came from, which is what its range goes by.
type raiser uint8

const (
	anyRaiser raiser = iota
	earlyRaiser
	lateRaiser
	smallBlindRaiser
)

func placeOf(f *facts.Facts, d *decision.Decision) place {
	if d.Street == poker.River {
		return place{spot: d.Spot, river: true}
	}
	p := place{spot: d.Spot, position: f.Position, depth: min(stats.DepthOf(f), stats.From30), headsUp: f.Players == 2}
	switch {
	case d.Spot != decision.FacingOpen || f.RaisePrice == 0 || p.headsUp:
	case f.Raiser < poker.CO:
		p.raiser = earlyRaiser
	case f.Raiser < poker.SB:
		p.raiser = lateRaiser
	case f.Raiser == poker.SB:
		p.raiser = smallBlindRaiser
	}
	return p
}

var seatWords = [poker.Positions]string{
	poker.UTG: "Under the gun", poker.UTG1: "UTG+1", poker.UTG2: "UTG+2", poker.LJ: "Lojack", poker.HJ: "Hijack",
	poker.CO: "Cutoff", poker.BTN: "Button", poker.SB: "Small blind", poker.BB: "Big blind",
}

var (
	raiserWords = [...]string{earlyRaiser: " from an early seat", lateRaiser: " from a late seat", smallBlindRaiser: " from the small blind"}
	depthWords  = [stats.Depths]string{stats.Under15: ", under 15 bb", stats.From15: ", 15 to 30 bb"}
)

// title is such as "Big blind, facing a raise from a late seat".
func (p place) title() string {
	if p.river {
		return p.spot.Title()
	}
	title := seatWords[p.position]
	if p.headsUp {
		title += " heads-up"
	}
	return title + ", " + strings.ToLower(p.spot.Title()) + raiserWords[p.raiser] + depthWords[p.depth]
}
