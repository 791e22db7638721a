package decision

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Situation is all that a verdict before the flop depends on, but for the
// hero's cards and action. It holds the real price, so few are equal: to sum
// decisions up, group them by spot and position and show one of the group.
type Situation struct {
	Spot     Spot
	Position poker.Position
	Opponent poker.Position // the last raiser, or else the first limper, or else the big blind

	Depth  Size // the most that the hero can lose to the opponent; first in, to anyone
	Bet    Size // what a call brings the hero's bet to
	Posted Size // the hero's bet so far
	Pot    Size // as much of it as the hero can win, before acting

	// First in, the shortest stack still to act. Otherwise the most that the
	// opponent could lose to anyone, which is what their range goes by.
	opponentDepth Size
	flopDepth     Size // the most that the hero can lose to the opponent or a caller
	raisedTo      Size // the hero's raise, if there was one: that is the size to price
	sidePot       Size // after a call, the part of the pot that the short players cannot win
	toCome        Size // what the callers have yet to add
	forced        Size // blinds, antes and any other money in the pot at the deal
	rakeCap       Size // zero where there is no rake

	first, second poker.Position // the two seats whose betting the tables follow
	raises        uint8
	callers       uint8 // besides the opponent: those who are all-in, or have put in half of the bet
	short         uint8 // the callers who are all-in for less
	behind        uint8 // those still to act

	blindBehind bool // the big blind is one of them
	headsUp     bool
	inPosition  bool // the hero acts last after the flop
	committed   bool // the opponent is all-in, or has bet too much to fold
	offTables   bool // the betting only resembles that of the tables
	tournament  bool
	bounty      bool // a call could knock a player out
	canRaise    bool
}

// Known reports whether s is a situation, and not the zero value.
func (s Situation) Known() bool { return s.Depth > 0 }

// A Size is an amount in twentieths of a big blind.
type Size uint16

const (
	oneBlind Size = 20

	// deepest bounds a stack, so that a full table's pot fits in a Size.
	deepest = 300 * oneBlind
)

// BigBlinds is s for display.
func (s Size) BigBlinds() float64 { return float64(s) / float64(oneBlind) }

func sizeOf(m, bigBlind poker.Money) Size {
	return Size(min(math.Round(float64(m)/float64(bigBlind)*float64(oneBlind)), math.MaxUint16))
}

// chips is s in thousandths of a big blind.
func (s Size) chips() int { return int(s) * (BigBlind / int(oneBlind)) }

// Append appends the stored form of s: one byte if it is zero, and else about 20.
func (s Situation) Append(b []byte) []byte {
	b = wire.AppendUint(b, uint64(s.Depth))
	if !s.Known() {
		return b
	}
	for _, size := range s.sizes() {
		b = wire.AppendUint(b, uint64(*size))
	}
	b = append(b, joined(uint8(s.Spot), s.raises), joined(s.Position, s.Opponent), joined(s.first, s.second))
	b = append(b, joined(s.callers, s.short), s.behind)
	return wire.AppendFlags(b, s.headsUp, s.inPosition, s.committed, s.offTables, s.tournament, s.bounty, s.canRaise, s.blindBehind)
}

// Read is the reverse of Append.
func (s *Situation) Read(r *wire.Reader) {
	*s = Situation{Depth: Size(r.Uint())}
	if !s.Known() {
		return
	}
	for _, size := range s.sizes() {
		*size = Size(r.Uint())
	}
	spot, raises := halves[uint8](r.Byte())
	s.Spot, s.raises = Spot(spot), raises
	s.Position, s.Opponent = halves[poker.Position](r.Byte())
	s.first, s.second = halves[poker.Position](r.Byte())
	s.callers, s.short = halves[uint8](r.Byte())
	s.behind = r.Byte()
	r.Flags(&s.headsUp, &s.inPosition, &s.committed, &s.offTables, &s.tournament, &s.bounty, &s.canRaise, &s.blindBehind)
	seated := max(s.Position, s.Opponent, s.second) < poker.Positions && s.first < s.second
	if !seated || s.Spot > FacingAllIn || s.raises > mostRaises || s.Pot == 0 || s.short > s.callers {
		*s = Situation{}
		r.Fail()
	}
}

// sizes lists the stored sizes that follow Depth.
func (s *Situation) sizes() [10]*Size {
	return [...]*Size{&s.Bet, &s.Posted, &s.Pot, &s.opponentDepth, &s.flopDepth, &s.raisedTo, &s.sidePot, &s.toCome, &s.forced, &s.rakeCap}
}

// joined and halves keep two numbers under 16 in one byte.
func joined[T ~uint8](high, low T) byte { return byte(high<<4 | low) }

func halves[T ~uint8](b byte) (high, low T) { return T(b >> 4), T(b & 15) }
