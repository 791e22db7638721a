package handfile

import (
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// This file turns a draft that has been read to its end into a hand.

// finish replays the hand. hero is the name that the uploader gave, if any.
// If the problem lies in one line, blamed is its text.
func (d *draft) finish(hero string) (blamed string, p *problem.Problem) {
	if p := d.chooseHero(hero); p != nil {
		return "", p
	}
	if d.Hero != poker.NoSeat {
		if p := d.fitVariant(d.Seats[d.Hero].Cards.Len()); p != nil {
			return "", p
		}
	}
	if d.Currency == poker.NewCurrency(noCurrency) {
		d.Currency = poker.Currency{}
	}
	if len(d.unknown) > 0 {
		return d.replayWithUnknown()
	}
	return "", d.replay()
}

// state notes the net that the site prints for a seat.
func (d *draft) state(seat int, net poker.Money) {
	d.stated.add(seat)
	d.statedNets[seat] = net
}

// replay adds the checks that rest on what the text printed, or left out.
func (d *draft) replay() *problem.Problem {
	written := d.asWritten()
	p := d.Replay()
	if p == nil && d.inLines {
		p = d.findLostLine(written)
	}
	if p != nil || !d.stated.has(d.Hero) {
		return p
	}
	if net, stated := d.Seats[d.Hero].Net(), d.statedNets[d.Hero]; net != stated {
		return problem.New(poker.Unbalanced, "The site gives your net as %s, but the play comes to %s.", stated, net)
	}
	return nil
}

// fitVariant trusts the cards dealt over the game's name, which on several
// sites is the same for every kind of Omaha.
func (d *draft) fitVariant(holeCards int) *problem.Problem {
	switch omaha := d.Game.Variant != poker.Holdem; {
	case holeCards == 0 || holeCards == d.Game.Variant.HoleCards():
	case omaha && holeCards >= 4:
		d.Game.Variant = poker.Omaha + poker.Variant(holeCards-4)
	default:
		return problem.New(poker.UnsupportedGame, "You were dealt %d cards, which does not fit %s.", holeCards, d.Game)
	}
	return nil
}
