// Package night defines one tournament night, whatever it was read from, and
// the rules for whether it counts.
//
// Package nightfile reads nights from files and live posts. Package book turns
// a club's nights and edits into its history and its players.
package night

import (
	"math"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// The rules and limits of a night.
const (
	MinPlayers = 4              // fewer do not count
	MaxSpan    = 16 * time.Hour // start to last bust-out, for a night from a file

	MaxFileSize = 16 << 20
	MaxNesting  = 200
	MaxPlayers  = 10_000  // in one night
	MaxNights   = 100_000 // in one file

	maxName   = 100  // characters in a player's name
	maxText   = 200  // characters in an id, label or title
	maxFile   = 1000 // characters in a file's name
	maxCount  = 100_000
	maxAmount = 1e13
	firstYear = 1970
	lastYear  = 2099
)

// Why a night that was read does not count.
const (
	Practice      problem.Code = "practice"
	Continued     problem.Code = "continued"
	Unfinished    problem.Code = "unfinished"
	TooFewPlayers problem.Code = "too_few_players"
	SpanTooLong   problem.Code = "span_too_long"
)

// Why a night cannot be read, beside the codes of package problem.
const (
	Invalid         problem.Code = "invalid_night"
	DuplicatePlayer problem.Code = "duplicate_player"
)

// A Format is the kind of source a night comes from. Each has its own way of
// telling two copies of a night from two nights.
type Format string

// Live nights are posted by tournament software; the others are history.
const (
	Live       Format = "live"
	TDT        Format = "tdt"
	JSON       Format = "json"
	Report     Format = "td_report" // The Tournament Director's HTML export
	PokerStars Format = "pokerstars"
	ClockLog   Format = "clock_log"
	Table      Format = "table"
	Grid       Format = "grid" // a sheet with places, players or nights across the top
)

// Formats run from the most trusted to the least.
var Formats = [...]Format{Live, TDT, JSON, Report, PokerStars, ClockLog, Table, Grid}

// A Night is one copy of a tournament's results, as its source gives it. It
// does not depend on the club's time zone and holds nothing about a person but
// a name, so it can be stored as it is.
type Night struct {
	Format Format `json:"format"`
	// ID is the source's own: the .tdt's UUID or the caller's id.
	ID string `json:"id,omitempty"`
	// Label tells apart the nights of one date: a table's night column.
	Label string `json:"night,omitempty"`
	Title string `json:"title,omitempty"`
	// Season is the league and season that the source files the night under.
	Season string `json:"season_label,omitempty"`

	// Date is YYYY-MM-DD where the club plays. Without it, Start gives the date.
	Date  string    `json:"date,omitempty"`
	Start time.Time `json:"start,omitzero"`
	End   time.Time `json:"end,omitzero"` // the last bust-out so far
	// WallClock says that the source has no time zone, so Start and End are the
	// club's local times, written as UTC.
	WallClock bool `json:"wall_clock,omitempty"`

	Finished  bool `json:"finished"`
	Practice  bool `json:"practice,omitempty"`
	Continued bool `json:"continued,omitempty"` // the event went on to another day

	// BuyIn is the usual price of entry, without bounties. Rake is the part of
	// it that the house keeps. Amounts are nil where the source has none.
	BuyIn     *float64 `json:"buyin,omitempty"`
	Rake      float64  `json:"rake,omitempty"`
	PrizePool *float64 `json:"prize_pool,omitempty"`

	// Results run from the players still in, then the winner, to the first out.
	Results []Result `json:"results"`
	// Field is how many played, where Results names only some of them; else 0.
	Field int `json:"field_size,omitempty"`
	// KnockedOut says who knocked out whom, where the source does.
	KnockedOut []Knockout `json:"knocked_out,omitempty"`

	// Note says what was changed in reading the night, if anything.
	Note string `json:"note,omitempty"`
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Repeated says that the same file has another night with this date and
	// order, so that one is not this one sent again under a new label.
	Repeated bool `json:"repeated,omitempty"`
}

// A Result is how one player did in one night.
type Result struct {
	Name string `json:"name"`
	// Place is 0 while the player is still in. Ties share the best place and
	// the next one skips: 1, 2, 2, 4.
	Place  int `json:"place,omitempty"`
	Rebuys int `json:"rebuys,omitempty"`
	AddOns int `json:"addons,omitempty"`
	// Knockouts may be a fraction, where a table shares one out.
	Knockouts float64 `json:"knockouts,omitempty"`

	// Spent is buy-in, rebuys and add-ons, without bounties. Rake is the part
	// of it that the house keeps.
	Spent    *float64 `json:"spent,omitempty"`
	Rake     float64  `json:"rake,omitempty"`
	Winnings *float64 `json:"winnings,omitempty"`
}

// Verdict returns why the night does not count, or nil if it does.
func (n *Night) Verdict() *problem.Problem {
	switch {
	case n.Practice:
		return problem.New(Practice, "it is a practice tournament")
	case n.Continued:
		return problem.New(Continued, "the event went on to another day; its last day counts")
	case !n.Finished:
		return problem.New(Unfinished, "it is not finished; send it again once it has a winner, or correct its results")
	case n.Size() < MinPlayers:
		return problem.New(TooFewPlayers, "a night needs %d players and this one has %d", MinPlayers, n.Size())
	case n.Overlong():
		return problem.New(SpanTooLong,
			"its last bust-out is %.1f hours after its start, over the limit of %.0f, so it was edited later and its "+
				"order may not be the night's; send an earlier save, or correct its results",
			n.End.Sub(n.Start).Hours(), MaxSpan.Hours())
	}
	return nil
}

// Size returns how many played, named or not.
func (n *Night) Size() int { return max(n.Field, len(n.Results)) }

// StartIn returns when the night started, for a club in zone.
func (n *Night) StartIn(zone *time.Location) time.Time {
	t := n.Start
	if !n.WallClock || t.IsZero() {
		return t
	}
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, zone).UTC()
}

