package model

import "github.com/pokeriq/pokeriq/internal/player/poker"

// The solver follows two players at a time. Each player still to act behind
// them stands for a chance that a strong hand comes in and raises. These are
// the parts of all hands that do so, calibrated like the realization.
const (
	raisesLimp  = 13 * Percent
	raisesCall  = 35 * Permille
	raisesRaise = 25 * Permille
	laterOpener = 45 * Percent // more of them, for each seat that the opener is after the lojack

	intruderRaise = 4 // times the bet

	overcallCut = 50 * Percent // of the blind and the ante
)

// BigBlindsCut is what a big blind who has yet to act takes from the pot, by
// coming along once so many raises have been called.
func BigBlindsCut(raises, ante int) int {
	switch raises {
	case 0:
		return BigBlind + ante/3
	case 1:
		return overcallCut.Of(BigBlind + ante)
	}
	return 0
}

// An Intruder is a strong hand that may come in behind.
type Intruder struct {
	Width  Fraction // the best hands, as a part of all, with which one comes in
	Chance Fraction // that one does
	bet    int      // what they raise to
}

// A Threat is the players who have yet to act, after a call or a raise.
type Threat struct {
	Opener     poker.Position
	Behind     int
	Raises     int // so far
	Called     bool
	Bet, Stack int
}

// Intruder returns what the threat comes to.
func (t Threat) Intruder() Intruder {
	width := raisesRaise
	switch {
	case t.Raises == 0:
		width = raisesLimp
	case t.Raises == 1 && t.Called && t.Bet < t.Stack:
		width = raisesCall
	}
	if t.Raises > 0 && t.Opener > poker.LJ {
		width += width.Times(laterOpener * Fraction(t.Opener-poker.LJ))
	}
	nobody := Whole
	for range t.Behind {
		nobody = nobody.Times(Whole - width)
	}
	return Intruder{Width: width, Chance: Whole - nobody, bet: max(t.Bet, min(intruderRaise*t.Bet, t.Stack))}
}

// Net is the result for a player who has bet so much, and has that equity
// against the intruder: the better of folding and calling.
func (in Intruder) Net(bet int, equity Fraction) int {
	return max(-bet, equity.Of(2*in.bet+SmallBlind+BigBlind)-in.bet)
}
