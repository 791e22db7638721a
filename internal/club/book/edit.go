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
	Correct Op = "correct" // Night, and any of Date, Results, BuyIn and PrizePool, or of a Request
	Amend   Op = "amend"   // Night, Correction and perhaps Date; Prepare makes it of a Correct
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
	// ID and Aliases are filled in by [Index.Prepare]. Aliases keep the edit
	// working if the upload that gave the night its id is deleted.
	ID      string   `json:"id,omitempty"`
	Op      Op       `json:"op"`
	Night   string   `json:"night,omitempty"`
	Aliases []string `json:"aliases,omitempty"`
	Copy    string   `json:"copy,omitempty"`
	// Whole applies the edit to all of those ids, so that a revert also parts two
	// nights that a wrong correction has made one.
	Whole bool `json:"whole,omitempty"`

	Date      string         `json:"date,omitempty"`
	Results   []night.Result `json:"results,omitempty"`
	BuyIn     *float64       `json:"buyin,omitempty"`
	PrizePool *float64       `json:"prize_pool,omitempty"`

	// Correction replaces the night's earlier one. Summary says what that changed.
	Correction *Correction `json:"correction,omitempty"`
	Summary    string      `json:"summary,omitempty"`

	Player string `json:"player,omitempty"`
	Into   string `json:"into,omitempty"`
	Name   string `json:"name,omitempty"`

	Signature
	Request `json:"-"`
}

// A Signature says who made an edit, and when. The first release noted neither.
type Signature struct {
	Token string    `json:"token,omitempty"` // its id
	Label string    `json:"label,omitempty"`
	At    time.Time `json:"at,omitzero"`
}

// A Request is what an edit may ask for that is not logged as it is.
type Request struct {
	// Revision, if set, must be the night's [Entry.Revision].
	Revision string
	// Changes stand in place of Results. An empty list vouches for the order as it is.
	Changes              []Change
	NoBuyIn, NoPrizePool bool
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
		return cmp.Or(need(e.Night, "a night"), e.normalizeCorrection(0))
	case Amend:
		if e.Correction == nil {
			return problem.New(InvalidEdit, "the edit needs a correction")
		}
		return cmp.Or(need(e.Night, "a night"), checkStakes(e.Date, nil, nil), e.Correction.check())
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

// normalizeCorrection takes the night's Field, if it has one.
func (e *Edit) normalizeCorrection(field int) *problem.Problem {
	setsStakes := e.BuyIn != nil || e.PrizePool != nil || e.NoBuyIn || e.NoPrizePool
	switch {
	case e.Date == "" && e.Results == nil && e.Changes == nil && !setsStakes:
		return problem.New(InvalidEdit, "a correction needs a date, results, changes, a buy-in or a prize pool")
	case e.Results != nil && e.Changes != nil:
		return problem.New(InvalidEdit, "a correction takes the whole results or changes to them, not both")
	case e.BuyIn != nil && e.NoBuyIn, e.PrizePool != nil && e.NoPrizePool:
		return problem.New(InvalidEdit, "an amount cannot be both given and cleared")
	}
	n := night.Night{
		Format: night.JSON, Date: cmp.Or(e.Date, anyDate), Finished: e.Results != nil, Field: field,
		Results: slices.Clone(e.Results), BuyIn: e.BuyIn, PrizePool: e.PrizePool,
	}
	p := n.Normalize()
	e.Results = n.Results
	return p
}

// targets returns the sources that a night's edit applies to.
func (e *Edit) targets(sources map[string]*source) (found []*source) {
	for _, id := range append([]string{e.Night}, e.Aliases...) {
		if s := sources[id]; s != nil && (e.Whole || found == nil) {
			found = append(found, s)
		}
	}
	return found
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
