package uploads

import (
	"context"

	"github.com/pokeriq/pokeriq/internal/account"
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
	problems := append(append([]problem.Problem{}, read.Problems...), i.Problems...)
	i.Problems = problem.Fairly(problems, MaxProblems)
	i.Skipped += read.Skipped
	i.PassedOver += read.PassedOver
	i.Tracks = append([]TrackImport{}, i.Tracks...)
	return i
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
