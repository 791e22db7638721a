package uploads

import (
	"slices"
	"time"
)

// A Change is what an upload did to the results of a track that it added hands to.
type Change struct {
	Mode   string    `json:"mode" enum:"cash,tournament"`
	Game   string    `json:"game" enum:"holdem,omaha"`
	Play   bool      `json:"play"`
	At     time.Time `json:"at" doc:"When it took effect."`
	Shared bool      `json:"shared" doc:"Other uploads, or a deletion, took effect at that moment. The figures are of them all."`

	ScoreBefore int         `json:"score_before" doc:"500 for a track that had no hands."`
	ScoreAfter  int         `json:"score_after"`
	LeaksOpened []NamedLeak `json:"leaks_opened" nullable:"false" doc:"Open afterwards, and not before."`
	LeaksClosed []NamedLeak `json:"leaks_closed" nullable:"false" doc:"Open before, and not afterwards."`
}

// A NamedLeak is a leak without its figures.
type NamedLeak struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// AddsTo reports whether an import added hands to the track that c is of.
func (i Import) AddsTo(c Change) bool {
	return slices.ContainsFunc(i.Tracks, func(t TrackImport) bool { return t.Mode == c.Mode && t.Game == c.Game && t.Play == c.Play })
}
