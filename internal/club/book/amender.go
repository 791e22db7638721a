package book

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// An amender works out a night's next correction.
type amender struct {
	*Index
	entry *Entry
	base  night.Night    // without the correction
	was   []night.Result // with the last one
	next  Correction
}

// prepareCorrection fills in logged with what e changes, if anything.
func (ix *Index) prepareCorrection(entry *Entry, e Edit, logged *Edit) *problem.Problem {
	if p := e.normalizeCorrection(entry.Field); p != nil {
		return p
	}
	changes := slices.Clone(e.Changes)
	if e.Results != nil {
		changes = ix.changesTo(entry, e.Results)
	} else if p := ix.normalizeChanges(entry, changes); p != nil {
		return p
	}
	last := entry.changes.correction
	a := amender{Index: ix, entry: entry, base: ix.uncorrected(entry.Copies[0].Night, &entry.changes), next: last}
	before := ix.corrected(a.base, last)
	a.base.Date, a.was = cmp.Or(e.Date, a.base.Date), before.Results

	if p := a.setOrder(changes); p != nil {
		return p
	}
	if p := a.setMoney(changes); p != nil {
		return p
	}
	a.setStakes(e)

	if e.Date != entry.Date {
		logged.Date = e.Date
	}
	if !reflect.DeepEqual(a.next, last) {
		logged.Op, logged.Correction = Amend, &a.next
	}
	after := ix.corrected(a.base, a.next)
	ix.joinMerged(&before)
	ix.joinMerged(&after)
	logged.Summary = strings.Join(ix.differences(&before, &after, true), "; ")
	return nil
}

// vouchesForOrder reports whether changes give a place, or are the empty list
// that says the order is right.
func vouchesForOrder(changes []Change) bool {
	if len(changes) == 0 {
		return changes != nil
	}
	return slices.ContainsFunc(changes, func(c Change) bool { return c.Place > 0 })
}

// setOrder keeps an order only if it differs from the copy's, or settles a doubt about that.
func (a *amender) setOrder(changes []Change) *problem.Problem {
	now, recorded := a.next.Order, seatsOf(a.base.Results)
	if now == nil || a.entry.Date == "" {
		now = recorded
	}
	next, p := a.reorder(a.entry, now, changes)
	switch {
	case p != nil:
		return p
	case next != nil:
		next = a.recall(recorded, now, next)
	case vouchesForOrder(changes):
		next, p = number(now, a.entry.Field, false)
	default:
		return nil
	}
	if p == nil && a.base.DateIn(a.zone) == "" {
		p = problem.New(InvalidEdit, "the night never started, so its correction needs a date too")
	}
	inDoubt := !a.base.Finished || a.base.Overlong() || a.base.Note == night.GapNote || a.entry.CopiesDisagree()
	a.next.Order, a.next.Copy = next, a.entry.Copies[0].ID
	if !inDoubt && slices.Equal(seatsOf(resultsOf(next)), recorded) {
		a.next.Order, a.next.Copy = nil, ""
	}
	return p
}

// recall returns the earlier order that next goes back to, or else next. Orders
// that look alike can differ in what a merge hides.
func (a *amender) recall(recorded, now, next []Seat) []Seat {
	looks := func(seats []Seat) uint64 {
		n := night.Night{Field: a.entry.Field, Results: resultsOf(seats)}
		a.joinMerged(&n)
		_, order := a.people.fingerprint(n.Results)
		return order
	}
	wanted := looks(next)
	for _, order := range slices.Backward(append([][]Seat{recorded}, a.entry.changes.orders...)) {
		if looks(order) != wanted {
			continue
		}
		names, players := make(map[string]bool), make(map[string]bool)
		for _, s := range order {
			spelling := a.people.spelled(s.Name)
			names[spelling.id], players[spelling.player] = true, true
		}
		underAnotherName := func(s Seat) bool {
			return players[a.people.idOf(s.Name)] && !names[a.people.spelled(s.Name).id]
		}
		if !slices.ContainsFunc(now, underAnotherName) {
			return order
		}
	}
	return next
}

// setMoney works out the results as they should be, and then keeps of each only
// what the copy does not say already.
func (a *amender) setMoney(changes []Change) *problem.Problem {
	wanted := a.carriedOver(changes)
	recorded := a.corrected(a.base, Correction{Order: a.next.Order}).Results
	entries, firsts := make(map[string][]*night.Result), make(map[string]*night.Result)
	for i := range wanted {
		player := a.people.idOf(wanted[i].Name)
		entries[player] = append(entries[player], &wanted[i])
		firsts[player] = cmp.Or(firsts[player], &recorded[i])
	}
	asked := make(map[string]bool) // the names whose prize was given
	for i := range changes {
		c := &changes[i]
		own := entries[a.holder(c)]
		if c.Remove || own == nil {
			continue
		}
		if p := c.applyTo(own, firsts[a.holder(c)]); p != nil {
			return p
		}
		asked[own[0].Name] = asked[own[0].Name] || c.Winnings.Given
	}
	a.setDetails(recorded, wanted)
	a.setPrizes(wanted, asked)
	return nil
}

