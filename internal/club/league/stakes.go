package league

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league/formula"
)

// stakes is a night's money as a formula sees it, with every gap filled.
type stakes struct {
	buyIn, pool   float64 // without rake
	rake, allRake float64 // on one buy-in, and on all that was paid
	flat          bool    // everyone spent the buy-in, whatever the record says
	notes         []NoteCode
}

func (s *stakes) spentBy(r *Result) float64 {
	if s.flat || orZero(r.Spent) == 0 {
		return s.buyIn
	}
	return *r.Spent
}

func (s *stakes) rakePaidBy(r *Result) float64 {
	if s.flat || orZero(r.Spent)+r.Rake == 0 {
		return s.rake
	}
	return r.Rake
}

func (r *rule) readsStakes() bool {
	return r.reads.HasAny(formula.BuyIn, formula.Spent, formula.Pool)
}

// stakesOf applies the rules for free nights and missing money.
func (r *rule) stakesOf(n *Tournament, freeBuyIn *float64) stakes {
	if !r.readsStakes() {
		return stakes{flat: true}
	}
	s := r.netStakes(n, freeBuyIn)
	s.rake = rakeOf(n)
	s.allRake = float64(s.rake * float64(n.size()-len(n.Results)))
	for i := range n.Results {
		if res := &n.Results[i]; s.flat || res.Spent == nil {
			s.allRake += s.rake
		} else {
			s.allRake += res.Rake
		}
	}
	s.allRake = tidy(s.allRake)
	readsNet := r.expression.Reads().HasAny(formula.BuyIn, formula.Spent, formula.Pool)
	s.notes = noteIf(s.notes, readsNet && s.rake+s.allRake > 0, NoteRakeLeftOut)
	return s
}

// rakeOf returns the rake on a buy-in: as recorded, or else the least that anyone paid.
func rakeOf(n *Tournament) (rake float64) {
	if n.BuyIn != nil {
		return n.Rake
	}
	for _, r := range n.Results {
		if r.Rake > 0 && (rake == 0 || r.Rake < rake) {
			rake = r.Rake
		}
	}
	return rake
}

func (r *rule) netStakes(n *Tournament, freeBuyIn *float64) stakes {
	buyIn, known := buyInOf(n)
	switch {
	case buyIn > 0:
		return r.paidStakes(n, buyIn)
	case freeBuyIn != nil:
		return flatStakes(n, *freeBuyIn, NoteSeasonBuyIn)
	case r.needsStake:
		return flatStakes(n, 1, NoteUnitStake)
	case !known:
		return flatStakes(n, 0, NoteScoredAsFree)
	}
	return stakes{pool: poolOf(n, 0), notes: []NoteCode{NoteFreeEntry}}
}

func flatStakes(n *Tournament, buyIn float64, why NoteCode) stakes {
	return stakes{buyIn: buyIn, pool: buyIn * float64(n.size()), flat: true, notes: []NoteCode{why}}
}

func (r *rule) paidStakes(n *Tournament, buyIn float64) stakes {
	s := stakes{buyIn: buyIn, pool: poolOf(n, buyIn)}
	readsPool := r.reads.HasAny(formula.Pool)
	spendAssumed := r.reads.HasAny(formula.Spent) &&
		slices.ContainsFunc(n.Results, func(res Result) bool { return orZero(res.Spent) == 0 })
	s.notes = noteIf(s.notes, n.BuyIn == nil && (spendAssumed || r.reads.HasAny(formula.BuyIn)), NoteBuyInAssumed)
	s.notes = noteIf(s.notes, spendAssumed, NoteSpendAssumed)
	s.notes = noteIf(s.notes, r.reads.HasAny(formula.Spent, formula.Pool) && hasUnpricedRebuys(n), NoteRebuysUnpriced)
	s.notes = noteIf(s.notes, readsPool && s.pool > 0 && outgrowsPool(n, s.pool), NotePoolExceeded)
	s.notes = noteIf(s.notes, readsPool && n.Pool == nil, NotePoolAssumed)
	s.notes = noteIf(s.notes, readsPool && s.pool == 0, NoteNoPool)
	return s
}

func hasUnpricedRebuys(n *Tournament) bool {
	return slices.ContainsFunc(n.Results, func(r Result) bool { return r.Spent == nil && r.Rebuys+r.AddOns > 0 })
}

// outgrowsPool reports whether the prizes show money that the record lacks.
// Where every spend is known, larger prizes are the organiser's own choice.
func outgrowsPool(n *Tournament, pool float64) bool {
	const rounding = 1.02
	prizes, spendMissing := 0.0, false
	for _, r := range n.Results {
		prizes, spendMissing = prizes+orZero(r.Winnings), spendMissing || r.Spent == nil
	}
	return spendMissing && prizes > pool*rounding
}

// buyInOf returns the buy-in as recorded, or as the night's other money shows it.
func buyInOf(n *Tournament) (buyIn float64, known bool) {
	if n.BuyIn != nil {
		return *n.BuyIn, true
	}
	for _, r := range n.Results {
		known = known || r.Spent != nil
		if spent := orZero(r.Spent); spent > 0 && (buyIn == 0 || spent < buyIn) {
			buyIn = spent
		}
	}
	if !known && orZero(n.Pool) > 0 {
		return *n.Pool / float64(n.size()), true
	}
	return buyIn, known
}

// poolOf returns the pool as recorded, or else the sum of what was spent.
func poolOf(n *Tournament, buyIn float64) float64 {
	if n.Pool != nil {
		return *n.Pool
	}
	pool := buyIn * float64(n.size()-len(n.Results))
	for _, r := range n.Results {
		if r.Spent == nil {
			pool += buyIn
		} else {
			pool += *r.Spent
		}
	}
	return tidy(pool)
}

// checkNight refuses figures that cannot be scored. Money is checked only
// where it is read, so that a bad spend does not hold up a table by place.
func (r *rule) checkNight(n *Tournament) *refusal.Error {
	bad := func(amount *float64) bool { return !within(orZero(amount), 0, maxAmount) }
	stakes, winnings := r.readsStakes(), r.reads.HasAny(formula.Winnings)
	if stakes && (bad(n.BuyIn) || bad(n.Pool)) {
		return nightError(InvalidNight, n, "its buy-in and prize pool must be from 0 to %g", maxAmount)
	}
	for i := range n.Results {
		res := &n.Results[i]
		switch {
		case res.Place < 1:
			return nightError(InvalidNight, n, "%s has no place", problem.Excerpt(res.Name))
		case stakes && bad(res.Spent), winnings && bad(res.Winnings):
			return nightError(InvalidNight, n, "the spend and winnings of %s must be from 0 to %g", problem.Excerpt(res.Name), maxAmount)
		case res.Rebuys < 0, res.AddOns < 0, bad(&res.Knockouts):
			return nightError(InvalidNight, n, "%s has an impossible number of rebuys, add-ons or knockouts", problem.Excerpt(res.Name))
		}
	}
	return nil
}
