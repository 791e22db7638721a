// Package poker models one hand of hold'em or Omaha, whatever site dealt it.
//
// A reader fills in a [Hand] with what the text states. [Hand.Replay] then
// applies the rules: it checks the betting and the money, and works out what
// the text left unsaid. What a hand means is decided there and nowhere else.
package poker

import (
	"slices"
	"time"
)

// MaxSeats is the largest table.
const MaxSeats = 12

// NoSeat stands where an index into Hand.Seats is missing.
const NoSeat = -1

// A Hand is one deal, from the blinds to the pot's award.
type Hand struct {
	Site Site
	ID   string
	Time time.Time

	Game       Game
	Tournament bool
	PlayMoney  bool
	Currency   Currency // of a cash game

	// TournamentNumber is the site's, or 0 if the text gives none.
	TournamentNumber uint64

	// The table's stakes, which a short stack may not have posted in full.
	SmallBlind, BigBlind Money

	Seats   []Seat
	Button  int // a seat number; the seat may be empty
	Hero    int // an index into Seats, or NoSeat
	Actions []Action
	Boards  []Cards // more than one if the hand was run several times

	Fees        Money // rake, jackpot drop and tax, all out of the pot
	FeesUnknown bool  // the site does not print them; Replay works them out
	HouseMoney  Money // added to the pot by the site
	Uncalled    Uncalled

	// StreetsUnmarked says that the text gives no action's street. Replay works
	// them out from the betting.
	StreetsUnmarked bool
}

// Uncalled says where a site accounts for a bet that nobody called, when it
// prints no line for it.
type Uncalled uint8

// The places of an uncalled bet.
const (
	UncalledByBalance Uncalled = iota // wherever makes the pot balance
	UncalledInside                    // counted in the player's winnings
	UncalledOutside                   // handed back without a word
)

// UnknownStack stands for a stack that the text does not give.
const UnknownStack = MaxMoney

// A Seat is one player's part in a hand.
type Seat struct {
	Number int
	Name   string
	Stack  Money // before the blinds
	Cards  Cards // as many as were seen
	Away   bool  // dealt in while sitting out, so the site folds for the player

	Won      Money // from the pot, after fees
	Returned Money // an uncalled bet
	Withheld Money // won by the cards, but kept by the site after a cash-out
	CashOut  Money // paid outside the pot: cash-outs and insurance, less their cost
	Forfeits bool  // the site kept whatever was not paid out; Replay makes that Withheld

	// Set by Replay.
	DealtIn bool
	Folded  bool
	Bet     Money // live money put in, without any part returned
	Dead    Money // antes and dead blinds
}

// Net is the money that the player really won or lost.
func (s *Seat) Net() Money { return s.Won + s.CashOut - s.Bet - s.Dead }

// Live reports whether the player was still in when the hand ended.
func (s *Seat) Live() bool { return s.DealtIn && !s.Folded }

// A Kind is a type of action. The numbers are stored.
type Kind uint8

// The kinds of action. Those before Fold are posts, made without a choice.
const (
	Ante Kind = iota
	DeadBlind
	SmallBlind
	BigBlind // any after the first is a newcomer's post
	Straddle
	Fold
	Check
	Call
	Bet // readers may use Bet for any chips put in; Replay tells call, bet and raise apart
	Raise
)

func (k Kind) String() string {
	return [...]string{"ante", "dead_blind", "small_blind", "big_blind", "straddle", "fold", "check", "call", "bet", "raise"}[k]
}

// Post reports whether the action was forced.
func (k Kind) Post() bool { return k < Fold }

// Aggressive reports whether the action is a bet or a raise.
func (k Kind) Aggressive() bool { return k >= Bet }

// An Action is one thing that a player did.
type Action struct {
	// Amount is the chips added, or with Total the player's whole bet on this
	// street. After Replay it is always the chips added.
	Amount Money
	Total  bool

	Seat   uint8 // an index into Hand.Seats
	Street Street
	Kind   Kind
	AllIn  bool // Replay also sets it from the stacks

	// CanRaise is set by Replay: whether a bet or raise was open to the player.
	CanRaise bool
}

// Reset empties h for the next hand, keeping its memory.
func (h *Hand) Reset() {
	*h = Hand{Hero: NoSeat, Seats: h.Seats[:0], Actions: h.Actions[:0], Boards: h.Boards[:0]}
}

// Players is how many were dealt in. It is valid after Replay.
func (h *Hand) Players() int {
	n := 0
	for i := range h.Seats {
		if h.Seats[i].DealtIn {
			n++
		}
	}
	return n
}

// Showdown reports whether two or more players never folded. It is valid
// after Replay.
func (h *Hand) Showdown() bool {
	live := 0
	for i := range h.Seats {
		if h.Seats[i].Live() {
			live++
		}
	}
	return live >= 2
}

// Board is the community cards of the first run.
func (h *Hand) Board() Cards {
	if len(h.Boards) == 0 {
		return Cards{}
	}
	return h.Boards[0]
}

// Clone returns a copy of h that shares no slice with it.
func (h *Hand) Clone() Hand {
	c := *h
	c.Seats, c.Actions, c.Boards = slices.Clone(h.Seats), slices.Clone(h.Actions), slices.Clone(h.Boards)
	return c
}
