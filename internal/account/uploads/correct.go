package uploads

import (
	"context"
	"encoding/json"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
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
	if err != nil {
		return Upload{}, err
	}
	if u.File == "" {
		return Upload{}, fileMissing()
	}
	twins, err := s.twinsOf(ctx, u)
	if err != nil {
		return Upload{}, err
	}
	changed := false
	for _, each := range append(twins, u) {
		if each.Options == options && !each.awaitsCorrection() {
			continue
		}
		if err := s.Accounts.Charge(ctx, ref, store.Usage{Count: 1, Bytes: each.Size}); err != nil {
			return Upload{}, err
		}
		if err := s.askCorrection(ctx, each, options); err != nil {
			return Upload{}, err
		}
		changed = true
	}
	if !changed {
		return u.View(s.Accounts.Now()), nil
	}
	u.Options = options
	return u.View(s.Accounts.Now()), s.Queue.Wake(ctx, ref)
}

// askCorrection queues the job, and notes it in u and its record.
func (s *Uploads) askCorrection(ctx context.Context, u *Record, options Options) error {
	encoded, err := json.Marshal(options)
	if err != nil {
		return err
	}
	job := jobs.Job{Kind: jobs.Correct, Upload: u.ID, Life: u.Life, Options: encoded}
	receipt, err := s.Queue.Add(ctx, u.ref, job)
	if err != nil {
		return err
	}
	u.Asked = receipt.Job
	_, err = s.update(ctx, u.ref, u.ID, func(stored *Record) (bool, error) {
		stored.Asked = max(stored.Asked, receipt.Job)
		return stored.isSubjectOf(job), nil
	})
	return err
}

func (u *Record) isSubjectOf(j jobs.Job) bool { return u.exists() && u.Life == j.Life }

// Correct reads an upload with a job's options, or gives up on it once the job's
// tries are spent. A whole merge must follow, which drops the earlier reading.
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
	if j.Tries.Spent() {
		u.startOverFor(j)
		s.giveUp(ctx, u)
		return false, s.save(ctx, u)
	}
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
