package worker

import (
	"context"
	"encoding/json"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A settlement is what must follow a commit: marking uploads done, erasing what
// was deleted, and removing the jobs. It is committed with the head, so that if
// the worker dies the next one finishes it, and no hand is reported twice.
type settlement struct {
	Generation int64               `json:"generation"` // that made it; edits carry it into later ones
	Jobs       map[string]jobs.Job `json:"jobs"`
	Outcomes   []uploads.Outcome   `json:"outcomes,omitempty"`
}

// A storedSettlement is the head's section. Every read of a score pays for its
// size, so all but a small settlement is in an object.
type storedSettlement struct {
	Through string          `json:"through"` // the name of its last job
	Inline  json.RawMessage `json:"inline,omitempty"`
	Object  string          `json:"object,omitempty"`
}

const (
	settlementSection = "settlement"
	largestInline     = 4 << 10
)

func lastSettlement(head *account.Head) (stored storedSettlement, err error) {
	err = head.Load(settlementSection, &stored)
	return stored, err
}

func (stored storedSettlement) load(ctx context.Context, objects store.Objects) (s settlement, err error) {
	data := []byte(stored.Inline)
	if stored.Object != "" {
		data, err = store.ReadAll(ctx, objects, stored.Object)
		if err == nil {
			data, err = wire.Unpack(data)
		}
	}
	if err == nil {
		err = json.Unmarshal(data, &s)
	}
	return s, err
}

// save makes s part of g. through is the name of its last job.
func (s settlement) save(ctx context.Context, g *account.Generation, through string) error {
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	if len(data) <= largestInline {
		return g.Head.Save(settlementSection, storedSettlement{Through: through, Inline: data})
	}
	key, err := g.Put(ctx, wire.Pack(nil, data))
	if err != nil {
		return err
	}
	return g.Head.Save(settlementSection, storedSettlement{Through: through, Object: key})
}

// commit commits g as the result of some jobs, which are in order, and settles them.
func (w *Worker) commit(ctx context.Context, g *account.Generation, done []jobs.Job, outcomes []uploads.Outcome) error {
	s := settlement{Generation: g.Head.Generation, Jobs: make(map[string]jobs.Job), Outcomes: outcomes}
	for _, j := range done {
		s.Jobs[j.Name] = j
	}
	if err := s.save(ctx, g, done[len(done)-1].Name); err != nil {
		return err
	}
	if err := w.Accounts.Commit(ctx, g.Head); err != nil {
		return err
	}
	if TidyIsDue(g.Head) {
		if err := w.tidyGenerations(ctx, g.Head); err != nil {
			w.Log.WarnContext(ctx, "tidying left to the sweep", "account", g.Head.String(), "error", err)
		}
	}
	return w.settle(ctx, g.Head, s, done)
}

// settleIfCutShort settles the last commit if any of its jobs is still queued, and
// reports whether it had to. No one job can tell: a slow worker may have removed
// that one as a repeat.
func (w *Worker) settleIfCutShort(ctx context.Context, head *account.Head, stored storedSettlement, queued []jobs.Job) (bool, error) {
	if queued[0].Name > stored.Through {
		return false, nil
	}
	s, err := stored.load(ctx, w.Accounts.Objects)
	if err != nil {
		return false, err
	}
	left := without(queued, func(j jobs.Job) bool {
		_, isOfCommit := s.Jobs[j.Name]
		return !isOfCommit
	})
	if len(left) == 0 {
		return false, nil
	}
	return true, w.settle(ctx, head, s, left)
}

// settle carries out s, of whose jobs those given are still queued.
func (w *Worker) settle(ctx context.Context, head *account.Head, s settlement, queued []jobs.Job) error {
	err := parallel.Each(ctx, jobs.ParallelCalls, s.Outcomes, func(ctx context.Context, o uploads.Outcome) error {
		return w.Uploads.Settle(ctx, head.Ref, s.Generation, o)
	})
	if err != nil {
		return err
	}
	for _, j := range only(queued, jobs.Correct) {
		if err := w.Uploads.SettleCorrection(ctx, head.Ref, j); err != nil {
			return err
		}
	}
	if err := w.eraseUploads(ctx, head, only(queued, jobs.EraseUpload)); err != nil {
		return err
	}
	return w.finish(ctx, head.Ref, queued...)
}

// finish takes jobs off the queue, once the account's webhooks are sure to hear of them.
func (w *Worker) finish(ctx context.Context, ref account.Ref, done ...jobs.Job) error {
	var ids []string
	for _, j := range done {
		// A correction is followed by a merge job, which goes first only if it has been failing.
		if j.Kind == jobs.Merge || j.Kind == jobs.Correct && j.IsSuspect() {
			ids = append(ids, j.Upload)
		}
	}
	if err := w.Webhooks.Announce(ctx, ref, ids); err != nil {
		return err
	}
	return w.Queue.Finish(ctx, ref, done...)
}
