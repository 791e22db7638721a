package book

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// An Entry is one night of the history: its best copy, with the organiser's
// edits and the players' current names.
type Entry struct {
	// ID is that of the most trusted format the night has come in. When a more
	// trusted one arrives, the old id moves to Aliases and keeps working.
	ID      string
	Aliases []string

	Date  string // empty for a .tdt that never started
	Start time.Time
	Label string
	Title string

	Live   bool // it was posted live, whichever copy stands
	Format night.Format
	File   string
	Line   int

	Counts bool
	// Reason and Why are the code and the words for a night that does not count.
	Reason problem.Code
	Why    string

	BuyIn     *float64 // as paid
	NetBuyIn  float64  // without rake; 0 if none is recorded
	PrizePool *float64
	Results   []Result
	// Field is how many played, where Results names only some of them; else 0.
	Field int
	// Knockouts is empty unless a copy says who knocked out whom.
	Knockouts []Knockout

	Corrected bool
	Notes     []string

	// Copies are the different versions of the night, the one that stands first.
	Copies []*Copy
	// Disputed is set while copies disagree and the organiser has neither
	// picked one nor corrected the results.
	Disputed bool
	// Future is set if it counts, and is dated after today.
	Future bool
	// Twin is a counted night from another source that is nearly this one.
	Twin string

	verdict   *problem.Problem
	changes   amendments
	namesakes []*problem.Problem
	doubled   []string // the players who are in it under two merged names
	gaps      bool     // in the places, as they were given
	position  position
	formats   uint // a bit for each format it has come in
}

// A Result is a night.Result under the player's current name.
type Result struct {
	night.Result
	PlayerID string
}

// A Copy is one version of a night, as its source gave it.
type Copy struct {
	ID    string
	Night *night.Night
	// Disagrees is set on a finished copy that contradicts the one that stands.
	Disagrees bool
	// Differences then says what this one has in its place.
	Differences []string

	roster, order uint64
}

// Size returns how many played, named or not.
func (e *Entry) Size() int { return max(e.Field, len(e.Results)) }

// Source returns "live" or "history".
func (e *Entry) Source() string {
	if e.Live {
		return "live"
	}
	return "history"
}

// Winners returns the names in first place: several after a chop, and none
// while the night is unfinished.
func (e *Entry) Winners() []string {
	var names []string
	for _, r := range e.Results {
		if r.Place == 1 {
			names = append(names, r.Name)
		}
	}
	return names
}

// CopiesDisagree reports whether any copy contradicts the one that stands,
// even if the organiser has settled that.
func (e *Entry) CopiesDisagree() bool {
	return slices.ContainsFunc(e.Copies, func(c *Copy) bool { return c.Disagrees })
}

// NeedsReview reports whether the night does not count, or is in doubt.
func (e *Entry) NeedsReview() bool { return !e.Counts || e.Disputed || e.Twin != "" || e.Future }

func (e *Entry) plainResults() []night.Result {
	results := make([]night.Result, len(e.Results))
	for i := range e.Results {
		results[i] = e.Results[i].Result
	}
	return results
}

