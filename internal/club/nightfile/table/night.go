package table

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

const twoTournaments = "two tournaments on one date need a night column to tell them apart"

// addNights adds a sheet's nights to batch.
func (r *reading) addNights(batch *night.Batch, s *sheet) {
	var absent []*row
	for _, g := range groupRows(s.rows, &r.dates) {
		absent = append(absent, r.leaveOutAbsentees(g)...)
		b, line, p := r.night(g, s.format())
		if p != nil {
			which := "the night of " + g.date
			if g.date == "" {
				which = "its night"
			}
			batch.Skip(s.locate(problem.New(p.Code, "%s; %s is left out", p.Message, which), r.file, line))
			continue
		}
		if p := b.fieldInDoubt(); p != nil {
			batch.Note(s.locate(p, r.file, line))
		}
		batch.Nights = append(batch.Nights, b.Night)
	}
	if len(absent) > 0 {
		batch.Note(s.locate(absenceNote(absent), r.file, absent[0].line))
	}
}

// night builds one night, or returns the line at fault and why.
func (r *reading) night(g *group, format night.Format) (*builder, int, *problem.Problem) {
	first := g.rows[0]
	b := &builder{amounts: &r.amounts, lines: make(map[string]int, len(g.rows))}
	b.Night = night.Night{Format: format, Date: g.date, Label: first.cells[colNight], Title: first.title, File: r.file, Line: first.line}
	for _, row := range g.rows {
		if row.fault != nil {
			return nil, row.line, row.fault
		}
	}
	for _, row := range g.rows {
		if p := b.add(row); p != nil {
			return nil, row.line, p
		}
	}
	p := b.finish()
	return b, first.line, p
}

// A builder makes a night from its rows.
type builder struct {
	night.Night
	amounts *notation.Amounts
	buyIns  []*float64     // by result
	extras  []float64      // by result: what rebuys and add-ons cost
	lines   map[string]int // by name key
	fields  []int          // the sizes of the field that rows give
}

func (b *builder) add(r *row) *problem.Problem {
	c := cellReader{row: r, amounts: b.amounts}
	result := night.Result{
		Name: c.name(), Place: c.place(),
		Rebuys: c.count(colRebuys), AddOns: c.count(colAddOns), Knockouts: c.share(colKnockouts),
		Spent: c.amount(colSpent), Winnings: c.amount(colWinnings),
	}
	buyIn, pool := c.amount(colBuyIn), c.amount(colPool)
	b.extras = append(b.extras, c.total(colRebuysPaid, colAddOnsPaid))
	if field := c.count(colField); field > 0 {
		b.fields = append(b.fields, field)
	}
	b.Practice = c.flag(colPractice) || b.Practice
	b.Continued = c.flag(colContinued) || b.Continued
	key := night.NameKey(result.Name)
	switch {
	case c.fault != nil:
		return c.fault
	case b.lines[key] != 0:
		return problem.New(night.DuplicatePlayer, "%s is on line %d too (%s)", problem.Excerpt(result.Name), b.lines[key], twoTournaments)
	case pool != nil && b.PrizePool != nil && night.Cents(*pool) != night.Cents(*b.PrizePool):
		return problem.New(night.Invalid, "the prize pool is %g here and %g above", *pool, *b.PrizePool)
	}
	b.lines[key], b.PrizePool = r.line, cmp.Or(b.PrizePool, pool)
	b.Results = append(b.Results, result)
	b.buyIns = append(b.buyIns, buyIn)
	return nil
}

func (b *builder) finish() *problem.Problem {
	b.settleBuyIn()
	b.addExtras()
	inPlace := make(map[int]int)
	for i := range b.Results {
		inPlace[b.Results[i].Place]++
	}
	if inPlace[1] > 1 && inPlace[2] > 1 && inPlace[3] > 1 {
		return problem.New(night.Invalid, "first, second and third place are each given twice (%s)", twoTournaments)
	}
	// Blank places mean "still in" only while there is no winner.
	b.Finished = inPlace[0] == 0 || inPlace[1] > 0 && !b.Continued
	if i := slices.IndexFunc(b.Results, func(r night.Result) bool { return r.Place == 0 }); i >= 0 && b.Finished {
		return problem.New(night.Invalid,
			"%s has no place, though the night has a winner; give one, or write DNP for a player who was absent",
			problem.Excerpt(b.Results[i].Name))
	}
	if len(b.fields) > 0 && b.fieldInDoubt() == nil {
		b.Field = b.fields[0]
	}
	return b.Normalize()
}

// fieldInDoubt returns a note if the size of the field cannot be right.
func (b *builder) fieldInDoubt() *problem.Problem {
	if len(b.fields) == 0 {
		return nil
	}
	least, most := slices.Min(b.fields), slices.Max(b.fields)
	switch {
	case least != most:
		return problem.New(UnreadColumn, "the night of %s is said to have both %d and %d players, so only the %d listed are counted",
			b.Date, least, most, len(b.Results))
	case most < len(b.Results):
		return problem.New(UnreadColumn,
			"the night of %s is said to have %d players, but the %d listed are counted", b.Date, most, len(b.Results))
	}
	return nil
}

// settleBuyIn finds the usual buy-in. Any other is what that player spent,
// unless the table says: many clubs add rebuys into this column.
func (b *builder) settleBuyIn() {
	var given []float64
	for _, buyIn := range b.buyIns {
		if buyIn != nil {
			given = append(given, *buyIn)
		}
	}
	if len(given) == 0 {
		return
	}
	b.BuyIn = new(night.Usual(given))
	if slices.Min(given) == slices.Max(given) {
		return
	}
	for i, buyIn := range b.buyIns {
		b.Results[i].Spent = cmp.Or(b.Results[i].Spent, buyIn)
	}
}

// addExtras works out the spend where a table gives rebuys and add-ons as money.
func (b *builder) addExtras() {
	if b.BuyIn == nil || slices.Max(b.extras) == 0 {
		return
	}
	for i, extra := range b.extras {
		if r := &b.Results[i]; r.Spent == nil || r.Spent == b.buyIns[i] {
			r.Spent = new(*cmp.Or(b.buyIns[i], b.BuyIn) + extra)
		}
	}
}
