// Package league turns tournament nights into points and season standings.
//
// A [Scoring] says what a result is worth: one of the named [Formulas], a
// club's own expression, or a table by place. A [Season] adds the rules of a
// league, and its zero value is every night by the default formula.
//
//   - [Season.Check] validates a season before it is saved.
//   - [Season.Standings] gives the table, and [Season.Score] one night's points.
//   - [Season.Compare] gives the table under several scorings.
//   - [Preview] gives points by place for made-up games.
//
// Everything is a pure function of its arguments, which are never changed.
// Every number returned is finite, and every error is a [*refusal.Error].
package league

import (
	"fmt"
	"math"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// DefaultFormula scores a season that names no other.
const DefaultFormula = "marvelous"

// MaxListed is how many double nights, or excluded ones, a season may have.
const MaxListed = 500

const (
	precision = 1e6  // points are reported, and compared, to six decimals
	maxAmount = 1e15 // of money, or of a result's points; keeps every sum finite

	maxName        = 100 // characters
	maxReason      = 200 // characters
	maxID          = 200 // characters
	maxSetting     = 1e9 // points or money typed into a season
	maxTable       = 1000
	maxAdjustments = 1000
	maxNoteNights  = 20 // nights that one note names

	maxCompared     = 20
	maxGames        = 6
	maxGamePlayers  = 10_000
	maxPreviewSize  = 150_000   // numbers in one preview
	maxTieAveraging = 2_000_000 // evaluations that one table may spend on averaging ties
)

// A Tournament is a night that counts. Money is in the currency's main unit
// (dollars, not cents), and nil where it was not recorded.
type Tournament struct {
	ID      string   `json:"id"`
	Date    string   `json:"date"` // local, as 2006-01-02
	BuyIn   *float64 `json:"buyin,omitempty"`
	Rake    float64  `json:"rake,omitempty"` // paid on top of BuyIn
	Pool    *float64 `json:"pool,omitempty"`
	Results []Result `json:"results"` // one for each player, in any order
	// Field is how many played, where Results has only some of them; else 0.
	Field int `json:"field_size,omitempty"`
}

// size is the n of a formula.
func (n *Tournament) size() int { return max(n.Field, len(n.Results)) }

// A Result is how one player did on a night.
type Result struct {
	PlayerID  string   `json:"id"` // after merges
	Name      string   `json:"name"`
	Place     int      `json:"place"`           // from 1; equal places tie
	Spent     *float64 `json:"spent,omitempty"` // buy-in, rebuys and add-ons together
	Rake      float64  `json:"rake,omitempty"`  // paid on top of Spent
	Winnings  *float64 `json:"winnings,omitempty"`
	Rebuys    int      `json:"rebuys,omitempty"`
	AddOns    int      `json:"addons,omitempty"`
	Knockouts float64  `json:"knockouts,omitempty"` // a shared knockout is a fraction
}

// title names the night in a message.
func (n *Tournament) title() string {
	if n.ID == "" {
		return "the night of " + n.Date
	}
	return fmt.Sprintf("the night of %s (%s)", n.Date, problem.Excerpt(n.ID))
}

// tidy rounds points to the precision at which they are reported.
func tidy(points float64) float64 {
	rounded := math.Round(points*precision) / precision
	if rounded == 0 {
		return 0 // not -0
	}
	return rounded
}

// within reports whether low <= x <= high, which NaN never is.
func within(x, low, high float64) bool { return low <= x && x <= high }

func orZero(amount *float64) float64 {
	if amount == nil {
		return 0
	}
	return *amount
}
