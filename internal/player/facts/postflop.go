package facts

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// round is one street after the flop, as far as it has been read.
type round struct {
	street      poker.Street
	bets        int // bets and raises
	firstBettor int
	firstBet    int // its place among the hand's actions
	heroChecked bool
}

func (f *Facts) readPostflop(h *poker.Hand, before preflop) {
	hero := &h.Seats[h.Hero]
	f.Showdown = hero.Live() && h.Showdown()
	f.SawFlop = !before.heroFolded && (f.Showdown || before.actions < len(h.Actions))
	if !f.SawFlop {
		return
	}
	f.Multiway = int(f.Players)-before.folds > 2
	// A cashed-out hand goes by the cards.
	won := hero.Won+hero.Withheld > 0
	f.WonShowdown = f.Showdown && won
	if before.blinds {
		f.Note(WentToShowdown, f.Showdown)
		f.Note(WonWhenSawFlop, won)
		if f.Showdown {
			f.Note(WonShowdown, won)
		}
	}

	var r round
	leading := before.lastRaiser == h.Hero // and has bet every street since, unraised
	for i := before.actions; i < len(h.Actions); i++ {
		a := &h.Actions[i]
		if a.Street != r.street {
			if r.street != poker.Preflop {
				leading = leading && r.bets == 1 && r.firstBettor == h.Hero
			}
			r = round{street: a.Street}
		}
		if int(a.Seat) == h.Hero {
			if !f.PlayedFlop {
				f.InPosition = actsLast(h, i)
			}
			f.notePlay(h, i, r.bets > 0)
			f.heroPostflop(&r, a, leading, before.lastRaiser)
			f.noteBetSizes(h, &r, i)
			if a.Street == poker.River {
				f.heroOnRiver(h, &r, i)
			}
		}
		if a.Kind.Aggressive() {
			r.bets++
			if r.bets == 1 {
				r.firstBettor, r.firstBet = int(a.Seat), i
			}
		}
	}
}

// actsLast reports whether the hero, at their first action after the flop, has
// nobody behind: all the others have folded, are all-in, or have had their turn.
func actsLast(h *poker.Hand, action int) bool {
	var done [poker.MaxSeats]bool
	for i := range h.Actions[:action] {
		if a := &h.Actions[i]; a.Kind == poker.Fold || a.AllIn || a.Street != poker.Preflop {
			done[a.Seat] = true
		}
	}
	for seat := range h.Seats {
		if seat != h.Hero && h.Seats[seat].DealtIn && !done[seat] {
			return false
		}
	}
	return true
}

func (f *Facts) heroOnRiver(h *poker.Hand, r *round, action int) {
	switch a := &h.Actions[action]; {
	case r.bets == 0 && a.CanRaise:
		f.Note(RiverBet, a.Kind.Aggressive())
	case r.bets == 1:
		f.Staked.River = stakedBefore(h, action)
		f.Note(FoldToRiverBet, a.Kind == poker.Fold)
		if a.CanRaise {
			f.Note(RiverRaise, a.Kind.Aggressive())
		}
		if a.Kind == poker.Call {
			f.Note(WonRiverCall, f.WonShowdown)
		}
	}
}

// noteByPot notes a spot on the flop again: by position, and if the pot was 3-bet.
func (f *Facts) noteByPot(inPosition, outOfPosition, threeBetPot Spot, done bool) {
	if f.InPosition {
		f.Note(inPosition, done)
	} else {
		f.Note(outOfPosition, done)
	}
	if f.Pot == ThreeBetted {
		f.Note(threeBetPot, done)
	}
}

func (f *Facts) heroPostflop(r *round, a *poker.Action, leading bool, preflopRaiser int) {
	f.PlayedFlop = true
	aggressive := a.Kind.Aggressive()
	switch {
	case r.bets == 0 && leading && a.CanRaise && r.street == poker.Flop:
		f.Note(CBet, aggressive)
		f.noteByPot(CBetInPosition, CBetOutOfPosition, CBetInThreeBetPot, aggressive)
	case r.bets == 0 && leading && a.CanRaise && r.street == poker.Turn:
		f.Note(TurnCBet, aggressive)
	case r.bets == 1 && r.street == poker.Flop && r.firstBettor == preflopRaiser:
		f.Note(FoldToCBet, a.Kind == poker.Fold)
		f.noteByPot(FoldToCBetInPosition, FoldToCBetOutOfPosition, FoldToCBetInThreeBetPot, a.Kind == poker.Fold)
	}
	if r.heroChecked && r.bets > 0 && a.CanRaise {
		f.Note(FlopCheckRaise+Spot(r.street-poker.Flop), aggressive)
	}
	r.heroChecked = a.Kind == poker.Check

	switch {
	case aggressive && f.Aggressive < math.MaxUint8:
		f.Aggressive++
	case (a.Kind == poker.Call || a.Kind == poker.Fold) && f.Passive < math.MaxUint8:
		f.Passive++
	}
}
