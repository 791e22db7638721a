// Package leak finds the statistics that lie outside their healthy range, by
// more than luck explains. docs/leaks.md gives the rules, every detector and
// the measured error rates.
//
// Package stats holds the ranges. A [Finder] takes each session's readings in
// order, and opens and closes leaks at the end of each.
package leak

import "time"

const (
	// WindowHands is how far back a detector looks, in whole sessions. It looks
	// further if it must to find windowChances.
	WindowHands   = 10_000
	windowChances = 500

	// MinChances is the fewest on which a statistic is judged.
	MinChances = 30

	// The value lately rests on one in this many of the window's chances.
	latelyShare = 5

	// A leak opens when the interval at openZ is clear of the range, and closes
	// when the narrower one at closeZ touches it. The gap stops flicker.
	openZ  = 3.1
	closeZ = 2.5

	// In misplayed spots per 100 hands, weighted by the size of the pot.
	highFrom   = 4
	mediumFrom = 1.5

	maxExamples     = 5
	furthestExample = 5 * WindowHands // so that an upload never reads a lifetime

	// How often a spot comes up is guessed from the player's own hands and this
	// many typical ones. A spot is taken not to occur in the player's games once
	// absentChances typical chances have gone by without one.
	priorHands    = 50
	absentChances = 10
)

// A Severity is how much a leak costs.
type Severity string

// The severities.
const (
	Low    Severity = "low"
	Medium Severity = "medium"
	High   Severity = "high"
)

func severityOf(cost float64) Severity {
	const slack = 1e-9 // a cost that is exactly on a limit has reached it
	switch {
	case cost >= highFrom-slack:
		return High
	case cost >= mediumFrom-slack:
		return Medium
	default:
		return Low
	}
}

// Severities counts the listed leaks.
type Severities struct{ High, Medium, Low int }

// Total counts them all.
func (s Severities) Total() int { return s.High + s.Medium + s.Low }

// A Leak is a statistic that lies outside its healthy range.
type Leak struct {
	ID        string   `json:"id" doc:"The detector's name, which does not change."`
	Stat      string   `json:"stat" doc:"A key of stats."`
	Direction string   `json:"direction" enum:"high,low" doc:"The side of the range that the statistic is on."`
	Severity  Severity `json:"severity" enum:"high,medium,low" doc:"Goes by cost."`
	Title     string   `json:"title" doc:"The leak in a few words."`
	What      string   `json:"what" doc:"What the player does, with the numbers."`
	Why       string   `json:"why" doc:"Why it costs."`
	Advice    string   `json:"advice" doc:"What to try."`

	Value      float64   `json:"value" doc:"The statistic over the window, in the hands that the detector judges."`
	Count      int64     `json:"count" doc:"Times done in the window."`
	Chances    int64     `json:"chances" doc:"Times it came up in the window."`
	Hands      int64     `json:"hands" doc:"Hands in the window."`
	Range      Range     `json:"range" doc:"The healthy range for the tables, stacks and prices played."`
	Lately     *Lately   `json:"lately" doc:"The same statistic in the latest sessions, which shows a leak mending."`
	Cost       float64   `json:"cost" doc:"Misplayed spots per 100 hands, weighted by the size of the pot."`
	LossPer100 *float64  `json:"loss_per_100" doc:"Big blinds per 100 judged hands that its certain mistakes cost, in the latest 10,000 hands; null if none could be priced, as after the flop."`
	Positions  []string  `json:"positions" nullable:"false" doc:"The positions that the detector looks at; empty for all."`
	Since      time.Time `json:"since" doc:"The end of the session that opened it."`
	Related    []Related `json:"related" nullable:"false" doc:"Lighter signs of the same fault, which are not counted again."`

	Examples     []string  `json:"examples" nullable:"false" doc:"Ids of hands that show it, the most instructive first."`
	ExampleHands []Example `json:"example_hands" nullable:"false" doc:"The same hands, described."`
}

// A Range is where a sound player's statistic usually lies.
type Range struct {
	Low  float64 `json:"low" doc:"On the statistic's own scale."`
	High float64 `json:"high" doc:"On the statistic's own scale."`
}

// Lately is a statistic over the latest whole sessions that hold a fifth of the
// window's chances, and at least 30.
type Lately struct {
	_ struct{} `nullable:"true"`

	Value   float64 `json:"value" doc:"On the statistic's own scale."`
	Count   int64   `json:"count" doc:"Times done."`
	Chances int64   `json:"chances" doc:"Times it came up; as many as the leak's own if the window has no older session."`
	Hands   int64   `json:"hands" doc:"Hands in those sessions."`
}

// Related names an open detector that a heavier leak stands for.
type Related struct {
	ID    string `json:"id" doc:"The detector's name."`
	Title string `json:"title" doc:"The leak in a few words."`
}

// An Example is a hand that shows a leak.
type Example struct {
	HandID   string    `json:"hand_id" doc:"As the site prints it."`
	Site     string    `json:"site" doc:"The site that dealt it."`
	PlayedAt time.Time `json:"played_at" doc:"When it was dealt."`
	Position string    `json:"position" doc:"The player's position."`
	Hand     *string   `json:"hand" doc:"The starting hand, such as K4o, or in Omaha the cards, such as As Ks Qd 9d; null if not seen."`
	NetBB    float64   `json:"net_bb" doc:"Big blinds won."`
	Better   *string   `json:"better" enum:"fold,check,call,raise" doc:"What was better; null if the mistake is not priced."`
	Loss     *float64  `json:"loss" doc:"Big blinds that the mistake cost on average; null if it is not priced."`
}

// An Episode is one stretch of time for which a detector was open.
type Episode struct {
	ID        string     `json:"id" doc:"The detector's name."`
	Stat      string     `json:"stat" doc:"A key of stats."`
	Direction string     `json:"direction" enum:"high,low" doc:"The side of the range that the statistic was on."`
	Title     string     `json:"title" doc:"The leak in a few words."`
	Opened    time.Time  `json:"opened" doc:"The end of the session that opened it."`
	Closed    *time.Time `json:"closed" doc:"The end of the session that closed it; null while it is open."`
	CoveredBy *string    `json:"covered_by" doc:"If it is open but not listed, the heavier leak that stands for it."`
}

// A Waiting is a statistic that has come up too seldom to be judged.
type Waiting struct {
	Stat      string   `json:"stat" doc:"A key of stats."`
	Label     string   `json:"label" doc:"The statistic's name in words, with the seat if it has one."`
	Detectors []string `json:"detectors" nullable:"false" doc:"The detectors that wait for it."`
	Chances   int64    `json:"chances" doc:"Times it has come up, of the 30 needed."`
	MoreHands int64    `json:"more_hands" doc:"About how many more hands that takes."`
}
