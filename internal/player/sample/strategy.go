package sample

import "github.com/pokeriq/pokeriq/internal/player/poker"

// A style is how a player plays. Every number is a percentage.
type style struct {
	// Before the flop, as shares of all starting hands, the best first.
	limp     int // beyond those that open with a raise
	coldCall int
	threeBet int
	defend   int // the big blind, against one raise

	// After it, as chances of betting with nothing.
	cBet, bluff int

	stubborn int // added to a hand's strength when calling
	insight  int // the chance of reading a bet after the flop for what it is
}

var (
	heroStyle    = style{coldCall: 12, threeBet: 2, defend: 21, cBet: 88, bluff: 36, stubborn: 3, insight: 27}
	regularStyle = style{coldCall: 9, threeBet: 8, defend: 34, cBet: 45, bluff: 35}
	casualStyle  = style{limp: 12, coldCall: 24, threeBet: 6, defend: 50, cBet: 40, bluff: 35, stubborn: 12}

	// openRanges goes by how many players have yet to act.
	openRanges = [maxSeats]int{12, 38, 44, 29, 23, 19, 16, 14, 13}
)

const (
	casualShare = 20 // of opponents, in percent
	shoveDepth  = 15 // big blinds, below which a raise is all-in
	reshove     = 30 // the same, for a re-raise
)

type move uint8

const (
	fold move = iota // or check, when that is free
	call
	raise
)

// decide returns a player's move, and for a raise the total that it aims at.
func (t *table) decide(i int) (move, int) {
	switch {
	case t.street == poker.Preflop && t.raises == 0:
		return t.open(i)
	case t.street == poker.Preflop:
		return t.faceRaise(i)
	case t.bet == 0:
		return t.lead(i)
	default:
		return t.faceBet(i)
	}
}

// preflopRank is the hand's place among all hands, in percent, as the player
// sees it today. Antes make every hand look better.
func (t *table) preflopRank(s *seat) int {
	mood := 80 + t.dice.below(41)
	if t.Tournament {
		mood = mood * 5 / 6
	}
	return startingRank(s.cards) * mood / 1000
}

func (t *table) open(i int) (move, int) {
	s := &t.seats[i]
	behind := (t.button + 2 - i + t.size) % t.size
	rank, raising := t.preflopRank(s), openRanges[behind]
	if t.callers > 0 {
		raising = min(raising, 18)
	}
	switch {
	case rank < raising && s.stack < shoveDepth*t.bigBlind:
		return raise, s.total + s.stack
	case rank < raising-s.style.limp/2 && t.Tournament:
		return raise, t.bigBlind*11/5 + t.callers*t.bigBlind
	case rank < raising-s.style.limp/2:
		return raise, t.bigBlind*5/2 + t.callers*t.bigBlind
	case rank < raising+s.style.limp:
		return call, 0
	}
	return fold, 0
}

func (t *table) faceRaise(i int) (move, int) {
	s := &t.seats[i]
	raising, calling := s.style.threeBet, s.style.coldCall
	if i == t.left(t.button, 2) {
		calling = s.style.defend
	}
	switch price := min(t.bet-s.total, s.stack); {
	case t.Tournament && price > 3*t.bigBlind && 3*price > s.stack:
		raising, calling = 9, 11+s.style.stubborn // for most of a stack
	case t.raises > 2:
		raising, calling = 2, 3
	case t.raises == 2 && s.total > t.bigBlind:
		raising, calling = 3, 10+s.style.stubborn
	case t.raises == 2 || price > 6*t.bigBlind:
		raising, calling = 2, 4+s.style.stubborn/2
	}
	switch rank := t.preflopRank(s); {
	case rank < raising && s.stack < reshove*t.bigBlind:
		return raise, s.total + s.stack
	case rank < raising:
		return raise, t.bet * (3 + t.callers)
	case rank < calling:
		return call, 0
	}
	return fold, 0
}

func (t *table) lead(i int) (move, int) {
	s := &t.seats[i]
	strength, chance := t.strength(s), s.style.bluff
	switch {
	case t.leaderToAct(i):
		chance = 6
	case t.leader == i && t.street == poker.Flop:
		chance = s.style.cBet + max(0, strength-30)
	case strength >= topPair:
		chance = 75
	case t.leader == i:
		chance += 15
	}
	if !t.dice.chance(chance) {
		return fold, 0
	}
	return raise, t.pot * (33 + 7*int(t.street) + t.dice.below(30)) / 100
}

// leaderToAct reports whether the last street's bettor still has a turn after i.
func (t *table) leaderToAct(i int) bool {
	turn := func(seat int) int { return (seat - t.button - 1 + t.size) % t.size }
	return t.leader != poker.NoSeat && t.seats[t.leader].stack > 0 && turn(t.leader) > turn(i)
}

func (t *table) faceBet(i int) (move, int) {
	s := &t.seats[i]
	price := min(t.bet-s.total, s.stack)
	strength := t.strength(s) + t.dice.below(20) - 10
	needed := 11 + 8*int(t.street) + 14*(t.raises-1) + 80*price/(t.pot+price)
	worthCalling := strength+s.style.stubborn >= needed
	if t.dice.chance(s.style.insight) {
		worthCalling = t.valueOf(s) >= t.valueOf(&t.seats[t.aggressor])
	}
	switch {
	case worthCalling && strength >= 66+8*t.raises && t.dice.chance(65):
		return raise, 3 * t.bet
	case t.raises == 1 && t.street == poker.Flop && t.dice.chance(5):
		return raise, 3 * t.bet // a bluff
	case worthCalling:
		return call, 0
	}
	return fold, 0
}
