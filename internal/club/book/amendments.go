package book

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// amendments are what a night's edits add up to.
type amendments struct {
	edited, removed bool
	pick, date      string

	// The first release logged these in place of the copy's own.
	results     []night.Result
	buyIn, pool *float64

	correction Correction
	orders     [][]Seat // of it and those before it
}

func (ix *Index) amendments(edits []int) amendments {
	var a amendments
	for _, i := range edits {
		switch e := &ix.edits[i]; e.Op {
		case Remove, Restore:
			a.removed = e.Op == Remove
		case Pick:
			a = amendments{removed: a.removed, date: a.date, pick: e.Copy}
		case Revert:
			a = amendments{removed: a.removed}
		case Correct:
			a.date, a.buyIn, a.pool = cmp.Or(e.Date, a.date), cmp.Or(e.BuyIn, a.buyIn), cmp.Or(e.PrizePool, a.pool)
			if e.Results != nil {
				a.results, a.correction = e.Results, Correction{}
			}
		case Amend:
			a.date, a.correction, a.orders = cmp.Or(e.Date, a.date), *e.Correction, append(a.orders, e.Correction.Order)
		}
	}
	a.edited = len(edits) > 0
	return a
}

// corrects reports whether they change a copy with this date.
func (a *amendments) corrects(date string) bool {
	return cmp.Or(a.date, date) != date || a.results != nil || a.buyIn != nil || a.pool != nil || !a.correction.isEmpty()
}

// order returns the finishing order that the organiser has vouched for, or nil.
func (a *amendments) order() []night.Result {
	if a.correction.Order != nil {
		return resultsOf(a.correction.Order)
	}
	return a.results
}

// rankCopies returns a night's copies, the one that stands first, and its edits.
func (ix *Index) rankCopies(sources []*source) (copies []*Copy, changes amendments) {
	var edits []int
	for _, s := range sources {
		copies, edits = append(copies, s.copies...), append(edits, s.edits...)
	}
	slices.Sort(edits)
	changes = ix.amendments(edits)
	slices.SortFunc(copies, func(x, y *Copy) int {
		return cmp.Or(trueFirst(x.ID == changes.pick, y.ID == changes.pick), compareCopies(x, y))
	})
	return copies, changes
}

// uncorrected returns a copy as its [Correction] finds it.
func (ix *Index) uncorrected(recorded *night.Night, a *amendments) night.Night {
	n := *recorded
	n.Date, n.BuyIn, n.PrizePool = cmp.Or(a.date, n.Date), cmp.Or(a.buyIn, n.BuyIn), cmp.Or(a.pool, n.PrizePool)
	if a.results != nil && n.DateIn(ix.zone) != "" {
		n.Results = a.results
		vouch(&n)
	}
	n.Results = ix.people.tellNamesakesApart(n.Results)
	return n
}

// isSettled reports whether the organiser has had the last word on a night's
// order. That is not so once a copy with yet another order has come to stand.
func (ix *Index) isSettled(e *Entry) bool {
	standing, c := e.Copies[0], &e.changes.correction
	switch {
	case standing.ID == e.changes.pick || e.changes.results != nil:
		return true
	case c.Order == nil:
		return false
	}
	_, order := ix.people.fingerprint(e.changes.order())
	stoodThen := func(then *Copy) bool { return then.ID == c.Copy && then.order == standing.order }
	return standing.order == order || slices.ContainsFunc(e.Copies, stoodThen)
}
