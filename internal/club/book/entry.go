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
	ID      string   `json:"id"`
	Aliases []string `json:"aliases,omitempty"`

	Date  string    `json:"date"` // empty for a .tdt that never started
	Start time.Time `json:"start,omitzero"`
	Label string    `json:"night,omitempty"`
	Title string    `json:"title,omitempty"`

	Live   bool         `json:"live"` // it was posted live, whichever copy stands
	Format night.Format `json:"format"`
	File   string       `json:"file,omitempty"`
	Line   int          `json:"line,omitempty"`

	Counts bool `json:"counts"`
	// Reason and Why are the code and the words for a night that does not count.
	Reason problem.Code `json:"reason,omitempty"`
	Why    string       `json:"why,omitempty"`

	BuyIn     *float64 `json:"buyin"`     // as paid
	NetBuyIn  float64  `json:"net_buyin"` // without rake; 0 if none is recorded
	PrizePool *float64 `json:"prize_pool"`
	Results   []Result `json:"results"`
	// Field is how many played, where Results names only some of them; else 0.
	Field int `json:"field_size,omitempty"`
	// Knockouts is empty unless a copy says who knocked out whom.
	Knockouts []Knockout `json:"knockouts,omitempty"`

	Corrected bool     `json:"corrected"`
	Notes     []string `json:"notes,omitempty"`

	// Copies are the different versions of the night, the one that stands first.
	Copies []*Copy `json:"copies"`
	// Disputed is set while copies disagree and the organiser has neither
	// picked one nor corrected the results.
	Disputed bool `json:"disputed"`
	// Future is set if it counts, and is dated after today.
	Future bool `json:"future,omitempty"`
	// Twin is a counted night from another source that is nearly this one.
	Twin string `json:"twin,omitempty"`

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
	PlayerID string `json:"player_id"`
}

// A Copy is one version of a night, as its source gave it.
type Copy struct {
	ID    string       `json:"id"`
	Night *night.Night `json:"night"`
	// Disagrees is set on a finished copy that contradicts the one that stands.
	Disagrees bool `json:"disagrees"`
	// Differences then says what this one has in its place.
	Differences []string `json:"differences,omitempty"`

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
	e.Copies, e.changes = ix.stand(sources)
	standing := e.Copies[0]
	for _, c := range e.Copies[1:] {
		c.Disagrees = c.Night.Finished && !ix.agree(standing, c)
		if c.Disagrees {
			c.Differences = ix.differences(standing.Night, c.Night, c.Night.Format == standing.Night.Format)
			e.Disputed = true
		}
	}
	e.Disputed = e.Disputed && !ix.isSettled(e)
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
			e.doubled = append(e.doubled, ix.people.spelled(names[0]).player)
			e.Notes = append(e.Notes, fmt.Sprintf("%s and %s are merged and both played, so they count once, with the better place.", names[0], names[1]))
		}
	}
	e.Results = make([]Result, len(n.Results))
	for i, r := range n.Results {
		e.Results[i] = Result{r, ix.people.spelled(r.Name).player}
	}
}

// joinMerged makes one result of those of a player who is in n under two
// merged names, most likely for a re-entry: the better place, and the sums.
// It returns the names that it joined.
func (ix *Index) joinMerged(n *night.Night) (pairs [][2]string) {
	var joined []night.Result
	index := make(map[string]int)
	for _, r := range n.Results {
		player := ix.people.spelled(r.Name).player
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
	total.Rebuys, total.AddOns, total.Knockouts = total.Rebuys+r.Rebuys, total.AddOns+r.AddOns, total.Knockouts+r.Knockouts
	total.Spent, total.Winnings, total.Rake = sum(total.Spent, r.Spent), sum(total.Winnings, r.Winnings), total.Rake+r.Rake
}

func sum(x, y *float64) *float64 {
	if x == nil || y == nil {
		return cmp.Or(x, y)
	}
	return new(night.Cents(*x + *y))
}

// agree reports whether two copies tell the same story. Formats differ in what
// they mean by an amount, so money is compared only within one.
func (ix *Index) agree(x, y *Copy) bool {
	m, n := x.Night, y.Night
	sameOrder := x.order == y.order && (m.Field == n.Field || m.Field*n.Field == 0) || ix.isPartOf(n, m) || ix.isPartOf(m, n)
	if !sameOrder || m.Finished != n.Finished || m.Practice != n.Practice || m.Continued != n.Continued {
		return false
	}
	if m.Format != n.Format {
		return true
	}
	differ := func(p, q *float64) bool { return p != nil && q != nil && *p != *q }
	byPlayer := make(map[string]night.Result, len(m.Results))
	for _, r := range m.Results {
		byPlayer[ix.people.spelled(r.Name).player] = r
	}
	return m.DateIn(ix.zone) == n.DateIn(ix.zone) && !differ(m.BuyIn, n.BuyIn) && !differ(m.PrizePool, n.PrizePool) &&
		!slices.ContainsFunc(n.Results, func(r night.Result) bool {
			q := byPlayer[ix.people.spelled(r.Name).player]
			return differ(q.Spent, r.Spent) || differ(q.Winnings, r.Winnings) ||
				countsDiffer(q.Knockouts, r.Knockouts) || countsDiffer(q.Rebuys, r.Rebuys) || countsDiffer(q.AddOns, r.AddOns)
		})
}

// countsDiffer takes 0 for "not recorded".
func countsDiffer[N int | float64](p, q N) bool { return p > 0 && q > 0 && p != q }
