package leak

import (
	"math"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// The prices of bets, by their share of the pot.
const (
	thirdOfPot = 21
	halfPot    = 26
	wholePot   = 34
)

// when rates a mistake by the money that the hand moved, if it was made.
func when(made bool, f *facts.Facts) float64 {
	if !made {
		return 0
	}
	return 1 + math.Abs(stats.NetBlinds(f))
}

// byHoldingThenPrice rates a fold: higher for a better hand, and then for a cheaper call.
func byHoldingThenPrice(p *facts.Play) float64 { return 100*float64(p.Holding) - float64(p.Price) }

func bet(p *facts.Play) bool { return p.Moves.Has(poker.Bet) || p.Moves.Has(poker.Raise) }

func onlyChecked(p *facts.Play) bool { return p.Moves == facts.MovesOf(poker.Check) }

// poor is a hand that gains nothing from a bet: no worse hand calls, or it has no outs.
func poor(p *facts.Play) bool { return p.Holding == facts.Nothing || p.Holding == facts.WeakPair }

func worthRaising(p *facts.Play) bool { return p.Holding == facts.Draw || p.Holding == facts.Strong }

// foldedAtOnce is a fold to a first bet that cost no more than a price.
func foldedAtOnce(p *facts.Play, price facts.Price) bool {
	return p.Moves&^facts.MovesOf(poker.Check) == facts.MovesOf(poker.Fold) && p.Price > 0 && p.Price <= price
}

func betFlopBlindly(f *facts.Facts) float64 {
	crowded := f.Multiway && poor(&f.Flop)
	return when(f.Flop.Moves.Has(poker.Bet) && (crowded || !f.InPosition && f.Flop.Holding == facts.Nothing), f)
}

func checkedFlopBack(f *facts.Facts) float64 {
	return when(f.InPosition && !f.Multiway && onlyChecked(&f.Flop) && f.Flop.Holding >= facts.Draw, f)
}

func betTurnWeak(f *facts.Facts) float64 { return when(bet(&f.Turn) && poor(&f.Turn), f) }

func checkedTurnStrong(f *facts.Facts) float64 {
	return when(!bet(&f.Turn) && worthRaising(&f.Turn), f)
}

func foldedFlopCheaply(f *facts.Facts) float64 {
	pair := f.Flop.Holding == facts.WeakPair && !f.Multiway && !f.Track.Omaha() && foldedAtOnce(&f.Flop, halfPot)
	if !pair && (f.Flop.Holding < facts.Draw || !foldedAtOnce(&f.Flop, wholePot)) {
		return 0
	}
	return byHoldingThenPrice(&f.Flop)
}

func floatedWithNothing(f *facts.Facts) float64 {
	dear := f.Flop.Price > halfPot || f.Multiway
	hopeless := f.Flop.Holding == facts.Nothing || f.Flop.Holding == facts.FewOuts && dear
	return when(f.Flop.Moves.Has(poker.Call) && !bet(&f.Flop) && hopeless, f)
}

func raisedFlopWeak(f *facts.Facts) float64 {
	return when(f.Flop.Moves.Has(poker.Raise) && poor(&f.Flop), f)
}

func calledFlopStrong(f *facts.Facts) float64 { return when(worthRaising(&f.Flop), f) }

// neverBetStrong is a strong hand or draw, checked on the flop and the turn.
func neverBetStrong(f *facts.Facts) float64 {
	checkedTwice := f.Flop.Moves.Has(poker.Check) && f.Turn.Moves.Has(poker.Check)
	return when(f.Aggressive == 0 && checkedTwice && worthRaising(&f.Turn), f)
}

// paidOff is a losing call of a big river bet, with less than top pair.
func paidOff(f *facts.Facts) float64 {
	weak := f.River.Holding != facts.Unclear && f.River.Holding <= facts.WeakPair
	return when(weak && f.River.Moves.Has(poker.Call) && f.River.Price >= halfPot && !f.WonShowdown, f)
}

// foldedPairCheaply is a fold on the turn or the river of a hand that beats a bluff.
func foldedPairCheaply(f *facts.Facts) (merit float64) {
	for _, p := range [...]*facts.Play{&f.Turn, &f.River} {
		pair := p.Holding == facts.WeakPair && !f.Track.Omaha() && foldedAtOnce(p, thirdOfPot)
		if pair && !f.Multiway || p.Holding >= facts.Good && foldedAtOnce(p, halfPot) {
			merit = byHoldingThenPrice(p)
		}
	}
	return merit
}

// checkedBackTwice is a hand that could win only by betting, when the opponent had checked twice.
func checkedBackTwice(f *facts.Facts) float64 {
	unmade := f.Turn.Holding == facts.Nothing || f.Turn.Holding == facts.Draw
	return when(f.InPosition && onlyChecked(&f.Flop) && onlyChecked(&f.Turn) && unmade, f)
}
