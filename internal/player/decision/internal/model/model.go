// Package model holds the assumptions that the solver and the judge share: the
// games that are solved, their bet sizes, and what a hand wins once the betting
// before the flop is over.
//
// Amounts are in thousandths of a big blind. All arithmetic is on integers, so
// that every processor agrees.
package model

import "github.com/pokeriq/pokeriq/internal/player/poker"

// The forced bets. Ante is that of the whole table, whoever pays it.
const (
	BigBlind   = 1000
	SmallBlind = BigBlind / 2
	Ante       = BigBlind
)

// Depths are the stacks that are solved, once the ante is paid.
var Depths = [...]int{
	1500, 2000, 2500, 3000, 3500, 4000, 4500, 5000, 5500, 6000, 6500, 7000, 7500, 8000,
	10_000, 12_000, 15_000, 18_000, 22_000, 27_000, 33_000, 42_000, 55_000, 75_000, 100_000, 150_000, 250_000,
}

// NearestDepth returns the index in Depths that stands for a stack.
func NearestDepth(stack int) int {
	i := 0
	for i+1 < len(Depths) && 2*stack > Depths[i]+Depths[i+1] {
		i++
	}
	return i
}

const (
	// PushOrFold is the deepest stack that only goes all-in or folds.
	PushOrFold = 8 * BigBlind

	// MostRaises is the last raise, the 5-bet, which is all-in.
	MostRaises = 4

	// Up to this stack, raises are smaller.
	shallow = 42 * BigBlind
)

// Commits reports whether a bet is too much of the stack to fold afterwards.
func Commits(bet, stack int) bool { return 3*bet >= stack }

// A Game is the play that starts when everyone before the opener has folded.
// All stacks are equal.
type Game struct {
	Stack   int
	Ante    int
	Opener  poker.Position
	HeadsUp bool // the opener is the button, and posts the small blind
}

// Posted is the blind that a seat posts.
func (g Game) Posted(seat poker.Position) int {
	switch {
	case seat == poker.BB:
		return BigBlind
	case seat == poker.SB || g.HeadsUp:
		return SmallBlind
	}
	return 0
}

// LimpsSoundly reports whether the solver may choose to limp. Elsewhere a limp
// is priced, but is no part of sound play.
func (g Game) LimpsSoundly() bool { return g.Posted(g.Opener) > 0 && g.Stack > PushOrFold }

// OpenTo is the size of the opener's raise, or 0 if it can only be all-in.
func (g Game) OpenTo() int {
	switch {
	case g.Stack <= PushOrFold:
		return 0
	case g.Opener == poker.SB:
		return g.bySize(2500, 3000)
	}
	return g.bySize(2000, 2300)
}

// RaiseTo is the size of a raise over a bet that took so many raises to make,
// or 0 if it can only be all-in. The player out of position raises more.
func (g Game) RaiseTo(bet, raises int, inPosition bool) int {
	var percent int
	switch {
	case raises+1 == MostRaises:
		return 0
	case raises == 2:
		percent = 230
	case raises == 0:
		percent = g.bySize(300, 400)
	case inPosition:
		percent = g.bySize(270, 320)
	default:
		percent = g.bySize(330, 420)
	}
	if to := bet * percent / 100; !Commits(to, g.Stack) {
		return to
	}
	return 0
}

func (g Game) bySize(whenShallow, whenDeep int) int {
	if g.Stack <= shallow {
		return whenShallow
	}
	return whenDeep
}

// ActsLater reports whether seat a acts after seat b on the flop.
func ActsLater(a, b poker.Position) bool {
	const blinds = 2
	return (a+blinds)%poker.Positions > (b+blinds)%poker.Positions
}

// A Fraction is a share or a chance, in parts of Whole.
type Fraction int

// The units of a Fraction.
const (
	Whole    Fraction = 10_000
	Percent           = Whole / 100
	Permille          = Whole / 1000
)

// Of returns that part of an amount.
func (f Fraction) Of(amount int) int { return amount * int(f) / int(Whole) }

// Times returns that part of another fraction.
func (f Fraction) Times(g Fraction) Fraction { return f * g / Whole }