// newEntry makes one night of its sources, given the most trusted first.
func (ix *Index) newEntry(sources []*source) *Entry {
	e := &Entry{ID: sources[0].id, Live: sources[0].format == night.Live}
	for i, s := range sources {
		if i > 0 {
			e.Aliases = append(e.Aliases, s.id)
		}
		e.formats |= 1 << formatRank(s.format)
	}
	e.Copies, e.changes = ix.rankCopies(sources)
	standing := e.Copies[0]
	for _, c := range e.Copies[1:] {
		c.Disagrees = c.Night.Finished && !ix.agree(standing, c)
		if c.Disagrees {
			c.Differences = ix.differences(standing.Night, c.Night, c.Night.Format == standing.Night.Format)
		}
	}
	e.Disputed = e.CopiesDisagree() && !ix.isSettled(e)
	n := ix.corrected(ix.uncorrected(standing.Night, &e.changes), e.changes.correction)
	ix.fill(e, &n)
	e.Knockouts = ix.knockoutsOf(e)
	e.Corrected = e.changes.corrects(standing.Night.DateIn(ix.zone))
	e.namesakes = ix.people.namesakes(standing.Night.Results, e.Results)
	for _, p := range e.namesakes {
		e.Notes = append(e.Notes, p.Message)
	}

	verdict := n.Verdict()
	if e.changes.removed && !e.Live {
		verdict = problem.New(Removed, "the organiser removed it")
	}
	e.Counts = verdict == nil
	if !e.Counts {
		e.Reason, e.Why, e.verdict = verdict.Code, night.InFull(verdict).Message, verdict
	}
	e.Future = e.Counts && ix.horizon != "" && e.Date > ix.horizon
	if e.Future {
		e.Notes = append(e.Notes, futureDate(e).Message)
	}
	return e
}

// fill gives e the facts of n, with each player in the results once.
func (ix *Index) fill(e *Entry, n *night.Night) {
	e.Date, e.Start, e.Label, e.Title = n.DateIn(ix.zone), n.StartIn(ix.zone), n.Label, n.Title
	if n.Date != "" && !n.Start.IsZero() {
		if f, _ := ix.faceOn(n.Date, n); !f.hasClock {
			e.Start = time.Time{} // it belongs to a date that was wrong
		}
	}
	e.position = positionOf(n, e.Date, e.ID)
	e.position.start = e.Start
	e.Format, e.File, e.Line = n.Format, n.File, n.Line
	e.BuyIn, e.NetBuyIn, e.PrizePool = n.BuyIn, n.NetBuyIn(), n.Pool()
	e.gaps = n.Note == night.GapNote
	if n.Note != "" {
		e.Notes = append(e.Notes, n.Note)
	}
	if isPartial(n) {
		e.Field, e.Notes = n.Field, append(e.Notes, partialNote(n))
	}
	if ix.people.anyMerged(n.Results) {
		for _, names := range ix.joinMerged(n) {
			e.doubled = append(e.doubled, ix.people.idOf(names[0]))
			e.Notes = append(e.Notes,
				fmt.Sprintf("%s and %s are merged and both played, so they count once, with the better place.", names[0], names[1]))
		}
	}
	e.Results = make([]Result, len(n.Results))
	for i, r := range n.Results {
		e.Results[i] = Result{r, ix.people.idOf(r.Name)}
	}
}

// joinMerged makes one result of those of a player who is in n under two
// merged names, most likely for a re-entry: the better place, and the sums.
// It returns the names that it joined.
func (ix *Index) joinMerged(n *night.Night) (pairs [][2]string) {
	var joined []night.Result
	index := make(map[string]int)
	for _, r := range n.Results {
		player := ix.people.idOf(r.Name)
		i, twice := index[player]
		if !twice {
			index[player], joined = len(joined), append(joined, r)
			continue
		}
		addUp(&joined[i], &r)
		pairs = append(pairs, [2]string{joined[i].Name, r.Name})
	}
	if len(pairs) == 0 {
		return nil
	}
	if !isPartial(n) { // a partial night keeps its field, and so its places
		night.Renumber(joined)
	}
	n.Results = joined
	return pairs
}

// addUp adds the money and counts of r to total.
func addUp(total, r *night.Result) {
	total.Rebuys += r.Rebuys
	total.AddOns += r.AddOns
	total.Knockouts += r.Knockouts
	total.Rake += r.Rake
	total.Spent, total.Winnings = sum(total.Spent, r.Spent), sum(total.Winnings, r.Winnings)
}

func sum(x, y *float64) *float64 {
	if x == nil || y == nil {
		return cmp.Or(x, y)
	}
	return new(night.Cents(*x + *y))
}
