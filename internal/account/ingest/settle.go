package ingest

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A settlement is what must follow a commit: marking uploads done, erasing what
// was deleted, and removing the jobs. It is committed with the head, so that if
// the worker dies the next one finishes it, and no hand is reported twice.
type settlement struct {
	Generation int64          `json:"generation"` // that made it; edits carry it into later ones
	Jobs       map[string]job `json:"jobs"`
	Outcomes   []outcome      `json:"outcomes,omitempty"`
}

type outcome struct {
	Upload  string  `json:"upload"`
	Life    string  `json:"life"`
	ReadFor string  `json:"read_for,omitempty"` // tells which parts were merged
	Import  *Import `json:"import"`             // nil if the upload was given up on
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

// commitJobs commits g as the result of jobs, which are in order, and settles them.
func (e *Engine) commitJobs(ctx context.Context, g *Generation, jobs []job, outcomes []outcome) error {
	s := settlement{Generation: g.Head.Generation, Jobs: make(map[string]job), Outcomes: outcomes}
	for _, j := range jobs {
		s.Jobs[j.name] = j
	}
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	stored := storedSettlement{Through: jobs[len(jobs)-1].name}
	if len(data) <= largestInline {
		stored.Inline = data
	} else if stored.Object, err = g.Put(ctx, wire.Pack(nil, data)); err != nil {
		return err
	}
	if err := g.Head.Save(settlementSection, stored); err != nil {
		return err
	}
	if err := e.commit(ctx, g); err != nil {
		return err
	}
	return e.settle(ctx, g.Head, s, jobs)
}

// settleIfCutShort settles the last commit if any of its jobs is still queued.
// No one job can tell: a slow worker may have removed that one as a repeat.
func (e *Engine) settleIfCutShort(ctx context.Context, head *account.Head, stored storedSettlement, queued []job) (was bool, err error) {
	if queued[0].name > stored.Through {
		return false, nil
	}
	data := []byte(stored.Inline)
	if stored.Object != "" {
		if data, err = store.ReadAll(ctx, e.Store.Objects, stored.Object); err == nil {
			data, err = wire.Unpack(data)
		}
	}
	var s settlement
	if err == nil {
		err = json.Unmarshal(data, &s)
	}
	left := slices.DeleteFunc(slices.Clone(queued), func(j job) bool { return s.Jobs[j.name].Kind == "" })
	if err != nil || len(left) == 0 {
		return false, err
	}
	return true, e.settle(ctx, head, s, left)
}

// settle carries out s, of whose jobs those given are still queued.
func (e *Engine) settle(ctx context.Context, head *account.Head, s settlement, jobs []job) error {
	err := parallel.Each(ctx, parallelCalls, s.Outcomes, func(ctx context.Context, o outcome) error {
		_, err := e.updateUpload(ctx, head.Ref, o.Upload, func(u *uploadRecord) (bool, error) {
			if !u.exists() || u.Life != o.Life || u.MergedIn >= s.Generation {
				return false, nil
			}
			if u.Merged, u.MergedIn = o.Import, s.Generation; o.Import == nil {
				u.Refusal = givenUp()
			}
			if u.ReadFor == o.ReadFor {
				u.Replaced = nil
			}
			return true, nil
		})
		return err
	})
	if err != nil {
		return err
	}
	if err := e.shred(ctx, head, jobs); err != nil {
		return err
	}
	return e.dequeue(ctx, head.Ref, jobs...)
}
