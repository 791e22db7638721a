// Package facts reduces a replayed hand to what the hero did in it: a few
// dozen bytes from which every statistic, leak and score is computed.
//
// The definitions follow PokerTracker 4. docs/statistics.md gives each in words.
package facts

import (
	"cmp"
	"math"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Facts is the hero's part in one hand. It holds nothing about an opponent.
type Facts struct {
	ID   string
	Time int64 // Unix seconds

	Tournament uint64 // the site's number for it, if known

	BigBlind poker.Money
	Net      poker.Money
	AllInNet poker.Money // Net, or its expectation if Adjusted
	CashOut  poker.Money // how much cash-outs and insurance changed Net
	Fees     poker.Money // the hero's part of the rake, which Net is after

	Staked Staked

	Decisions Decisions

	Chances Spots // the spots that came up
	Done    Spots // those in which the hero took the named action

	Currency poker.Currency
	Depth    uint16 // the effective stack, in whole big blinds
	Site     poker.Site
	Track    Track
	Players  uint8 // dealt in
	Position poker.Position
	Start    poker.Start

	Cards, Board poker.Cards // the hero's own, and all of the first run

	Pot     Pot
	Reached poker.Street // the last on which the hero had not folded

	// After the flop: bets and raises, and calls and folds.
	Aggressive, Passive uint8

	// The prices of the first raise, and of a 3-bet over the hero's own.
	RaisePrice, ThreeBetPrice Price
	Raiser                    poker.Position // where the first raise came from, if it has a price

	Flop, Turn, River Play

	CalledFromBlind bool // called the first raise there, as a first decision

	FixedLimit  bool
	SawFlop     bool
	PlayedFlop  bool // had a decision there, so was not all-in before it
	Multiway    bool // saw it with two or more opponents
	InPosition  bool // acted last there
	Showdown    bool
	WonShowdown bool
	Adjusted    bool // the hand ended in an all-in with cards to come
}

// Of returns the hero's facts in a hand that has been replayed.
func Of(h *poker.Hand) Facts {
	hero := &h.Seats[h.Hero]
	f := Facts{
		ID:       strings.Clone(h.ID), // so that the file's text can be freed
		Time:     h.Time.Unix(),
		BigBlind: h.BigBlind,
		Net:      hero.Net(),
		CashOut:  hero.CashOut - hero.Withheld,
		Fees:     feesPaid(h),
		Currency: h.Currency,
		Depth:    depth(h),
		Site:     h.Site,
		Track:    TrackOf(h),
		Players:  uint8(h.Players()),
		Position: h.Position(h.Hero),
		Start:    poker.StartOf(hero.Cards),
		Cards:    hero.Cards,

		Tournament: h.TournamentNumber,
		FixedLimit: h.Game.Limit == poker.FixedLimit,
	}
	if len(h.Boards) > 0 {
		f.Board = h.Boards[0]
	}
	if f.Track.Omaha() {
		f.Start = poker.NoStart
	}
	before := f.readPreflop(h)
	f.Pot, f.Reached = potAfter(before.raises), reached(h)
	f.readPostflop(h, before)
	f.AllInNet, f.Adjusted = expectedNet(h)
	var usual [4]decision.Decision
	f.Decisions = PackDecisions(decision.Judge(h, usual[:0])...)
	return f
}

// depth is the most that the hero can win or lose against one player.
func depth(h *poker.Hand) uint16 {
	var deepest poker.Money
	for i := range h.Seats {
		if i != h.Hero && h.Seats[i].DealtIn {
			deepest = max(deepest, h.Seats[i].Stack)
		}
	}
	return uint16(min(min(deepest, h.Seats[h.Hero].Stack)/h.BigBlind, math.MaxUint16))
}

// PlayedAt returns when the hand was dealt, in UTC.
func (f *Facts) PlayedAt() time.Time { return time.Unix(f.Time, 0).UTC() }

// HandName names the hero's cards for JSON: the starting hand, such as K4o, or in
// Omaha the cards themselves. It is nil if they were not seen.
func (f *Facts) HandName() *string {
	if name := cmp.Or(f.Start.String(), f.Cards.String()); name != "" {
		return &name
	}
	return nil
}

// reached is the last street on which the hero had not folded.
func reached(h *poker.Hand) poker.Street {
	last := poker.Preflop
	for i := range h.Actions {
		a := &h.Actions[i]
		if int(a.Seat) == h.Hero && a.Kind == poker.Fold {
			return a.Street
		}
		last = a.Street
	}
	if h.Showdown() {
		return poker.River
	}
	return last
}