// carriedOver returns the results in their new order, each with its details so
// far. Those of a player who is replaced pass to the new one.
func (a *amender) carriedOver(changes []Change) []night.Result {
	heirs := make(map[string]*Change) // by the id of the player replaced
	for i := range changes {
		if c := &changes[i]; c.Player != "" && !c.Remove && a.holder(c) != c.Player {
			heirs[c.Player] = c
		}
	}
	byName, inherited := make(map[string]night.Result), make(map[string]night.Result)
	for _, r := range slices.Backward(a.was) {
		spelling := a.people.spelled(r.Name)
		byName[spelling.id] = r
		if heir := heirs[spelling.player]; heir != nil {
			inherited[a.holder(heir)] = r
		}
	}
	a.next.Prizes = slices.Clone(a.next.Prizes)
	for i, prize := range a.next.Prizes {
		if heir := heirs[a.people.root(a.keyOf(prize).Name)]; heir != nil {
			a.next.Prizes[i].Name = heir.Name
		}
	}
	results := slices.Clone(a.corrected(a.base, a.next).Results)
	for i := range results {
		r := &results[i]
		spelling := a.people.spelled(r.Name)
		old, played := inherited[spelling.player]
		delete(inherited, spelling.player)
		if !played {
			old, played = byName[spelling.id]
		}
		if played {
			old.Name, old.Place, old.Winnings = r.Name, r.Place, r.Winnings
			*r = old
		}
	}
	return results
}

// applyTo changes a player's results in one night: several if merged names both
// played. The change is then to their sums, and the first takes it.
func (c *Change) applyTo(results []*night.Result, recorded *night.Result) *problem.Problem {
	var rest night.Result
	for _, r := range results[1:] {
		addUp(&rest, r)
	}
	total := *results[0]
	addUp(&total, &rest)
	wanted := total
	c.Details.applyTo(&wanted)
	wanted.Winnings = c.Winnings.or(wanted.Winnings)

	first, fits := results[0], true
	// firstsShare is what the first must have for the sum to be as wanted.
	firstsShare := func(own, recorded, total, wanted, rest *float64) *float64 {
		switch {
		case sameAmount(total, wanted):
			return own
		case rest == nil:
			return wanted
		case recorded == nil && sameAmount(wanted, rest):
			return nil
		}
		fits = fits && wanted != nil && *wanted >= *rest
		return sum(wanted, new(-*rest))
	}
	first.Spent = firstsShare(first.Spent, recorded.Spent, total.Spent, wanted.Spent, rest.Spent)
	first.Winnings = firstsShare(first.Winnings, recorded.Winnings, total.Winnings, wanted.Winnings, rest.Winnings)
	first.Rake, first.Knockouts = night.Cents(wanted.Rake-rest.Rake), night.Cents(wanted.Knockouts-rest.Knockouts)
	first.Rebuys, first.AddOns = wanted.Rebuys-rest.Rebuys, wanted.AddOns-rest.AddOns
	if !fits || min(first.Rake, first.Knockouts) < 0 || min(first.Rebuys, first.AddOns) < 0 {
		return problem.New(InvalidEdit,
			"%s and %s are merged and both played that night, and this is less than the second alone has; undo the merge to correct each",
			problem.Excerpt(first.Name), problem.Excerpt(results[1].Name))
	}
	return nil
}

func (a *amender) setDetails(recorded, wanted []night.Result) {
	var details []Details
	for i := range wanted {
		if d := detailsFrom(&recorded[i], &wanted[i]); d != (Details{Name: d.Name}) {
			details = append(details, d)
		}
	}
	// Those of a player who was taken out of the copy are kept, for putting them back.
	listed, inCopy := a.people.finder(wanted), a.people.finder(a.base.Results)
	for _, d := range a.next.Details {
		if a.next.Order != nil && listed.named(d.Name) < 0 && inCopy.named(d.Name) >= 0 {
			details = append(details, d)
		}
	}
	a.next.Details = details
}

// setPrizes corrects the prizes that were asked for, and drops a correction
// that says what would hold without it.
func (a *amender) setPrizes(wanted []night.Result, asked map[string]bool) {
	prizes, rows := make(map[Prize]Prize), make(map[Prize]*night.Result)
	for _, p := range a.next.Prizes {
		prizes[a.keyOf(p)] = p
	}
	var keys []Prize
	for first, end := range ties(wanted) {
		for i := first; i < end; i++ {
			key := a.prizeKey(&wanted[i], end-first)
			keys = append(keys, key)
			if asked[wanted[i].Name] {
				rows[key] = &wanted[i]
				delete(prizes, key)
			}
		}
	}
	a.next.Prizes = sortedPrizes(prizes)
	for i, r := range a.corrected(a.base, a.next).Results {
		if p := keys[i]; rows[p] == &wanted[i] && !sameAmount(r.Winnings, wanted[i].Winnings) {
			p.Amount = wanted[i].Winnings
			if p.Name != "" {
				p.Name = r.Name
			}
			prizes[keys[i]] = p
		}
	}
	a.next.Prizes = sortedPrizes(prizes)
}

func sortedPrizes(prizes map[Prize]Prize) []Prize {
	return slices.SortedFunc(maps.Values(prizes), func(p, q Prize) int {
		return cmp.Or(cmp.Compare(p.Place, q.Place), cmp.Compare(p.Tied, q.Tied), cmp.Compare(p.Name, q.Name))
	})
}

func (a *amender) setStakes(e Edit) {
	if e.BuyIn != nil || e.NoBuyIn {
		a.next.BuyIn = amountFrom(a.base.BuyIn, e.BuyIn)
	}
	if e.PrizePool == nil && !e.NoPrizePool {
		return
	}
	// Going back to a pool that was only worked out lets it follow the spends again.
	wasCorrected := a.next.PrizePool.Given
	a.next.PrizePool = Amount{}
	if n := a.corrected(a.base, a.next); !wasCorrected || !sameAmount(n.Pool(), e.PrizePool) {
		a.next.PrizePool = amountFrom(a.base.PrizePool, e.PrizePool)
	}
}
