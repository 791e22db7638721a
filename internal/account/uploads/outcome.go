package uploads

import (
	"context"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// An Import is what an upload changed.
type Import struct {
	Added     int               `json:"added" doc:"Hands or nights that the account did not have."`
	Duplicate int               `json:"duplicate" doc:"Those that it had already, or that came twice."`
	Skipped   int               `json:"skipped" doc:"Hands, nights or files that could not be used."`
	Problems  []problem.Problem `json:"problems" doc:"Why, for up to 100, shared among the files and causes."`
	Tracks    []TrackImport     `json:"tracks" doc:"Where a player's new hands went."`

	PassedOver           int `json:"passed_over" doc:"Lines with a number that were not understood, in hands that proved them harmless."`
	TournamentsAdded     int `json:"tournaments_added" doc:"Tournaments whose summaries the account did not have."`
	TournamentsDuplicate int `json:"tournaments_duplicate" doc:"Those whose summaries it had already."`

	// Applied says that it brought something other than hands or nights that count.
	Applied bool `json:"applied,omitempty"`
}

// Used reports whether anything in the upload could be used.
func (i Import) Used() bool {
	return i.Applied || i.Added+i.Duplicate+i.TournamentsAdded+i.TournamentsDuplicate > 0
}

// A TrackImport is the hands that an upload added to one track.
type TrackImport struct {
	Mode  string `json:"mode" enum:"cash,tournament"`
	Game  string `json:"game" enum:"holdem,omaha"`
	Play  bool   `json:"play"`
	Added int    `json:"added"`
}

// After returns a merge's import together with what reading had left out.
func (i Import) After(read Progress) Import {
	problems := append(jsonval.List(read.Problems), i.Problems...)
	i.Problems = problem.Fairly(problems, MaxProblems)
	i.Skipped += read.Skipped
	i.PassedOver += read.PassedOver
	i.Tracks = jsonval.List(i.Tracks)
	return i
}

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

// An Outcome is what one commit made of an upload.
type Outcome struct {
	Upload  string   `json:"upload"`
	Life    string   `json:"life"`
	ReadFor string   `json:"read_for,omitempty"` // tells which parts were merged
	Import  *Import  `json:"import"`             // nil if the upload was given up on
	Changes []Change `json:"changes,omitempty"`  // only at its first merge
}

// MergedAs is the outcome of merging u's present parts.
func (u *Record) MergedAs(result Import) Outcome {
	const leastRoom = MaxProblems / 10 // more might not fit in the record
	result.Problems = problem.Fairly(result.Problems, max(leastRoom, MaxProblems-len(u.Read.Problems)))
	return Outcome{Upload: u.ID, Life: u.Life, ReadFor: u.ReadFor, Import: &result}
}

// GivenUp is the outcome of an upload that no worker could merge.
func (u *Record) GivenUp() Outcome { return Outcome{Upload: u.ID, Life: u.Life} }

// Settle notes an outcome in its upload's record, once generation is committed.
func (s *Uploads) Settle(ctx context.Context, ref account.Ref, generation int64, o Outcome) error {
	_, err := s.update(ctx, ref, o.Upload, func(u *Record) (bool, error) {
		if !u.exists() || u.Life != o.Life || u.MergedIn >= generation {
			return false, nil
		}
		u.Merged, u.MergedIn = o.Import, generation
		if o.Import == nil {
			u.refuse(givenUp())
		} else if u.is(read) {
			u.State, u.Changes = merged, o.Changes
		}
		if u.ReadFor == o.ReadFor {
			u.Replaced = nil
		}
		return true, nil
	})
	return err
}
