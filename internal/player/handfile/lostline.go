package handfile

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A pot can balance although a line is lost, if the rake is not printed or an
// uncalled bet has to be inferred. This file looks for the other traces of such
// a line.

// asWritten is what the text said, before the replay settled it.
type asWritten struct {
	feesUnknown   bool
	awarded       poker.Money
	raisesNothing bool
}

func (d *draft) asWritten() asWritten {
	return asWritten{d.FeesUnknown, d.awarded(), d.inLines && d.FeesUnknown && d.raisesNothing()}
}

// findLostLine runs after the replay.
func (d *draft) findLostLine(written asWritten) *problem.Problem {
	// The balance alone has put an uncalled bet inside the winnings.
	inferred := d.Uncalled == poker.UncalledByBalance && d.awarded() < written.awarded
	rakeInferred := written.feesUnknown && !d.Tournament
	switch {
	case (written.feesUnknown || inferred) && d.lacksBlind():
		return problem.New(poker.IllegalAction, "One of the blinds is not posted; a line is missing.")
	case written.raisesNothing:
		return problem.New(poker.IllegalAction, "A player raises where nobody has bet; a line is missing.")
	case rakeInferred && d.Fees >= d.awarded():
		return problem.New(poker.Unbalanced, "Half of the pot or more goes to nobody; a line is missing.")
	case rakeInferred && inferred && d.Fees > 0 && len(d.Boards) == 0 && !d.Showdown():
		return problem.New(poker.Unbalanced, "The pot is %s short, though it was won before the flop; a line is missing.", d.Fees)
	}
	if rakeInferred || written.feesUnknown && inferred {
		if seat := d.skippedSeat(); seat != poker.NoSeat {
			return problem.New(poker.IllegalAction, "%s misses a turn; a line is missing.", problem.Excerpt(d.Seats[seat].Name))
		}
	}
	return nil
}

// raisesNothing reports whether the first chips of a street are called a raise.
// It goes by the text's word for them, which the replay replaces.
func (d *draft) raisesNothing() bool {
	var opened [poker.River + 1]bool
	for _, a := range d.Actions {
		if a.Kind == poker.Raise && !opened[a.Street] {
			return true
		}
		opened[a.Street] = opened[a.Street] || a.Amount > 0 && a.Kind != poker.Ante
	}
	return false
}

// lacksBlind allows for a bomb pot, a dead small blind, and a player whom the
// ante has put all-in.
func (d *draft) lacksBlind() bool {
	hasSmall, hasBig := d.posted(poker.SmallBlind), d.posted(poker.BigBlind)
	if hasSmall == hasBig || slices.ContainsFunc(d.Actions, func(a poker.Action) bool { return a.Kind == poker.Ante && a.AllIn }) {
		return false
	}
	if hasSmall {
		return true
	}
	postsNothing := func(seat int) bool {
		return d.Seats[seat].DealtIn &&
			!slices.ContainsFunc(d.Actions, func(a poker.Action) bool { return int(a.Seat) == seat && a.Kind == poker.BigBlind })
	}
	if d.Players() == 2 {
		return d.NextSeat(d.Button, postsNothing) != poker.NoSeat
	}
	return d.Button != 0 && postsNothing(d.NextSeat(d.Button, func(seat int) bool { return d.Seats[seat].DealtIn }))
}

// skippedSeat returns a player who does not act between two turns of
// another's on one street, or poker.NoSeat.
func (d *draft) skippedSeat() int {
	const posted, firstTurn = 1, 2
	var lastTurn [poker.MaxSeats]int // on this street, or 0
	if big := slices.IndexFunc(d.Actions, func(a poker.Action) bool { return a.Kind == poker.BigBlind }); big >= 0 && !d.posted(poker.Straddle) {
		lastTurn[d.Actions[big].Seat] = posted // who acts last
	}
	var out seatSet
	street := poker.Preflop
	for i := range d.Actions {
		a := &d.Actions[i]
		if a.Street != street {
			street, lastTurn = a.Street, [poker.MaxSeats]int{}
		}
		if a.Kind == poker.Fold || a.AllIn {
			out.add(int(a.Seat))
		}
		if a.Kind.Post() {
			continue
		}
		for seat := 0; lastTurn[a.Seat] > 0 && seat < len(d.Seats); seat++ {
			if lastTurn[seat] < lastTurn[a.Seat] && d.Seats[seat].DealtIn && !out.has(seat) {
				return seat
			}
		}
		lastTurn[a.Seat] = firstTurn + i
	}
	return poker.NoSeat
}
