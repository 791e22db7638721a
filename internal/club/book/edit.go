package book

import (
	"cmp"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// An Op is a kind of edit.
type Op string

// The edits, each with the fields of Edit that it takes.
const (
	Remove  Op = "remove"  // Night
	Restore Op = "restore" // Night
	Correct Op = "correct" // Night, and any of Date, Results, BuyIn and PrizePool
	Pick    Op = "pick"    // Night, Copy; it drops earlier corrections of all but the date
	Revert  Op = "revert"  // Night; it drops all corrections and the pick
	Rename  Op = "rename"  // Player, Name
	Merge   Op = "merge"   // Player, Into; Into keeps its id and name
	// Unmerge takes Player out again, or else whoever was last merged into
	// Player. With Name it releases that former name of Player instead.
	Unmerge Op = "unmerge"
)

// An Edit is one change by the organiser. A log of them is plain data.
type Edit struct {
	// ID and Aliases are filled in by [Book.Prepare]. Aliases keep the edit
	// working if the upload that gave the night its id is deleted.
	ID      string   `json:"id,omitempty"`
	Op      Op       `json:"op"`
	Night   string   `json:"night,omitempty"`
	Aliases []string `json:"aliases,omitempty"`
	Copy    string   `json:"copy,omitempty"`

	Date      string         `json:"date,omitempty"`
	Results   []night.Result `json:"results,omitempty"`
	BuyIn     *float64       `json:"buyin,omitempty"`
	PrizePool *float64       `json:"prize_pool,omitempty"`

	Player string `json:"player,omitempty"`
	Into   string `json:"into,omitempty"`
	Name   string `json:"name,omitempty"`
}

// Normalize checks what can be checked without a book, and cleans the edit's
// names and results. It is for logs that come from a file; Prepare calls it.
func (e *Edit) Normalize() *problem.Problem {
	var p *problem.Problem
	switch e.Op {
	case Remove, Restore, Revert:
		return need(e.Night, "a night")
	case Pick:
		return cmp.Or(need(e.Night, "a night"), need(e.Copy, "a copy"))
	case Correct:
		return cmp.Or(need(e.Night, "a night"), e.normalizeCorrection())
	case Rename:
		e.Name, p = night.CleanName(e.Name)
		return cmp.Or(need(e.Player, "a player"), p)
	case Merge:
		return cmp.Or(need(e.Player, "a player"), need(e.Into, "a player to merge into"))
	case Unmerge:
		return need(e.Player, "a player")
	}
	return problem.New(InvalidEdit, "%s is not a kind of edit", problem.Excerpt(string(e.Op)))
}

func need(id, what string) *problem.Problem {
	if id == "" {
		return problem.New(InvalidEdit, "the edit needs the id of %s", what)
	}
	return nil
}

func (e *Edit) normalizeCorrection() *problem.Problem {
	if e.Date == "" && e.Results == nil && e.BuyIn == nil && e.PrizePool == nil {
		return problem.New(InvalidEdit, "a correction needs a date, results, a buy-in or a prize pool")
	}
	const anyDate = "2000-01-01"
	n := night.Night{
		Format: night.JSON, Date: cmp.Or(e.Date, anyDate), Finished: e.Results != nil,
		Results: slices.Clone(e.Results), BuyIn: e.BuyIn, PrizePool: e.PrizePool,
	}
	p := n.Normalize()
	e.Results = n.Results
	return p
}

// target returns the source that a night's edit applies to, or nil.
func (e *Edit) target(sources map[string]*source) *source {
	s := sources[e.Night]
	for _, alias := range e.Aliases {
		s = cmp.Or(s, sources[alias])
	}
	return s
}

// joinLogs puts imported logs before the club's own. Exports of one club share
// their edits, so the longest goes first and sets their order.
func joinLogs(imported [][]Edit, own []Edit) []Edit {
	seen := make(map[string]bool)
	for _, e := range own {
		seen[e.ID] = true
	}
	logs := slices.SortedFunc(slices.Values(imported), func(x, y []Edit) int {
		return cmp.Or(cmp.Compare(len(y), len(x)), slices.CompareFunc(x, y, func(d, e Edit) int { return cmp.Compare(d.ID, e.ID) }))
	})
	var joined []Edit
	for _, e := range slices.Concat(logs...) {
		if e.ID == "" || !seen[e.ID] {
			joined, seen[e.ID] = append(joined, e), true
		}
	}
	return append(joined, own...)
}

// amendments are what a night's edits add up to.
type amendments struct {
	removed     bool
	pick, date  string
	results     []night.Result
	buyIn, pool *float64
}

func (b *Book) amendments(edits []int) amendments {
	var a amendments
	for _, i := range edits {
		switch e := &b.edits[i]; e.Op {
		case Remove, Restore:
			a.removed = e.Op == Remove
		case Pick:
			a = amendments{removed: a.removed, date: a.date, pick: e.Copy}
		case Revert:
			a = amendments{removed: a.removed}
		case Correct:
			a.date, a.buyIn, a.pool = cmp.Or(e.Date, a.date), cmp.Or(e.BuyIn, a.buyIn), cmp.Or(e.PrizePool, a.pool)
			if e.Results != nil {
				a.results = e.Results
			}
		}
	}
	return a
}

func (a *amendments) corrects() bool {
	return a.date != "" || a.results != nil || a.buyIn != nil || a.pool != nil
}

func (a *amendments) applyTo(n night.Night, zone *time.Location) night.Night {
	n.Date, n.BuyIn, n.PrizePool = cmp.Or(a.date, n.Date), cmp.Or(a.buyIn, n.BuyIn), cmp.Or(a.pool, n.PrizePool)
	// The organiser vouches for the order, so a late last bust-out no longer matters.
	if a.results != nil && n.DateIn(zone) != "" {
		n.Results, n.Finished, n.End, n.Note = a.results, true, time.Time{}, ""
	}
	return n
}
