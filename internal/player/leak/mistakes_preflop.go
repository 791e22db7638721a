package leak

import (
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A mistake rates a hand as an example of one kind of bad play. It is positive
// only if the hand shows it, and higher for a plainer case.
type mistake func(*facts.Facts) float64

// First in, cards under openFloor are a clear fold, and those from openStandard a
// clear raise. Hands between the two are no example of anything.
var (
	openFloor    = [poker.Positions]float64{11, 11, 11, poker.LJ: 10, poker.HJ: 9, poker.CO: 8, poker.BTN: 4, poker.SB: 2}
	openStandard = [poker.Positions]float64{20, 19, 18, poker.LJ: 17, poker.HJ: 16, poker.CO: 14, poker.BTN: 12, poker.SB: 12}
)

// Strengths, named for the weakest pair that reaches them.
const (
	deuces = 10
	sixes  = 12
	eights = 16
	nines  = 18
	tens   = 20
	jacks  = 24
	queens = 28
)

// Prices, in percent.
const (
	anyTwoPrice   = 15 // up to here a call is right with any cards
	bigRaisePrice = 36 // from here, in the big blind or against a 3-bet, the bet is big
	allInPrice    = 44 // and from here in any seat
)

func played(f *facts.Facts) bool { return f.Done.Has(facts.VPIP) }

func openedJunk(f *facts.Facts) float64 {
	if !f.Done.Has(facts.OpenRaise) || f.Players == 2 {
		return 0
	}
	return weakerThan(f, openFloor[f.Position])
}

func foldedOpener(f *facts.Facts) float64 {
	const beforeLimps = 100
	merit := atLeast(f, openStandard[f.Position])
	if !f.Chances.Has(facts.OpenRaise) || played(f) || merit == 0 {
		return 0
	}
	return beforeLimps + merit
}

func limpedOpener(f *facts.Facts) float64 {
	if !f.Done.Has(facts.OpenLimp) {
		return 0
	}
	return atLeast(f, openStandard[f.Position])
}

// limped takes any limp, the weakest cards first.
func limped(f *facts.Facts) float64 {
	const aboveAces = 41
	points, known := strengthOf(f)
	if !known {
		return 1
	}
	return 1 + aboveAces - points
}

// tooWeakToCall asks more of offsuit cards, which a raiser so often dominates.
func tooWeakToCall(f *facts.Facts) float64 {
	const dominated = 12 // under two high cards
	if f.Start.IsSuited() || f.Track.Omaha() {
		return weakerThan(f, deuces)
	}
	return weakerThan(f, dominated)
}

// calledWeak is a limp or a call outside the blinds.
func calledWeak(f *facts.Facts) float64 {
	cheap := f.RaisePrice > 0 && f.RaisePrice <= anyTwoPrice
	if !played(f) || f.Done.Has(facts.PFR) || f.Position >= poker.SB || f.Players == 2 || cheap {
		return 0
	}
	return tooWeakToCall(f)
}

func defendedJunk(f *facts.Facts) float64 {
	const junk = 3
	switch {
	case !played(f) || f.RaisePrice <= anyTwoPrice:
		return 0
	case f.Position == poker.SB && !f.Chances.Has(facts.Complete):
		return weakerThan(f, deuces)
	case f.Position == poker.BB && !f.Start.IsSuited():
		return weakerThan(f, junk)
	default:
		return 0
	}
}

func foldedToRaise(f *facts.Facts) float64 {
	switch {
	case played(f) || f.RaisePrice == 0:
		return 0
	case f.RaisePrice >= allInPrice || f.Position == poker.BB && f.RaisePrice >= bigRaisePrice:
		return atLeast(f, jacks)
	case f.Position == poker.BB && (f.Start.IsSuited() || f.Chances.Has(facts.FoldBBToSteal)):
		return atLeast(f, sixes)
	case f.Chances.Has(facts.FoldSBToSteal):
		return atLeast(f, eights)
	default:
		return atLeast(f, tens)
	}
}

func reraisedJunk(f *facts.Facts) float64 { return weakerThan(f, deuces) }

func missedReraise(f *facts.Facts) float64 {
	if f.RaisePrice > 0 && f.Raiser >= poker.CO {
		return atLeast(f, tens)
	}
	return atLeast(f, jacks)
}

func foldedToThreeBet(f *facts.Facts) float64 {
	if f.ThreeBetPrice >= bigRaisePrice {
		return atLeast(f, tens+1)
	}
	return atLeast(f, nines)
}

func foughtThreeBet(f *facts.Facts) float64 {
	const goodPrice = 25
	if f.ThreeBetPrice <= goodPrice && !f.Done.Has(facts.FourBet) {
		return 0
	}
	return tooWeakToCall(f)
}

func missedFourBet(f *facts.Facts) float64 { return atLeast(f, queens) }
