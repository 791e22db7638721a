// Package score computes Poker IQ: five components for each session, and a
// score that follows them. docs/score.md gives the formula.
//
// [AppendSums] reduces a run of hands to integer sums, and [Rate] turns the sums
// into a score, so the result does not depend on where the runs were cut. Where
// a product of floats feeds a sum, it is wrapped in float64(): that stops arm64
// from fusing the two and rounding differently.
package score

import (
	"time"

	"github.com/pokeriq/pokeriq/internal/player/leak"
	"github.com/pokeriq/pokeriq/internal/player/review"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// RulesVersion rises whenever a change of rules or detectors can move a score.
// Sums made under another version must be made again.
const RulesVersion = 2

const (
	// Max is the highest score.
	Max = 1000
	// Start is the score of a new account.
	Start = 500

	scale      = 5    // from the components' points to the score's
	sessionGap = 3600 // seconds; a longer one starts a new session
	maxStep    = 40

	// A session under fullHands is damped, though never as if under floorHands.
	fullHands  = 30
	floorHands = 6

	highLeakPoints   = 10
	mediumLeakPoints = 5
	lowLeakPoints    = 2

	pointsPerWinRate = 3 // for each big blind per 100 hands
)

// labels says how far a score can be trusted, by the hands behind it.
var labels = [...]struct {
	name             string
	cash, tournament int64
}{
	{"Rough read", 0, 0},
	{"Focusing", 500, 1_000},
	{"Locked in", 2_000, 5_000},
	{"Stone cold", 10_000, 20_000},
}

// Results are everything that is worked out for one track.
type Results struct {
	Track    Track          `json:"track" doc:"Where the player stands."`
	Sessions []Session      `json:"sessions" nullable:"false" doc:"Oldest first."`
	History  []leak.Episode `json:"history" nullable:"false" doc:"When each leak opened and closed, oldest first."`

	Money stats.MoneyResult `json:"money" doc:"By currency, stake, month and spot."`
}

// A Track is where a player stands in one kind of play. Its size is bounded.
type Track struct {
	Mode string `json:"mode" enum:"cash,tournament" doc:"Cash games or tournaments."`
	Game string `json:"game" enum:"holdem,omaha" doc:"Hold'em or Omaha."`
	Play bool   `json:"play" doc:"True for play money."`

	Score            int     `json:"score" doc:"Poker IQ, from 0 to 1,000."`
	Label            string  `json:"label" enum:"Rough read,Focusing,Locked in,Stone cold" doc:"How far the score can be trusted."`
	NextLabel        *string `json:"next_label" doc:"Null at the last label."`
	HandsToNextLabel *int64  `json:"hands_to_next_label" doc:"Null at the last label."`
	Hands            int64   `json:"hands" doc:"All hands in the track."`
	SessionCount     int     `json:"session_count" doc:"All sessions in the track."`
	RulesVersion     int     `json:"rules_version" doc:"Rises when a change of rules can move a score."`

	OtherTracks []OtherTrack `json:"other_tracks,omitempty" doc:"Only in a track without hands: those that have some."`

	Components     *Components  `json:"components" doc:"The latest session's, after damping."`
	Target         *int         `json:"target" doc:"The latest session's own score, which the score moves toward."`
	ComponentHands int64        `json:"component_hands" doc:"Hands in the latest session."`
	Explanation    *Explanation `json:"explanation" doc:"How the latest session moved the score."`
	Steady         *Steady      `json:"steady" doc:"A calmer reading over the latest 10,000 hands or so."`

	Money []stats.Money `json:"money" doc:"What was won in each currency. Empty for tournaments, whose chips are not money."`

	Focus     *Focus            `json:"focus" doc:"What to work on first; null if nothing stands out."`
	Coverage  *Coverage         `json:"coverage" doc:"How many of the player's hands could be read."`
	Decisions *review.Decisions `json:"decisions" doc:"What the player's mistakes cost. It never moves the score."`

	Leaks   []leak.Leak    `json:"leaks" nullable:"false" doc:"The open leaks; the first is the one to work on."`
	Watch   []leak.Watched `json:"watch" doc:"Statistics outside their healthy range that luck may still explain, the nearest to a leak first."`
	Waiting []leak.Waiting `json:"waiting" nullable:"false" doc:"The detectors that lack a sample."`
	Stats   stats.Summary  `json:"stats" doc:"Every statistic by name, over all the track's hands."`
}

// A Session is a run of hands with no gap over an hour.
type Session struct {
	ID         string     `json:"id" doc:"Keeps naming this session when hands are added, even if they give it a new id."`
	Start      time.Time  `json:"start" doc:"When its first hand was dealt."`
	End        time.Time  `json:"end" doc:"When its last hand was dealt."`
	Hands      int64      `json:"hands" doc:"Hands played."`
	Components Components `json:"components" doc:"After damping."`
	Target     int        `json:"target" doc:"Five times the sum of the components."`
	Score      int        `json:"score" doc:"Poker IQ after the session."`
	Change     int        `json:"change" doc:"How far it moved the score."`
	Damped     bool       `json:"damped" doc:"Under 30 hands, so the components were pulled toward their midpoints."`
	Capped     bool       `json:"capped" doc:"The score stopped short of the target."`

	BBPer100      float64 `json:"bb_per_100" doc:"Its win rate."`
	AllInBBPer100 float64 `json:"all_in_bb_per_100" doc:"Its win rate, all-in adjusted."`
	OpenLeaks     int     `json:"open_leaks" doc:"Leaks listed at its end."`
}

// Components is the five parts of a score, in points.
type Components struct {
	_ struct{} `nullable:"true"`

	Preflop  float64 `json:"preflop" doc:"0 to 40."`
	Postflop float64 `json:"postflop" doc:"0 to 40."`
	River    float64 `json:"river" doc:"0 to 30."`
	Leaks    float64 `json:"leaks" doc:"0 to 30."`
	Result   float64 `json:"result" doc:"0 to 60."`
}

// An OtherTrack says where a player's hands are.
type OtherTrack struct {
	Mode  string `json:"mode" enum:"cash,tournament" doc:"Cash games or tournaments."`
	Game  string `json:"game" enum:"holdem,omaha" doc:"Hold'em or Omaha."`
	Play  bool   `json:"play" doc:"True for play money."`
	Hands int64  `json:"hands" doc:"All hands in the track."`
}
