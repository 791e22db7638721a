package decision

import (
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// This file turns the betting so far into a Situation.

const (
	mostPlayers = 10 // the first of ten seats is taken for the first of nine

	// The money in the pot at the deal that the tables stretch to.
	leastForced, mostForced = oneBlind, 7 * oneBlind / 2

	// Histories do not state the rake's cap. It is taken to be the lower of these.
	rakeCapMoney  = 3 * poker.Unit
	rakeCapBlinds = 10 * oneBlind
)

// situation describes the hero's turn, or says why the model has no answer for it.
func (b *betting) situation(spot Spot, a *poker.Action) (Situation, Reason) {
	h := b.hand
	players := h.Players()
	s := Situation{
		Spot: spot, Position: b.position, Opponent: poker.BB,
		forced: b.size(b.forced), rakeCap: rakeCap(h), raises: uint8(b.raises),
		headsUp: players == 2, offTables: b.irregular, tournament: h.Tournament, canRaise: a.CanRaise,
	}
	switch {
	case players > mostPlayers:
		return Situation{}, TableTooLarge
	case h.Seats[h.Hero].Stack == poker.UnknownStack:
		return Situation{}, StacksUnknown
	case b.straddled:
		return Situation{}, Straddle
	case b.bigBlind == poker.NoSeat || s.forced < leastForced || s.forced > mostForced:
		return Situation{}, UnusualBlinds
	}
	opponent := b.findOpponent(&s)
	b.measure(&s, opponent)
	b.countPlayers(&s, opponent)
	if reason := b.findLine(&s); reason != NoReason {
		return Situation{}, reason
	}
	if a.Kind.Aggressive() {
		s.raisedTo = min(b.size(b.players[h.Hero].bet+a.Amount), s.Depth)
	}
	return s, NoReason
}

func (b *betting) size(m poker.Money) Size { return sizeOf(m, b.hand.BigBlind) }

func rakeCap(h *poker.Hand) Size {
	if h.Tournament || h.PlayMoney || h.Site == poker.PokerNow {
		return 0
	}
	return min(sizeOf(rakeCapMoney, h.BigBlind), rakeCapBlinds)
}

// findOpponent sets the stacks that matter, and returns the opponent's seat:
// poker.NoSeat for a hero who is first in.
func (b *betting) findOpponent(s *Situation) int {
	opponent := b.limper
	theirs, depth := b.stacksAgainst(b.hand.Hero)
	if b.raises > 0 {
		opponent = b.raiser()
		depth = min(depth, max(b.players[opponent].stack, b.price))
	}
	if opponent != poker.NoSeat {
		_, theirs = b.stacksAgainst(opponent)
		s.Opponent = b.hand.Position(opponent)
		cannotFold := model.Commits(b.size(b.players[opponent].bet).chips(), b.size(theirs).chips())
		s.committed = b.raises == mostRaises || b.raises > 0 && cannotFold
	}
	s.Depth, s.opponentDepth = min(b.size(depth), deepest), min(b.size(theirs), deepest)
	return opponent
}

// measure sets the price and the pot, without what the hero's stack cannot match.
func (b *betting) measure(s *Situation, opponent int) {
	hero := &b.players[b.hand.Hero]
	bet := min(b.price, hero.stack, poker.Money(deepest/oneBlind)*b.hand.BigBlind)
	pot, shortest := b.dead, bet
	for i := range b.hand.Seats {
		p := &b.players[i]
		pot += min(p.bet, bet)
		if p.live && p.allIn() && p.bet < bet && i != opponent {
			shortest = min(shortest, p.bet)
			s.short++
		}
	}
	side := bet - max(shortest, min(hero.bet, bet))
	for i := range b.hand.Seats {
		side += max(0, min(b.players[i].bet, bet)-shortest)
	}
	s.Bet, s.Posted, s.Pot, s.sidePot = b.size(bet), b.size(min(hero.bet, bet)), b.size(pot), b.size(side)
	if hero.bet < bet && s.Posted == s.Bet && s.Posted > 0 {
		s.Posted-- // rounding must not make a call free
	}
}

func (b *betting) countPlayers(s *Situation, opponent int) {
	h := b.hand
	s.flopDepth = s.Depth
	s.inPosition = opponent == poker.NoSeat || model.ActsLater(s.Position, s.Opponent)
	for i := range h.Seats {
		p := &b.players[i]
		if !p.live || i == h.Hero {
			continue
		}
		// Not every site marks a bounty, so any tournament may have them.
		atRisk := p.allIn() || i == opponent && s.committed
		s.bounty = s.bounty || h.Tournament && atRisk && p.stack <= b.players[h.Hero].stack
		switch {
		case i == opponent:
		case p.allIn() || p.entered && 2*p.bet >= b.price:
			s.callers++
			s.toCome += b.size(max(0, min(b.price, p.stack, b.players[h.Hero].stack)-p.bet))
			s.offTables = s.offTables || p.bet < min(b.price, p.stack)
			s.flopDepth = max(s.flopDepth, min(b.size(min(p.stack, b.players[h.Hero].stack)), deepest))
			s.inPosition = s.inPosition && model.ActsLater(s.Position, h.Position(i))
		default:
			s.behind++
			s.blindBehind = s.blindBehind || i == b.bigBlind && !p.entered
			s.offTables = s.offTables || p.entered
		}
	}
}

// findLine picks the two seats whose betting is most like the hand's.
func (b *betting) findLine(s *Situation) Reason {
	h := b.hand
	switch {
	case s.Depth <= oneBlind && b.raises == 0, s.Depth == 0:
		return UnusualBlinds
	case s.Spot == FirstIn:
		if s.callers > 0 || s.Position == poker.BB || s.Posted >= oneBlind {
			return UnusualBlinds // a blind is all-in, or the hero has posted one out of turn
		}
		s.first, s.second = s.Position, poker.BB
	case b.raises == 0:
		s.first, s.second = s.Opponent, s.Position
	case b.raises == 1:
		s.first, s.second = min(s.Opponent, s.Position), max(s.Opponent, s.Position)
	default:
		opener, reraiser := h.Position(b.raisers[0]), h.Position(b.raisers[1])
		s.first, s.second = min(opener, reraiser), max(opener, reraiser)
		// In the tables, nobody has limped, and the same two players raise in turn.
		inTurn := b.raisers[b.raises%2] == h.Hero && b.raisers[(b.raises+1)%2] == b.raiser()
		s.offTables = s.offTables || b.limper != poker.NoSeat || !inTurn
	}
	if s.first == s.second {
		return UnusualLine
	}
	return NoReason
}
