package uploads

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A correction follows the jobs that read an upload with other options. It names
// the latest to reach each stage. A quick worker may answer before Asked is noted.
type correction struct {
	Asked     string `json:"asked,omitempty"`
	OptionsOf string `json:"options_of,omitempty"` // has read the file
	Answered  string `json:"answered,omitempty"`   // is in the results
}

func (c correction) awaitsCorrection() bool { return c.Asked > c.Answered }

// SetOptions has a stored file read again. The new reading replaces the old in
// one commit, so the two never both count, and until then the upload is pending.
func (s *Uploads) SetOptions(ctx context.Context, ref account.Ref, id string, options Options) (Upload, error) {
	u, err := s.existing(ctx, ref, id)
	switch {
	case err != nil:
		return Upload{}, err
	case u.File == "":
		return Upload{}, refusal.New(refusal.Conflict, "file_missing", "The file has not been stored, so it cannot be read again. Send it once more.")
	case u.Options == options && !u.awaitsCorrection():
		return u.View(s.Accounts.Now()), nil
	}
	encoded, err := json.Marshal(options)
	if err != nil {
		return Upload{}, err
	}
	if err := s.Accounts.Charge(ctx, ref, store.Usage{Count: 1, Bytes: u.Size}); err != nil {
		return Upload{}, err
	}
	job := jobs.Job{Kind: jobs.Correct, Upload: id, Life: u.Life, Options: encoded}
	receipt, err := s.Queue.Add(ctx, ref, job)
	if err != nil {
		return Upload{}, err
	}
	u, err = s.update(ctx, ref, id, func(u *Record) (bool, error) {
		u.Asked = max(u.Asked, receipt.Job)
		return u.isSubjectOf(job), nil
	})
	if err != nil {
		return Upload{}, err
	}
	pending := u.View(s.Accounts.Now())
	pending.Options = options
	return pending, s.Queue.Wake(ctx, ref)
}

func (u *Record) isSubjectOf(j jobs.Job) bool { return u.exists() && u.Life == j.Life }

// Correct reads an upload with a job's options. A whole merge must follow.
func (s *Uploads) Correct(ctx context.Context, reader Reader, ref account.Ref, j jobs.Job) (didRead bool, err error) {
	var options Options
	if err := json.Unmarshal(j.Options, &options); err != nil {
		return false, err
	}
	u, err := s.Load(ctx, ref, j.Upload)
	if err != nil || !u.isSubjectOf(j) || u.OptionsOf >= j.Name {
		return false, err
	}
	u.Options, u.OptionsOf, u.Merged = options, j.Name, nil
	return true, s.reread(ctx, reader, u, j)
}

// SettleCorrection notes that the results hold the reading that a job asked for.
func (s *Uploads) SettleCorrection(ctx context.Context, ref account.Ref, j jobs.Job) error {
	_, err := s.update(ctx, ref, j.Upload, func(u *Record) (bool, error) {
		u.Answered = max(u.Answered, j.Name)
		if u.ReadFor == j.Name {
			u.Replaced = nil
		}
		return u.isSubjectOf(j), nil
	})
	return err
}

// idOfBytes returns the id of the upload that has these bytes, or is to get them.
// Format 1 mixed a file's options into the end of its id.
func (s *Uploads) idOfBytes(ctx context.Context, ref account.Ref, sum string) (string, error) {
	const sharedLength = 12
	id := contentID(ref, sum)
	alike, err := s.allUnder(ctx, ref, id[:sharedLength])
	for _, u := range slices.Backward(alike) {
		if u.SHA256 == sum && u.Counts() {
			return u.ID, nil
		}
	}
	return id, err
}