// Overlong reports whether the night comes from a file and spans more than MaxSpan.
func (n *Night) Overlong() bool {
	return n.Format != Live && !n.Start.IsZero() && n.End.Sub(n.Start) > MaxSpan
}

// DateIn returns the night's date for a club in zone, or "" if it never started.
func (n *Night) DateIn(zone *time.Location) string {
	if n.Date != "" || n.Start.IsZero() {
		return n.Date
	}
	return n.Start.In(zone).Format(time.DateOnly)
}

// NetBuyIn returns the buy-in without rake, the b of league formulas, or 0 if
// none is recorded.
func (n *Night) NetBuyIn() float64 { return net(n.BuyIn, n.Rake) }

// NetSpent returns the spend without rake, the e of league formulas, or 0 if
// none is recorded.
func (r *Result) NetSpent() float64 { return net(r.Spent, r.Rake) }

func net(paid *float64, rake float64) float64 {
	if paid == nil {
		return 0
	}
	return Cents(max(0, *paid-rake))
}

// Pool returns the prize pool: as recorded, or else what the players put in,
// where a player with no recorded spend put in the buy-in. It is nil for a
// night with no money recorded.
func (n *Night) Pool() *float64 {
	if n.PrizePool != nil {
		return n.PrizePool
	}
	unnamed := n.Size() - len(n.Results)
	if unnamed > 0 && n.BuyIn == nil {
		return nil
	}
	sum, known := float64(unnamed)*n.NetBuyIn(), n.BuyIn != nil
	for i := range n.Results {
		if r := &n.Results[i]; r.Spent != nil {
			sum, known = sum+r.NetSpent(), true
		} else {
			sum += n.NetBuyIn()
		}
	}
	if !known {
		return nil
	}
	return new(Cents(sum))
}

// Cents rounds an amount to two decimals.
func Cents(amount float64) float64 { return math.Round(amount*100) / 100 }

// Usual returns the most common of amounts, the highest of equally common ones.
// It is how a night's buy-in follows from its players'.
func Usual(amounts []float64) float64 {
	times := make(map[float64]int)
	usual := 0.0
	for _, amount := range amounts {
		times[amount]++
		if times[amount] > times[usual] || times[amount] == times[usual] && amount > usual {
			usual = amount
		}
	}
	return usual
}
