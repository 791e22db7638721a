package score

import "fmt"

// Skipped hands are seldom a fair sample. These are percentages of the hero's hands.
const (
	warnOver  = 2  // the track says so
	doubtOver = 10 // and names no leak that they could explain
)

// Coverage says how many of the player's hands a track rests on.
type Coverage struct {
	_ struct{} `nullable:"true"`

	Read     int64   `json:"read" doc:"Hands in the track."`
	Skipped  int64   `json:"skipped" doc:"The player's other hands of this track: each was in an upload, and no copy of it could be read."`
	Reliable bool    `json:"reliable" doc:"False if over 2% were skipped. Over 10%, no leak is named that they could explain."`
	Warning  *string `json:"warning" doc:"What to tell the player beside the score; null if reliable."`
}

func coverageOf(read, skipped int64) *Coverage {
	c := &Coverage{Read: read, Skipped: skipped, Reliable: true}
	if !c.over(warnOver) {
		return c
	}
	warning := fmt.Sprintf("%.1f%% of your hands could not be read, and such hands are seldom a fair sample. "+
		"The score, its label and every figure here may mislead.", float64(100*skipped)/float64(read+skipped))
	if c.over(doubtOver) {
		warning += " No leak is named that the missing hands could explain."
	}
	c.Reliable, c.Warning = false, &warning
	return c
}

func (c *Coverage) over(percent int64) bool { return 100*c.Skipped > percent*(c.Read+c.Skipped) }

// doubted is how many unseen hands a leak must hold against.
func (c *Coverage) doubted() int64 {
	if c.over(doubtOver) {
		return c.Skipped
	}
	return 0
}
